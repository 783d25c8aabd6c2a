//! How a sound gets to the player: by the same rule as it gets to the aliens.

use glam::Vec2;

use super::cues::LONGEST_RANGE;
use crate::content::{Bearing, Cell, Ticks};
use crate::space::Earshot;
use crate::world::Viewer;

/// Doors move, so what is in earshot is worked out afresh this often.
const RESURVEYS_EVERY: Ticks = Ticks::of(0.25);

#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub gain: f32,
    /// The way that it comes from, which may be a corner rather than its source.
    pub bearing: Option<Bearing>,
    /// From 1 in plain sight down toward 0 behind doors.
    pub clarity: f32,
}

impl Arrival {
    pub const IN_THE_HEAD: Self = Self { gain: 1.0, bearing: None, clarity: 1.0 };
}

#[derive(Default)]
pub struct Ear {
    earshot: Earshot,
    surveyed: Option<(Cell, Ticks)>,
}

impl Ear {
    pub fn arrival(&mut self, viewer: Viewer, source: Option<Vec2>, range: f32) -> Option<Arrival> {
        let world = viewer.world;
        let (player, grid) = (viewer.body, &world.grid);
        let Some(source) = source else { return Some(Arrival::IN_THE_HEAD) };
        if player.distance_to(source) > range {
            return None;
        }
        if self
            .surveyed
            .is_none_or(|(cell, when)| cell != player.cell() || world.now - when >= RESURVEYS_EVERY)
        {
            self.earshot = grid.earshot(player.cell(), LONGEST_RANGE);
            self.surveyed = Some((player.cell(), world.now));
        }
        // A door is heard from its near side, however shut it is.
        let home = Cell::at(source);
        let heard = self.earshot.at(home)?;
        let heard =
            heard.from.filter(|_| grid.is_shut(home)).and_then(|near| self.earshot.at(near)).unwrap_or(heard);
        if heard.distance > range {
            return None;
        }
        let way: Vec<Cell> =
            std::iter::successors(Some(heard.cell), |&cell| self.earshot.at(cell)?.from).collect();
        let is_in_sight =
            |spot: &Vec2| grid.is_clear(player.eye(), spot.extend(grid[Cell::at(*spot)].floor + 0.6));
        let opening = [source]
            .into_iter()
            .chain(way.iter().map(|cell| cell.middle()))
            .find(is_in_sight)
            .unwrap_or(source);
        Some(Arrival {
            gain: (1.0 - 0.85 * heard.distance / range) / (1.0 + heard.distance * 0.06),
            bearing: Some(Bearing::along(opening - player.spot())),
            clarity: match way.iter().any(|&cell| grid.is_shut(cell)) {
                true => 0.1,
                false if opening == source || heard.cell != home => 1.0,
                false => 0.35,
            },
        })
    }
}

/// A direction, given as a turn clockwise from straight ahead.
pub fn in_words(turn: f32) -> &'static str {
    match turn.to_degrees() {
        -40.0..=40.0 => "ahead",
        40.0..=130.0 => "to your right",
        -130.0..=-40.0 => "to your left",
        _ => "behind you",
    }
}
