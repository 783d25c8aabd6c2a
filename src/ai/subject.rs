//! The creature that is thinking.

use glam::Vec2;

use super::allowance::Allowance;
use crate::content::{Cell, Species, Tactics, Ticks};
use crate::space::{Route, Walker};
use crate::world::{Actor, ActorId, EYE_LEVEL, Mind, ResolvedSpecies, World};

/// It counts itself unseen this far round from the way that its target faces.
pub const CORNER_OF_THE_EYE: f32 = 60_f32.to_radians();
/// One with further to go in an attack would only arrive in a queue.
pub const A_LONG_RUN: f32 = 14.0;

/// In a large world it looks at no more cells than this for a way that avoids something.
const A_LONG_SEARCH: usize = 4096;

pub struct Subject<'a> {
    pub world: &'a World,
    pub now: Ticks,
    pub id: ActorId,
    pub body: &'a Actor,
    /// The cell whose ground it is on.
    pub cell: Cell,
    /// Its mind as its last thought left it.
    pub before: &'a Mind,
    pub species: &'a Species,
    pub resolved: &'a ResolvedSpecies,
    pub tactics: Tactics,
    pub walker: Walker,
    pub allowance: &'a Allowance,
}

impl<'a> Subject<'a> {
    pub fn new(world: &'a World, id: ActorId, allowance: &'a Allowance) -> Self {
        let body = &world[id];
        let species = world.species(id);
        let resolved = world.stage.resolved(body.species);
        Self {
            world,
            now: world.now,
            id,
            body,
            cell: world.grid.cell_at(body.spot()),
            before: &body.mind,
            species,
            resolved,
            tactics: world.tactics(id),
            walker: Walker::of(species),
            allowance,
        }
    }

    pub fn cell_at(&self, spot: Vec2) -> Cell {
        self.world.grid.cell_at(spot)
    }

    /// Where it would stand in `cell`.
    pub fn middle(&self, cell: Cell) -> Vec2 {
        self.world.grid.middle(cell)
    }

    /// Whether it would do to stop in.
    pub fn can_wait_in(&self, cell: Cell) -> bool {
        let tile = &self.world.grid[cell];
        tile.is_safe_floor() || (tile.is_duct() && !tile.hurts)
    }

    /// How tall it would be in `cell`.
    pub fn height_in(&self, cell: Cell) -> f32 {
        self.species.body.height_in(self.world.grid[cell].is_duct())
    }

    pub fn is_ally(&self, other: ActorId) -> bool {
        other != self.id && self.world.faction(other) == self.resolved.faction
    }

    /// Those of its pack that are still on the hunt.
    pub fn pack(&self) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let world = self.world;
        let members = self.before.beliefs.pack.members.iter().map(move |&id| &world[id]);
        members.filter(|ally| ally.is_alive() && ally.mind.is_resolved())
    }

    /// What players are like, which every creature knows.
    pub fn a_person(&self) -> &'a Species {
        &self.world.stage.rules.species[self.world.stage.player_species()]
    }

    pub fn fears(&self, other: ActorId) -> bool {
        self.resolved.fears.contains(&self.world.faction(other))
    }

    /// Whether `other`, whom it has in sight, is looking its way.
    pub fn is_watched_by(&self, other: ActorId) -> bool {
        let other = &self.world[other];
        other.turn_to(self.body.spot()).abs() <= CORNER_OF_THE_EYE
            && other.has_sight_of(self.body, &self.world.grid)
    }

    /// Whether it would still have `other` in sight if it stood at `spot`.
    pub fn would_see_from(&self, spot: Vec2, other: &Actor) -> bool {
        let grid = &self.world.grid;
        let cell = self.cell_at(spot);
        let eye = spot.extend(grid[cell].floor + self.height_in(cell) * EYE_LEVEL);
        grid.is_clear(eye, other.eye()) || grid.is_clear(eye, other.chest())
    }

    pub fn can_run_to(&self, spot: Vec2) -> bool {
        self.world.grid.is_straight_run(self.body.spot(), spot, &self.walker)
    }

    /// The cells that it can get to by a way of no more than `distance`, the nearest first.
    pub fn cells_within(&self, distance: f32) -> impl Iterator<Item = Cell> {
        let flood = self.world.grid.flood(self.cell, &self.walker);
        flood.take_while(move |&(_, way)| way <= distance).map(|(cell, _)| cell)
    }

    /// Whether no walk of `distance` would bring it within `reach` of `spot`. In a small world it looks all the same,
    /// in case of a teleporter.
    pub fn is_hopelessly_far_from(&self, spot: Vec2, distance: f32, reach: f32) -> bool {
        self.world.is_large() && self.body.distance_to(spot) > distance + reach + 2.0
    }

    /// Whether it could get at someone at `spot` by a way of no more than `distance`.
    pub fn is_within_a_run_of(&self, spot: Vec2, distance: f32) -> bool {
        self.would_be_within_a_run_of(spot, distance, &self.walker)
    }

    /// As `is_within_a_run_of`, if it could go wherever `walker` can.
    pub fn would_be_within_a_run_of(&self, spot: Vec2, distance: f32, walker: &Walker) -> bool {
        let ways = || self.world.grid.ways_to_strike(self.cell_at(spot), walker, distance);
        self.body.distance_to(spot) <= distance && ways().length_from(self.cell).is_some()
    }

    /// Whether `walker` could get from here to strike someone at `spot`, however long it took.
    pub fn has_a_way_to(&self, spot: Vec2, walker: &Walker) -> bool {
        let is_below_its_ledge = || self.would_be_within_a_run_of(spot, A_LONG_RUN, walker);
        self.world.has_a_way(self.cell, self.cell_at(spot), walker) || is_below_its_ledge()
    }

    /// The route to `goal` that is shortest when entering each cell costs `toll` more cells, if it finds one.
    pub fn route_with_tolls(&self, goal: Cell, toll: &dyn Fn(Cell) -> f32) -> Option<Route> {
        self.search_for_a_route([self.cell, goal], &self.walker, toll)
    }

    /// The same for any trip and any walker. In a large world it gives up on one that is long or has no way.
    pub fn search_for_a_route(
        &self,
        [from, to]: [Cell; 2],
        walker: &Walker,
        toll: &dyn Fn(Cell) -> f32,
    ) -> Option<Route> {
        let most_cells = if self.world.is_large() { A_LONG_SEARCH } else { usize::MAX };
        self.world.grid.route_found_within(most_cells, from, to, walker, toll)
    }

    /// Its target may have the key, so a locked door may yet be a way.
    pub fn through_locks(&self) -> Walker {
        Walker { keys: self.world.stage.keys_of_use, ..self.walker }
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
