//! A record of the hunt, for the debrief.

use std::collections::VecDeque;

use glam::Vec2;

use crate::content::{Bearing, Ticks};
use crate::world::{ActorId, Cue, Event, Mode, PackCounts, Viewer};

pub const SNAPSHOT_EVERY: Ticks = Ticks::of(0.2);
/// Only the last quarter of an hour is kept, and only the nearest creatures.
const MOST_SNAPSHOTS: usize = 4500;
const MOST_FIGURES: usize = 64;

#[derive(Default)]
pub struct Replay {
    pub snapshots: VecDeque<Snapshot>,
    pub moments: VecDeque<Moment>,
    /// The viewer's, as they last stood.
    pack_counts: Option<PackCounts>,
}

pub struct Snapshot {
    pub when: Ticks,
    /// The viewer first, then their teammates.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub id: ActorId,
    pub spot: Vec2,
    pub facing: Bearing,
    pub mode: Mode,
    /// Only a player is kept once fallen.
    pub has_fallen: bool,
}

pub struct Moment {
    pub when: Ticks,
    pub who: ActorId,
    pub spot: Vec2,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Called,
    Answered { toward: Vec2 },
    LayInWait,
    Shadowed,
    WentRound,
    Held,
    WentIn,
    Lunged,
    Routed,
    FoundNoWay,
    Died,
    Revived,
    PackAttack,
    Pincer,
    Ambush,
}

impl Happening {
    pub fn is_a_pack_attack(self) -> bool {
        matches!(self, Self::PackAttack | Self::Pincer | Self::Ambush)
    }
}

impl Replay {
    pub fn record(&mut self, viewer: Viewer, events: &[Event]) {
        let world = viewer.world;
        for event in events {
            let (who, what) = match *event {
                Event::Call { actor, renewal: false, .. } => (actor, Happening::Called),
                Event::Cue { actor, cue: Cue::Answer }
                    if let Some(lead) = world[actor].mind.beliefs.contact =>
                {
                    (actor, Happening::Answered { toward: lead.spot })
                }
                Event::Cue { actor, cue: Cue::Lurk } => (actor, Happening::LayInWait),
                Event::Cue { actor, cue: Cue::Shadow } => (actor, Happening::Shadowed),
                Event::Cue { actor, cue: Cue::Flank } => (actor, Happening::WentRound),
                Event::Cue { actor, cue: Cue::Hold } => (actor, Happening::Held),
                Event::Cue { actor, cue: Cue::Rout } => (actor, Happening::Routed),
                Event::Cue { actor, cue: Cue::Thwarted } => (actor, Happening::FoundNoWay),
                Event::Attack { actor, .. } if world.is_lunging(actor) => (actor, Happening::Lunged),
                Event::Cue { actor, cue: Cue::Rally } => (actor, Happening::WentIn),
                Event::Died { actor, .. } => (actor, Happening::Died),
                Event::Revived { actor, .. } => (actor, Happening::Revived),
                _ => continue,
            };
            self.moments.push_back(Moment { when: world.now, who, spot: world[who].spot(), what });
        }
        self.note_pack_attack(viewer);
        if self.snapshots.back().is_none_or(|last| world.now - last.when >= SNAPSHOT_EVERY) {
            self.snapshot(viewer);
        }
    }

    fn note_pack_attack(&mut self, Viewer { world, actor, body, player, .. }: Viewer) {
        let now = player.pack_attacks.counts();
        let before = self.pack_counts.replace(now).unwrap_or(now);
        let what = if now.pincers > before.pincers {
            Happening::Pincer
        } else if now.ambushes > before.ambushes {
            Happening::Ambush
        } else if now.pack_attacks > before.pack_attacks {
            Happening::PackAttack
        } else {
            return;
        };
        if now.pack_attacks > before.pack_attacks {
            self.moments.push_back(Moment { when: world.now, who: actor, spot: body.spot(), what });
        } else if let Some(under_way) = self.moments.iter_mut().rfind(|moment| moment.what.is_a_pack_attack())
        {
            under_way.what = what;
        }
    }

    fn snapshot(&mut self, viewer: Viewer) {
        let Viewer { world, actor, body, .. } = viewer;
        let figure = |id: ActorId| Figure {
            id,
            spot: world[id].spot(),
            facing: world[id].facing,
            mode: world[id].mind.mode(),
            has_fallen: !world[id].is_alive(),
        };
        let mut creatures: Vec<Figure> = world.creatures().map(|(id, _)| figure(id)).collect();
        creatures.sort_by(|a, b| body.distance_to(a.spot).total_cmp(&body.distance_to(b.spot)));
        let party = [actor].into_iter().chain(viewer.teammates().map(|teammate| teammate.actor));
        let figures = party.map(figure).chain(creatures).take(MOST_FIGURES).collect();
        self.snapshots.push_back(Snapshot { when: world.now, figures });
        if self.snapshots.len() > MOST_SNAPSHOTS
            && let Some(dropped) = self.snapshots.pop_front()
        {
            self.moments.retain(|moment| moment.when > dropped.when);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Game;
    use crate::world::Command;

    #[test]
    fn it_shows_who_lay_in_wait_who_screamed_and_who_answered() {
        let map = "############\n#@.......g.#\n##########.#\n#hh........#\n############";
        let mut game =
            Game::new(map, "g = { species = 'drone' }\nh = { species = 'drone', roam = 'stay' }", "");
        let mut replay = Replay::default();
        for _ in 0..750 {
            let events = game.tick(Command::default());
            replay.record(game.viewer(), &events);
        }
        let story: Vec<_> = replay.moments.iter().map(|moment| (moment.who.0, moment.what)).collect();
        assert_eq!(story[..2], [(1, Happening::LayInWait), (1, Happening::Called)]);
        assert_eq!(story.iter().filter(|(_, what)| matches!(what, Happening::Answered { .. })).count(), 2);
        assert!(story.contains(&(1, Happening::WentIn)));
        assert!(story.contains(&(0, Happening::PackAttack)), "{story:?}");
    }
}
