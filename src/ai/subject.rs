//! The creature that is thinking.

use glam::Vec2;

use crate::content::{Cell, Species, Tactics, Ticks};
use crate::space::Walker;
use crate::world::{Actor, ActorId, Mind, ResolvedSpecies, World};

pub struct Subject<'a> {
    pub world: &'a World,
    pub now: Ticks,
    pub id: ActorId,
    pub body: &'a Actor,
    /// Its mind as its last thought left it.
    pub before: &'a Mind,
    pub species: &'a Species,
    pub resolved: &'a ResolvedSpecies,
    pub tactics: &'a Tactics,
    pub walker: Walker,
}

impl<'a> Subject<'a> {
    pub fn new(world: &'a World, id: ActorId) -> Self {
        let body = &world[id];
        let species = world.species(id);
        let resolved = world.stage.resolved(body.species);
        Self {
            world,
            now: world.now,
            id,
            body,
            before: &body.mind,
            species,
            resolved,
            tactics: &resolved.tactics,
            walker: body.walker(species),
        }
    }

    pub fn is_ally(&self, other: ActorId) -> bool {
        other != self.id && self.world.faction(other) == self.resolved.faction
    }

    pub fn fears(&self, other: ActorId) -> bool {
        self.resolved.fears.contains(&self.world.faction(other))
    }

    pub fn can_run_to(&self, spot: Vec2) -> bool {
        self.world.grid.is_straight_run(self.body.spot(), spot, &self.walker)
    }

    /// The cells that it can get to by a way of no more than `distance`, the nearest first.
    pub fn cells_within(&self, distance: f32) -> impl Iterator<Item = Cell> {
        let flood = self.world.grid.flood(self.body.cell(), &self.walker);
        flood.take_while(move |&(_, way)| way <= distance).map(|(cell, _)| cell)
    }

    /// From its middle to the near side of `other`.
    pub fn gap_to(&self, other: ActorId) -> f32 {
        self.body.distance_to(self.world[other].spot()) - self.world[other].radius
    }

    /// Whether something happened, and no longer ago than `time`.
    pub fn is_within(&self, time: Ticks, of: Option<Ticks>) -> bool {
        of.is_some_and(|then| self.now - then <= time)
    }
}
