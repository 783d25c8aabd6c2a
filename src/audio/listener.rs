//! How a sound gets to the player: by the same rule as it gets to the aliens.

use std::iter;

use glam::Vec2;

use super::request::{LONGEST_RANGE, SoundRequest};
use crate::content::{Bearing, Cell, Ticks};
use crate::space::Earshot;
use crate::world::Viewer;

/// Doors move, so what is in earshot is worked out afresh this often.
const RESURVEYS_EVERY: Ticks = Ticks::of(0.25);
const CLARITY_ROUND_A_CORNER: f32 = 0.35;
const CLARITY_THROUGH_A_DOOR: f32 = 0.1;
/// The space within this many cells is what echoes.
const ROOM_REACH: f32 = 7.0;
const DUCTS_HEARD_WITHIN: f32 = 9.0;
const GAIN_THROUGH_A_WALL: f32 = 0.7;

#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    pub gain: f32,
    /// The way that it comes from, which may be a corner rather than its source.
    pub bearing: Option<Bearing>,
    /// From 1 in plain sight down toward 0 behind doors.
    pub clarity: f32,
    /// How far it has come, in cells of open floor.
    pub distance: f32,
}

impl Arrival {
    pub const IN_THE_HEAD: Self = Self { gain: 1.0, bearing: None, clarity: 1.0, distance: 0.0 };

    /// Whether it has come round no corner, and through nothing.
    pub fn is_direct(self) -> bool {
        self.clarity == 1.0
    }

    pub fn is_muffled(self) -> bool {
        self.clarity <= CLARITY_THROUGH_A_DOOR
    }
}

#[derive(Default)]
pub struct Listener {
    earshot: Earshot,
    /// Where and when `earshot` was worked out.
    surveyed: Option<(Cell, Ticks)>,
    /// How far `earshot` goes.
    reach: f32,
}

impl Listener {
    /// `None` if it is not heard.
    pub fn arrival(&mut self, viewer: Viewer, sound: &SoundRequest) -> Option<Arrival> {
        let Some(source) = sound.source else { return Some(Arrival::IN_THE_HEAD) };
        self.arrival_from(viewer, source, sound.range)
    }

    pub fn arrival_from(&mut self, viewer: Viewer, source: Vec2, range: f32) -> Option<Arrival> {
        if viewer.body.distance_to(source) > range {
            return None;
        }
        self.survey(viewer, range);
        let ways = [self.through_the_air(viewer, source, range), through_the_wall(viewer, source)];
        ways.into_iter().flatten().max_by(|a, b| a.gain.total_cmp(&b.gain))
    }

    /// Whether a sound that carries so far would get here from `spot`, through the air.
    pub fn is_within(&mut self, viewer: Viewer, spot: Vec2, range: f32) -> bool {
        if viewer.body.distance_to(spot) > range {
            return false;
        }
        self.survey(viewer, range);
        self.earshot.at(Cell::at(spot)).is_some_and(|heard| heard.distance <= range)
    }

    /// In cubic cells. What is open to the sky sends nothing back.
    pub fn room_size(&mut self, viewer: Viewer) -> f32 {
        self.survey(viewer, ROOM_REACH);
        let world = viewer.world;
        let near = self.earshot.cells().iter().filter(|heard| heard.distance <= ROOM_REACH);
        let roofed = near.filter(|heard| !world.stage.level.terrain[heard.cell].sky);
        roofed.map(|heard| world.grid[heard.cell].headroom().max(0.0)).sum()
    }

    fn through_the_air(&self, viewer: Viewer, source: Vec2, range: f32) -> Option<Arrival> {
        let grid = &viewer.world.grid;
        let source_cell = Cell::at(source);
        let mut heard = self.earshot.at(source_cell)?;
        // A door is heard from its near side, however shut it is.
        if grid.muffles(source_cell)
            && let Some(near_side) = heard.from.and_then(|near| self.earshot.at(near))
        {
            heard = near_side;
        }
        if heard.distance > range {
            return None;
        }

        let way: Vec<Cell> =
            iter::successors(Some(heard.cell), |&cell| self.earshot.at(cell)?.from).collect();
        let seems_from = first_in_sight(viewer, source, &way);
        let clarity = if way.iter().any(|&cell| grid.muffles(cell)) {
            CLARITY_THROUGH_A_DOOR
        } else if seems_from == source || heard.cell != source_cell {
            1.0
        } else {
            CLARITY_ROUND_A_CORNER
        };
        Some(Arrival {
            gain: (1.0 - 0.85 * heard.distance / range) / (1.0 + heard.distance * 0.06),
            bearing: Some(Bearing::along(seems_from - viewer.body.spot())),
            clarity,
            distance: heard.distance,
        })
    }

    fn survey(&mut self, viewer: Viewer, range: f32) {
        let here = viewer.body.cell();
        let now = viewer.world.now;
        let is_fresh = self.surveyed.is_some_and(|(cell, when)| cell == here && now - when < RESURVEYS_EVERY);
        if !is_fresh || range > self.reach {
            self.reach = range.max(LONGEST_RANGE);
            self.earshot = viewer.world.grid.earshot(here, self.reach);
            self.surveyed = Some((here, now));
        }
    }
}

/// A duct rings, so that whatever is in it can be followed by ear from the other side of a wall.
fn through_the_wall(viewer: Viewer, source: Vec2) -> Option<Arrival> {
    let distance = viewer.body.distance_to(source);
    let is_heard = viewer.world.grid[Cell::at(source)].is_duct() && distance < DUCTS_HEARD_WITHIN;
    is_heard.then(|| Arrival {
        gain: GAIN_THROUGH_A_WALL * (1.0 - distance / DUCTS_HEARD_WITHIN),
        bearing: Some(Bearing::along(source - viewer.body.spot())),
        clarity: CLARITY_ROUND_A_CORNER,
        distance,
    })
}

/// The first spot that the player can see, on a sound's way from its source.
fn first_in_sight(viewer: Viewer, source: Vec2, way: &[Cell]) -> Vec2 {
    let grid = &viewer.world.grid;
    let is_in_sight = |&spot: &Vec2| {
        let tile = &grid[grid.cell_at(spot)];
        let height = (tile.floor + 0.6).min(tile.ceiling - 0.05);
        grid.is_clear(viewer.body.eye(), spot.extend(height))
    };
    let mut spots = iter::once(source).chain(way.iter().map(|&cell| grid.middle(cell)));
    spots.find(is_in_sight).unwrap_or(source)
}
