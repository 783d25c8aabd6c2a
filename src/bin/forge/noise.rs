//! Repeatable randomness for surfaces.

use std::ops::Range;

use glam::{IVec2, Vec2, Vec3};

/// A number from 0 to 1 that depends only on its arguments.
pub fn hash(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x85eb_ca6b)
        ^ (y as u32).wrapping_mul(0xc2b2_ae35)
        ^ (seed as u32).wrapping_mul(0x27d4_eb2f);
    bits = (bits ^ bits >> 15).wrapping_add(0x9e37_79b9).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise from 0 to 1 that repeats when `at` moves by 1, with `lumps` across each way.
pub fn smooth(at: Vec2, lumps: IVec2, seed: i32) -> f32 {
    let scaled = at * lumps.as_vec2();
    let cell = scaled.floor().as_ivec2();
    let inside = scaled - scaled.floor();
    let ease = inside * inside * (3.0 - 2.0 * inside);
    let corner =
        |dx: i32, dy: i32| hash((cell.x + dx).rem_euclid(lumps.x), (cell.y + dy).rem_euclid(lumps.y), seed);
    let row = |dy: i32| corner(0, dy) + (corner(1, dy) - corner(0, dy)) * ease.x;
    row(0) + (row(1) - row(0)) * ease.y
}

/// [`smooth`] noise with finer detail laid over it.
pub fn clouds(at: Vec2, lumps: IVec2, seed: i32) -> f32 {
    smooth(at, lumps, seed) * 0.55
        + smooth(at, lumps * 2, seed + 1) * 0.3
        + smooth(at, lumps * 4, seed + 2) * 0.15
}

/// Noise through a solid, from 0 to 1, with lumps of about one unit.
pub fn solid(at: Vec3) -> f32 {
    let below = at.z.floor();
    let inside = at.z - below;
    let layer = |z: f32| smooth(at.truncate() / 1024.0, IVec2::splat(1024), z as i32);
    layer(below) + (layer(below + 1.0) - layer(below)) * inside
}

/// Where a point lies in a repeating pattern of irregular cells.
pub struct VoronoiCell {
    /// From its cell's middle.
    pub offset: Vec2,
    /// How far inside the cell it is. 0 on the border.
    pub depth: f32,
    /// From 0 to 1, and the same all over a cell.
    pub random: f32,
}

pub fn voronoi(at: Vec2, cells: IVec2, seed: i32) -> VoronoiCell {
    let scaled = at * cells.as_vec2();
    let mut near: Vec<(Vec2, f32)> = (0..9)
        .map(|index| {
            let cell = scaled.floor().as_ivec2() + IVec2::new(index % 3 - 1, index / 3 - 1);
            let roll =
                |salt: i32| hash(cell.x.rem_euclid(cells.x), cell.y.rem_euclid(cells.y), seed * 3 + salt);
            let offset = scaled - cell.as_vec2() - Vec2::new(roll(0), roll(1)) * 0.7 - 0.15;
            (offset, roll(2))
        })
        .collect();
    near.sort_by(|a, b| a.0.length().total_cmp(&b.0.length()));
    let (offset, random) = near[0];
    let (next_offset, _) = near[1];
    VoronoiCell { offset, depth: next_offset.length() - offset.length(), random }
}

/// [`solid`] noise with finer detail laid over it.
pub fn billows(at: Vec3) -> f32 {
    solid(at) * 0.55 + solid(at * 2.03 + 17.0) * 0.3 + solid(at * 4.1 + 41.0) * 0.15
}

/// A threshold from 0 to 1 for each pixel, so that a share of them can be picked with no clumps.
pub fn dither(x: usize, y: usize) -> f32 {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    (f32::from(ORDER[y % 4][x % 4]) + 0.5) / 16.0
}

/// One throw after another, the same for the same seed.
pub struct Dice {
    seed: i32,
    throws: i32,
}

impl Dice {
    pub fn new(seed: i32) -> Self {
        Self { seed, throws: 0 }
    }

    pub fn between(&mut self, least: f32, most: f32) -> f32 {
        self.throws += 1;
        least + (most - least) * hash(self.throws, 77, self.seed)
    }

    pub fn within(&mut self, range: &Range<f32>) -> f32 {
        self.between(range.start, range.end)
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }
}
