//! Making a world that goes on from another: a saved one, or one whose level has been edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;
use glam::Vec2;
use serde::Deserialize;

use super::actor::Actor;
use super::crowd::Crowd;
use super::dice::Dice;
use super::ids::PlayerId;
use super::mind::{GraphPlace, Searching, Task};
use super::mover::Mover;
use super::objects::{Missile, Noise, Puff, Thing};
use super::options::Options;
use super::player::Player;
use super::plot::Plot;
use super::record::Record;
use super::stage::Stage;
use super::state::{Outcome, Spawner, World};
use super::ways::blank_atlases;
use crate::content::{Cell, Ticks};
use crate::space::{Bulb, KeyRing, Shape, TileKind};

/// A [`World`] as it was written out.
#[derive(Deserialize)]
pub struct SavedWorld {
    options: Options,
    now: Ticks,
    dice: Dice,
    players: Vec<Player>,
    keys: KeyRing,
    actors: Vec<Actor>,
    things: Vec<Thing>,
    movers: Vec<Mover>,
    missiles: Vec<Missile>,
    noises: Vec<Noise>,
    puffs: Vec<Puff>,
    thrown_switches: BTreeSet<Cell>,
    broken_glass: BTreeSet<Cell>,
    broken_lamps: BTreeSet<Bulb>,
    plot: Plot,
    spawner: Spawner,
    record: Record,
    outcome: Option<Outcome>,
}

impl SavedWorld {
    /// Drops every reference to a control point.
    pub fn forget_the_graph(&mut self) {
        for actor in &mut self.actors {
            actor.mind.routine.on_graph = GraphPlace::default();
            if let Task::Search(searching) = &mut actor.mind.task {
                *searching = Searching::default();
            }
        }
    }
}

impl World {
    /// It refuses one that could cause a panic.
    pub fn restore(stage: Arc<Stage>, saved: SavedWorld) -> Result<Self> {
        let mut world = Self {
            grid: stage.grid.clone(),
            crowd: Crowd::new(&stage.grid),
            relit: Arc::default(),
            atlases: blank_atlases(&stage),
            stage,
            options: saved.options,
            now: saved.now,
            dice: saved.dice,
            players: saved.players,
            keys: saved.keys,
            actors: saved.actors,
            things: saved.things,
            movers: saved.movers,
            missiles: saved.missiles,
            noises: saved.noises,
            puffs: saved.puffs,
            thrown_switches: saved.thrown_switches,
            broken_glass: saved.broken_glass,
            broken_lamps: saved.broken_lamps,
            plot: saved.plot,
            spawner: saved.spawner,
            record: saved.record,
            outcome: saved.outcome,
        };
        world.validate()?;
        world.update_grid();
        world.recount();
        world.prepare_the_atlases();
        Ok(world)
    }

    /// Puts doors, lifts and pads as they had got to be, and takes away what has been broken.
    fn update_grid(&mut self) {
        for (mover, cells) in self.movers.iter().zip(&self.stage.movers) {
            // Twice, so that each tile knows how far it rose in the last tick.
            Mover { height: mover.previous, ..*mover }.stamp(cells, &mut self.grid);
            mover.stamp(cells, &mut self.grid);
        }
        for (tag, is_open) in self.plot.tags.clone() {
            self.set_pads(&tag, is_open);
        }
        for &cell in &self.broken_glass {
            self.grid[cell].kind = TileKind::Floor;
        }
        for thing in &self.things {
            if thing.gone && thing.health.is_some_and(|health| health <= 0) {
                self.grid[thing.cell].prop = None;
            }
        }
    }

    /// Puts the players where they were in `earlier`, or as near as there is now room, with all that they had.
    pub fn take_place_of(&mut self, earlier: &Self) {
        for id in self.player_ids() {
            self.move_as_near_as_fits(id, earlier.viewer(id).body);
            self.equip(id, &earlier.kit(id));
            self[id].look = earlier[id].look;
            self[id].torch_is_on = earlier[id].torch_is_on;
        }
        self.keys = earlier.keys;
        self.recount();
    }

    fn move_as_near_as_fits(&mut self, id: PlayerId, was: &Actor) {
        let actor = self[id].actor;
        let shape = self.shape(actor);
        let Some(spot) = self.nearest_room(was.spot(), shape) else { return };
        let feet = spot.extend(self.grid.footing(spot, shape).floor);
        let body = &mut self[actor];
        body.feet = feet;
        body.previous = feet;
        body.facing = was.facing;
    }

    fn nearest_room(&self, wanted: Vec2, shape: Shape) -> Option<Vec2> {
        let has_room = |spot: &Vec2| {
            let footing = self.grid.footing(*spot, shape);
            footing.roof - footing.floor >= shape.height && self.grid[Cell::at(*spot)].prop.is_none()
        };
        if has_room(&wanted) {
            return Some(wanted);
        }
        let spots = self.grid.tiles().cells().map(|cell| self.grid.middle(cell)).filter(has_room);
        spots.min_by(|a, b| wanted.distance(*a).total_cmp(&wanted.distance(*b)))
    }
}
