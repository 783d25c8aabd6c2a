//! Bringing a fallen player round. The helper must stay close, and not shoot.

use crate::world::{Event, PlayerId, Revival, Viewer, World};

const BEGINS_WITHIN: f32 = 1.3;
/// A little further, so that being jostled does not undo it.
const GOES_ON_WITHIN: f32 = 1.8;

/// A fallen teammate whom this player could start on.
pub fn patient_at_hand(helper: Viewer) -> Option<PlayerId> {
    if helper.patient().is_some() {
        return None;
    }
    let is_waiting = |other: &Viewer| !other.body.is_alive() && other.player.revival.is_none();
    let mut waiting = helper.teammates().filter(is_waiting);
    waiting.find(|&other| is_within(helper, other, BEGINS_WITHIN)).map(|other| other.id)
}

pub fn begin(world: &mut World, by: PlayerId, patient: PlayerId, events: &mut Vec<Event>) {
    world[patient].revival = Some(Revival { by, began: world.now });
    events.push(Event::RevivalBegun { actor: world[patient].actor, by: world[by].actor });
}

pub fn advance_revivals(world: &mut World, events: &mut Vec<Event>) {
    for id in world.player_ids() {
        let Some(revival) = world[id].revival else { continue };
        if !goes_on(world.viewer(id), revival) {
            world[id].revival = None;
        } else if world.now - revival.began >= Revival::TAKES {
            let by = world[revival.by].actor;
            world.revive(id, by);
            events.push(Event::Revived { actor: world[id].actor, by });
        }
    }
}

fn goes_on(patient: Viewer, revival: Revival) -> bool {
    let world = patient.world;
    let helper = world.viewer(revival.by);
    let has_fired = helper.player.fired == Some(world.now);
    world.outcome.is_none()
        && helper.body.is_alive()
        && !has_fired
        && is_within(helper, patient, GOES_ON_WITHIN)
}

fn is_within(helper: Viewer, patient: Viewer, reach: f32) -> bool {
    helper.body.feet.distance(patient.body.feet) <= reach
        && helper.body.can_touch(patient.body, &helper.world.grid)
}
