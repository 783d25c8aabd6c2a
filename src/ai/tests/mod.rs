//! One test for each rule of behaviour, on a map small enough to read.

mod arena;
mod brood;
mod goals;
mod menagerie;
mod players;
mod rooms;

use glam::Vec2;

use crate::content::Ticks;
use crate::testing::{Game, PLAYER};
use crate::world::{Command, Turn};

/// An open room, with glyphs put in it at a column and row.
fn hall(width: usize, height: usize, glyphs: &[(char, usize, usize)]) -> String {
    let glyph = |col: usize, row: usize| match glyphs.iter().find(|(_, c, r)| (*c, *r) == (col, row)) {
        Some(&(glyph, ..)) => glyph,
        None if col.is_multiple_of(width - 1) || row.is_multiple_of(height - 1) => '#',
        None => '.',
    };
    (0..height).map(|row| (0..width).map(|col| glyph(col, row)).chain(['\n']).collect::<String>()).collect()
}

/// A game in which `c` is a creature of this species. `more` goes in its legend entry.
fn with(species: &str, more: &str, map: &str) -> Game {
    Game::new(map, &format!("c = {{ species = '{species}'{more} }}"), "")
}

/// One creature, `gap` cells east of the player in the middle of a great hall.
fn duel(species: &str, gap: usize) -> Game {
    with(species, "", &hall(41, 31, &[('@', 20, 15), ('c', 20 + gap, 15)]))
}

impl Game {
    /// Where a creature is on each tick of a wait.
    fn path(&mut self, id: u32, seconds: f32) -> Vec<Vec2> {
        let step = |_| {
            self.tick(Command::default());
            self.spot(id)
        };
        (0..Ticks::of(seconds).0).map(step).collect()
    }

    fn gap(&self, id: u32) -> f32 {
        self.spot(id).distance(self.spot(0))
    }

    fn shoot_at(&mut self, id: u32) {
        let turn = Turn::of(self.world[PLAYER].turn_to(self.spot(id)));
        self.tick(Command { turn, fire: true, ..Command::default() });
    }

    /// Which attack each blow or shot of a creature was, and when.
    fn strikes(&self, id: u32) -> Vec<(f32, usize)> {
        let strike = |(time, event): &(f32, crate::world::Event)| match event {
            crate::world::Event::Struck { actor, attack, .. } if actor.0 == id => Some((*time, *attack)),
            _ => None,
        };
        self.log.iter().filter_map(strike).collect()
    }
}
