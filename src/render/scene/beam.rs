//! The cone of the viewer's own torch, as it falls on the screen.
//!
//! The torch is just beside the eye, so at any one depth its cone is a set of rings in the picture. A line of
//! pixels crosses them in a few runs, and each run is painted in one shade.

use std::f32::consts::PI;
use std::ops::Range;

use glam::{IVec2, Vec2};

use super::camera::{Camera, sway};
use super::fast_floor::fast_floor;
use crate::assets::FULL_LIGHT;
use crate::world::{STEP_LENGTH, Torch, Viewer};

/// From the eye, to the right and down, in cells. It is clipped to the chest.
const WORN_AT: Vec2 = Vec2::new(-0.03, 0.04);
/// Its faint outer spill is this much wider than the cone that the rules count.
const SPILL: f32 = 1.3;
const STRENGTH: f32 = 1.25;
/// A torch only grazes a floor or a ceiling.
pub const FLOOR_SQUARENESS: f32 = 0.7;
/// The steps in which the nearness of a surface is told, for each cell's inverse.
const NEARNESS_STEPS: f32 = 32.0;

/// From the outside in.
const RINGS: [Ring; 4] = [
    Ring { radius: 1.0, share: 36 },
    Ring { radius: 0.9, share: 92 },
    Ring { radius: 0.79, share: 165 },
    Ring { radius: 0.56, share: 245 },
];
/// Each line in turn takes this much off every radius, which blends one ring into the next. A short or even
/// pattern would show as a comb.
const FRAYING: [f32; 23] = [
    0.02, 0.03, 0.06, 0.07, 0.04, 0.03, 0.0, 0.01, 0.04, 0.05, 0.08, 0.06, 0.05, 0.02, 0.03, 0.03, 0.07,
    0.09, 0.06, 0.04, 0.05, 0.02, 0.01,
];
const EDGES: usize = RINGS.len() * 2;

struct Ring {
    radius: f32,
    /// Of the beam's strength, in 256ths.
    share: u8,
}

#[derive(Default)]
pub struct Beam {
    /// Where it points, in pixels.
    aim: IVec2,
    focal: f32,
    /// How far that moves for each step of nearness, in 256ths of a pixel.
    parallax: IVec2,
    /// At the middle, in shades.
    strength: f32,
    /// For a line at each distance from the middle, where along it each ring begins and ends.
    edges: Vec<[i32; EDGES]>,
}

/// The beam where it meets a surface at one depth. By default it is dark.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pool {
    /// At the middle, in shades.
    strength: u8,
    nearness: u8,
}

impl Pool {
    #[inline(always)]
    pub fn is_dark(self) -> bool {
        self.strength == 0
    }
}

impl Beam {
    pub fn aim(&mut self, viewer: Viewer, camera: &Camera) {
        let stride = camera.stride(viewer.body) * PI / STEP_LENGTH;
        let swing =
            Vec2::new(stride.sin() * 0.022, (stride * 2.0).cos() * 0.012) * sway(viewer.body) * camera.bob;
        self.aim = IVec2::new(camera.width, camera.height) / 2 + (swing * camera.focal).as_ivec2();
        self.strength =
            if viewer.player.torch_is_on { STRENGTH * camera.brightness * FULL_LIGHT as f32 } else { 0.0 };
        if self.focal != camera.focal {
            self.focal = camera.focal;
            self.parallax = (WORN_AT * (camera.focal * 256.0 / NEARNESS_STEPS)).as_ivec2();
            self.edges = edges_of_rings((Torch::HALF_CONE * SPILL).tan() * camera.focal);
        }
    }

    /// `squareness` is 1 for a surface that faces the torch, and less for one that it only grazes.
    #[inline]
    pub fn on(&self, depth: f32, squareness: f32) -> Pool {
        if self.strength == 0.0 {
            return Pool::default();
        }
        let far = depth * depth * (1.0 / (Torch::REACH * Torch::REACH));
        let left = (1.0 - far * 0.45).max(0.0) / (1.0 + far);
        // The eye closes down on what is near.
        let taken_in = (0.6 + depth.max(0.0) * 0.13).min(1.0);
        Pool {
            strength: fast_floor(self.strength * left * taken_in * squareness) as u8,
            nearness: fast_floor(NEARNESS_STEPS / depth.max(0.5)) as u8,
        }
    }

    /// `pool`, or else a dark one if column `x` misses it.
    #[inline]
    pub fn in_column(&self, x: usize, pool: Pool) -> Pool {
        let off_centre = (x as i32).abs_diff(self.centre(pool).x) as usize;
        if off_centre < self.edges.len() { pool } else { Pool::default() }
    }

    /// The runs of `rows` in column `x`, each with the shades that the pool adds to it.
    #[inline(always)]
    pub fn down(&self, pool: Pool, x: usize, rows: Range<usize>) -> Runs<'_> {
        let centre = self.centre(pool);
        self.runs(pool, x as i32 - centre.x, centre.y, rows)
    }

    #[inline(always)]
    pub fn across(&self, pool: Pool, y: usize, columns: Range<usize>) -> Runs<'_> {
        let centre = self.centre(pool);
        self.runs(pool, y as i32 - centre.y, centre.x, columns)
    }

    /// The shades that the pool adds to one pixel.
    pub fn at(&self, pool: Pool, x: usize, y: usize) -> u8 {
        self.across(pool, y, x..x + 1).next().map_or(0, |(_, shades)| shades)
    }

    #[inline(always)]
    fn centre(&self, pool: Pool) -> IVec2 {
        self.aim + ((self.parallax * i32::from(pool.nearness)) >> 8)
    }

    #[inline(always)]
    fn runs(&self, pool: Pool, off_centre: i32, middle: i32, pixels: Range<usize>) -> Runs<'_> {
        let edges = self.edges.get(off_centre.unsigned_abs() as usize).filter(|_| !pool.is_dark());
        Runs { edges, middle, strength: pool.strength, pixels }
    }
}

pub struct Runs<'a> {
    edges: Option<&'a [i32; EDGES]>,
    middle: i32,
    strength: u8,
    pixels: Range<usize>,
}

impl Iterator for Runs<'_> {
    type Item = (Range<usize>, u8);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.pixels.start;
        if start >= self.pixels.end {
            return None;
        }
        let Some(edges) = self.edges else { return Some((std::mem::take(&mut self.pixels), 0)) };
        // Counting them all has no branch to guess wrong.
        let place = start as i32 - self.middle;
        let passed: usize = edges.iter().map(|&edge| usize::from(edge <= place)).sum();
        let next_edge = edges.get(passed).map_or(usize::MAX, |edge| (edge + self.middle) as usize);
        self.pixels.start = next_edge.min(self.pixels.end);
        let rings_deep = passed.min(EDGES - passed);
        let share = rings_deep.checked_sub(1).map_or(0, |ring| RINGS[ring].share);
        Some((start..self.pixels.start, ((u16::from(share) * u16::from(self.strength)) >> 8) as u8))
    }
}

/// For an upright surface, from the cosine of the angle that the beam meets it at.
#[inline]
pub fn squareness(cosine: f32) -> f32 {
    0.55 + 0.45 * cosine.abs().min(1.0)
}

fn edges_of_rings(radius: f32) -> Vec<[i32; EDGES]> {
    let edges_at = |off_centre: usize| {
        let half_chord = |ring: &Ring| {
            let own = (ring.radius - FRAYING[off_centre % FRAYING.len()]) * radius;
            (own * own - (off_centre * off_centre) as f32).max(0.0).sqrt() as i32
        };
        std::array::from_fn(|edge| match RINGS.get(edge) {
            Some(ring) => -half_chord(ring),
            None => half_chord(&RINGS[EDGES - 1 - edge]),
        })
    };
    (0..radius as usize).map(edges_at).collect()
}
