//! The one brain: sense, remember, mode, destination, gait, attack. A species only supplies data.

mod approach;
mod attack;
mod cover;
mod destination;
mod flight;
mod gait;
mod junction;
mod memory;
mod mode;
mod prowl;
mod senses;
#[cfg(test)]
mod tests;
mod travel;
mod wander;

use crate::content::{Species, Tactics, Ticks};
use crate::space::Walker;
use crate::world::{Action, Actor, ActorId, Faction, Intent, Mind, World};

/// A creature's mind after one more thought, and what it means its body to do.
pub fn think(world: &World, id: ActorId) -> (Mind, Intent) {
    let me = Subject::new(world, id);
    let mut mind = me.body.mind.clone();
    let percepts = senses::sense(&me);
    let noticed = memory::remember(&me, &mut mind, &percepts);
    let decided = mode::settle(&me, &mut mind, &percepts);
    let aim = destination::choose(&me, &mut mind, &percepts);
    let mut intent = gait::carry(&me, &mut mind, &aim);
    intent.action = match aim.escapes {
        true => Some(Action::Escape),
        false => attack::choose(&me, &mut mind, noticed.or(decided).or(aim.cue)),
    };
    mind.thought = me.now;
    (mind, intent)
}

/// The creature that is thinking.
struct Subject<'a> {
    world: &'a World,
    now: Ticks,
    id: ActorId,
    body: &'a Actor,
    species: &'a Species,
    tactics: Tactics,
    faction: Faction,
    walker: Walker,
}

impl<'a> Subject<'a> {
    fn new(world: &'a World, id: ActorId) -> Self {
        let (body, species) = (&world[id], world.species(id));
        let resolved = world.stage.resolved(body.species);
        let walker = body.walker(species);
        Self {
            world,
            now: world.now,
            id,
            body,
            species,
            tactics: resolved.tactics,
            faction: resolved.faction,
            walker,
        }
    }

    fn is_ally(&self, other: ActorId) -> bool {
        other != self.id && self.world.faction(other) == self.faction
    }

    fn fears(&self, other: ActorId) -> bool {
        self.world.stage.resolved(self.body.species).fears.contains(&self.world.faction(other))
    }

    fn can_run_to(&self, spot: glam::Vec2) -> bool {
        self.world.grid.is_straight_run(self.body.spot(), spot, &self.walker)
    }

    /// From its middle to the near side of `other`.
    fn gap_to(&self, other: ActorId) -> f32 {
        self.body.distance_to(self.world[other].spot()) - self.world[other].radius
    }

    fn is_within(&self, time: Ticks, of: Option<Ticks>) -> bool {
        of.is_some_and(|then| self.now - then <= time)
    }
}
