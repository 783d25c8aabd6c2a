//! One test for each rule of behaviour, on a map small enough to read.

mod ambushes;
mod arena;
mod brood;
mod dark;
mod goals;
mod menagerie;
mod pincers;
mod players;
mod reach;
mod rooms;
mod steadiness;
mod throngs;

use glam::Vec2;

use crate::content::Ticks;
use crate::testing::{Game, PLAYER};
use crate::world::{ActorId, Command, Cue, Event, Mode, Reason, Turn};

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

    fn cues(&self, id: u32, wanted: Cue) -> Vec<f32> {
        self.times(|event| *event == Event::Cue { actor: ActorId(id), cue: wanted })
    }

    fn reason(&self, id: u32) -> Reason {
        self.world[ActorId(id)].mind.reason
    }

    /// Why a creature first left its cover.
    fn went_in_because(&self, id: u32) -> Option<Reason> {
        let modes = self.log.iter().filter_map(|(_, event)| match event {
            Event::Mode { actor, mode, reason } if actor.0 == id => Some((*mode, *reason)),
            _ => None,
        });
        let is_in_cover = |(mode, _): &(Mode, Reason)| matches!(mode, Mode::Lurk | Mode::Flank);
        modes.skip_while(|mode| !is_in_cover(mode)).find(|mode| !is_in_cover(mode)).map(|(_, reason)| reason)
    }

    /// Which attack each blow or shot of a creature was, and when.
    fn strikes(&self, id: u32) -> Vec<(f32, usize)> {
        let strike = |(time, event): &(f32, Event)| match event {
            Event::Struck { actor, attack, .. } if actor.0 == id => Some((*time, *attack)),
            _ => None,
        };
        self.log.iter().filter_map(strike).collect()
    }
}
