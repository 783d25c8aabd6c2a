//! Curves and distortions for surfaces. A `unit` place runs from 0 to 1 across the map.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::noise;

/// Rises from 0 to 1 and falls again as `along` goes from one whole number to the next.
pub fn arch(along: f32) -> f32 {
    let aside = along.rem_euclid(1.0) * 2.0 - 1.0;
    (1.0 - aside * aside).sqrt()
}

/// A push of up to a half each way, which varies smoothly and tiles.
pub fn wobble(unit: Vec2, lumps: i32, seed: i32) -> Vec2 {
    let push = |seed| noise::smooth(unit, IVec2::splat(lumps), seed) - 0.5;
    Vec2::new(push(seed), push(seed + 40))
}

/// The place, swayed round a small circle as `phase` turns.
pub fn rippled(unit: Vec2, phase: f32, reach: f32) -> Vec2 {
    let wave = |along: f32| libm::sinf(along * TAU * 2.0 + phase) * reach;
    unit + Vec2::new(wave(unit.y), wave(unit.x + 0.25))
}

/// Whether a place is on a net of wandering lines.
pub fn is_on_vein(unit: Vec2, cells: IVec2, width: f32, seed: i32) -> bool {
    noise::voronoi(unit + wobble(unit, 8, seed) * 0.09, cells, seed).depth < width
}
