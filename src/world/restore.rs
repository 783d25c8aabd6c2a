//! Making a world that goes on from another: a saved one, or one whose level has been edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;

use super::{
    Actor, ActorId, Crowd, Dice, Missile, Mover, Noise, Options, Outcome, Player, Puff, Spawner, Stage,
    Thing, World,
};
use crate::content::{Cell, Ticks};

/// A [`World`] as it was written out. A field added to it, or to anything in it, needs `#[serde(default)]`
/// so that older saves still load.
#[derive(Deserialize)]
pub struct State {
    options: Options,
    now: Ticks,
    dice: Dice,
    player: Player,
    actors: Vec<Actor>,
    things: Vec<Thing>,
    movers: Vec<Mover>,
    missiles: Vec<Missile>,
    noises: Vec<Noise>,
    puffs: Vec<Puff>,
    thrown_switches: BTreeSet<Cell>,
    spawner: Spawner,
    outcome: Option<Outcome>,
}

impl World {
    pub fn restore(stage: Arc<Stage>, state: State) -> Self {
        let State {
            options,
            now,
            dice,
            player,
            actors,
            things,
            movers,
            missiles,
            noises,
            puffs,
            thrown_switches,
            spawner,
            outcome,
        } = state;
        let (mut grid, mut crowd) = (stage.grid.clone(), Crowd::new(&stage.grid));
        for (mover, cells) in movers.iter().zip(&stage.movers) {
            Mover { height: mover.previous, ..*mover }.stamp(cells, &mut grid);
            mover.stamp(cells, &mut grid);
        }
        for broken in
            things.iter().filter(|thing| thing.gone && thing.health.is_some_and(|health| health <= 0))
        {
            grid[broken.cell].prop = None;
        }
        crowd.recount(&actors, &stage, now);
        Self {
            stage,
            grid,
            crowd,
            options,
            now,
            dice,
            player,
            actors,
            things,
            movers,
            missiles,
            noises,
            puffs,
            thrown_switches,
            spawner,
            outcome,
        }
    }

    /// Puts the player where they were in `earlier`, or as near as there is now room, with all that they had.
    pub fn take_place_of(&mut self, earlier: &Self) {
        let (was, shape, grid) = (&earlier[ActorId::PLAYER], self[ActorId::PLAYER].shape(), &self.grid);
        let has_room = |spot: &glam::Vec2| {
            let footing = grid.footing(*spot, shape);
            footing.roof - footing.floor >= shape.height && grid[Cell::at(*spot)].prop.is_none()
        };
        let nearest = || {
            let spots = grid.tiles().cells().map(Cell::middle).filter(has_room);
            spots.min_by(|a, b| was.distance_to(*a).total_cmp(&was.distance_to(*b)))
        };
        let Some(spot) = Some(was.spot()).filter(has_room).or_else(nearest) else { return };
        let feet = spot.extend(grid.footing(spot, shape).floor);
        let body = &mut self[ActorId::PLAYER];
        (body.feet, body.previous, body.facing) = (feet, feet, was.facing);
        self.equip(&earlier.kit());
        (self.player.keys, self.player.look) = (earlier.player.keys, earlier.player.look);
        self.crowd.recount(&self.actors, &self.stage, self.now);
    }
}
