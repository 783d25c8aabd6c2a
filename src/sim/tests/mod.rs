//! The rules of play, on small levels.

mod arenas;
mod bosses;
mod ducts;
mod floors;
mod lamps;
mod machinery;
mod party;
mod reloading;
mod screens;
mod signals;
mod slants;
mod staging;
mod weapons;

use crate::content::Bearing;
use crate::testing::{Game, LONER};
use crate::world::Event;

fn facing(map: &str, legend: &str, degrees: f32) -> Game {
    Game::new(map, legend, LONER).with(|options| options.facing = Some(Bearing::from_degrees(degrees)))
}

fn corridor(cells: &str, legend: &str) -> Game {
    facing(&format!("{wall}\n#{cells}#\n{wall}", wall = "#".repeat(cells.len() + 2)), legend, 90.0)
}

impl Game {
    /// In the order that they were sent.
    fn signals(&self) -> Vec<&str> {
        let sent = self
            .log
            .iter()
            .filter_map(|(_, event)| if let Event::Signal { name } = event { Some(name) } else { None });
        sent.map(|name| name.as_str()).collect()
    }

    fn spawned(&self) -> Vec<f32> {
        self.times(|event| matches!(event, Event::Spawned { .. }))
    }

    fn col(&self) -> i32 {
        self.viewer().body.cell().col
    }
}
