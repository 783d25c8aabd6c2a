//! The breath of whatever is close by, even while it hides or sleeps. The world knows nothing of it.

use super::event_sounds::{BREATH_RANGE, breath_of};
use super::listener::Listener;
use super::request::SoundRequest;
use crate::assets::Sounds;
use crate::content::Ticks;
use crate::world::{ActorId, Mode, Viewer};

/// More than this many could not be told apart.
const MOST_BREATHERS: usize = 3;
/// In a crowd, only so many of the nearest are listened for.
const MOST_TRIED: usize = 12;
const LISTENS_EVERY: Ticks = Ticks::of(0.2);
/// A breath waits this long after a cry has begun, so as not to cut it off.
const CRIES_LAST: Ticks = Ticks::of(2.0);

#[derive(Default)]
pub struct Breathing {
    /// Who has lately breathed or cried, and when each may next breathe.
    resting: Vec<(ActorId, Ticks)>,
    next_listen: Ticks,
}

impl Breathing {
    pub fn note_cry(&mut self, crier: ActorId, now: Ticks) {
        self.rest(crier, now + CRIES_LAST);
    }

    /// The breath that begins in this tick, if one does. They come one at a time, so that no two are in step.
    pub fn next(&mut self, viewer: Viewer, sounds: &Sounds, listener: &mut Listener) -> Option<SoundRequest> {
        let now = viewer.world.now;
        if now < self.next_listen {
            return None;
        }
        self.next_listen = now + LISTENS_EVERY;
        self.resting.retain(|&(_, until)| until > now);
        let is_ready = |&(id, _): &(ActorId, SoundRequest)| {
            viewer.world[id].act.is_none() && self.resting.iter().all(|&(resting, _)| resting != id)
        };
        let (breather, breath) = loudest(viewer, sounds, listener).into_iter().find(is_ready)?;
        let (period, pitch) = pace(viewer.world[breather].mind.mode());
        self.rest(breather, now + period);
        Some(breath.pitched(pitch))
    }

    fn rest(&mut self, id: ActorId, until: Ticks) {
        self.resting.retain(|&(resting, _)| resting != id);
        self.resting.push((id, until));
    }
}

/// From one breath to the next, and how fast each is drawn. A sleeper can be told from one that is waiting.
fn pace(mode: Mode) -> (Ticks, f32) {
    match mode {
        Mode::Sleep => (Ticks::of(4.2), 0.8),
        Mode::Roam | Mode::Follow => (Ticks::of(3.2), 1.0),
        _ => (Ticks::of(2.0), 1.1),
    }
}

fn loudest(viewer: Viewer, sounds: &Sounds, listener: &mut Listener) -> Vec<(ActorId, SoundRequest)> {
    let world = viewer.world;
    let distance = |id: ActorId| viewer.body.distance_to(world[id].spot());
    let around = world.crowd.around(viewer.body.spot(), BREATH_RANGE);
    let mut near: Vec<ActorId> =
        around.filter(|&id| world[id].is_alive() && !world[id].is_player()).collect();
    near.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    near.retain(|&id| {
        let is_in_a_duct = world.grid[world[id].cell()].is_duct();
        is_in_a_duct || listener.is_within(viewer, world[id].spot(), BREATH_RANGE)
    });
    let mut heard = Vec::new();
    for &id in near.iter().take(MOST_TRIED) {
        let breath = breath_of(viewer, id);
        if !breath.takes(sounds).is_empty()
            && let Some(arrival) = listener.arrival(viewer, &breath)
        {
            heard.push((breath.volume * arrival.gain, id, breath));
        }
    }
    heard.sort_by(|a, b| b.0.total_cmp(&a.0));
    heard.into_iter().take(MOST_BREATHERS).map(|(_, id, breath)| (id, breath)).collect()
}
