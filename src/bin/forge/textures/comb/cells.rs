//! The hexagons, and what each may hold.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use crate::height_map::{HeightMap, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{arch, sculpted, wobble};

/// The distance between cells, and between rows of them.
const PITCH: f32 = 16.0;

/// Where a place lies in its hexagon.
#[derive(Clone, Copy)]
pub struct Cell {
    pub middle: Vec2,
    pub offset: Vec2,
    /// From 0 in the middle to 1 on the border.
    pub out: f32,
    pub random: f32,
}

pub fn cell_at(at: Vec2, rows: i32) -> Cell {
    let in_row = |row: i32| {
        let stagger = row.rem_euclid(2) as f32 * 0.5;
        let column = (at.x / PITCH - stagger).round();
        let middle = Vec2::new(column + stagger, row as f32) * PITCH;
        let offset = at - middle;
        let reach = offset.abs() / PITCH;
        let out = (reach.x * 2.0).max(reach.x + reach.y * 1.5);
        let random = hash((column as i32).rem_euclid(4), row.rem_euclid(rows / PITCH as i32), 5);
        Cell { middle, offset, out, random }
    };
    let row = (at.y / PITCH).floor() as i32;
    let (above, below) = (in_row(row), in_row(row + 1));
    if above.out < below.out { above } else { below }
}

/// Sagging cells with uneven walls, each holding what `contents` gives.
pub fn comb(rows: i32, contents: impl Fn(Cell) -> Texel) -> HeightMap {
    sculpted(rows, |at, unit| {
        let mut cell = cell_at(at + wobble(unit, 3, 1) * 6.5, rows);
        let mouth = 0.86 - noise::smooth(unit, IVec2::new(4, 5), 2) * 0.2;
        let rounded = cell.out * 0.8 + cell.offset.length() / 8.6 * 0.2;
        if rounded < mouth {
            cell.out = rounded / mouth;
            return contents(cell);
        }
        let rim = ((rounded - mouth) / (1.0 - mouth)).min(1.0);
        let stain = noise::clouds(unit, IVec2::new(3, 3), 3);
        let lumps = noise::smooth(unit, IVec2::new(13, 17), 4);
        Texel { paint: (Orange, 0.44 + stain * 0.52), height: 3.5 + rim.sqrt() * 1.4 + lumps }
    })
}

/// Light comes through the wax at the foot of a cell.
pub fn empty(cell: Cell) -> Texel {
    let foot = (cell.offset.y + cell.offset.x * 0.5 + 2.0).max(0.0) / 9.0;
    Texel { paint: (Orange, 0.17 + foot * 0.38 + cell.out * 0.12), height: cell.out * cell.out * 3.0 }
}

pub fn capped(cell: Cell) -> Texel {
    let crinkle = noise::solid((cell.offset * 0.45).extend(cell.random * 50.0));
    let dome = 1.0 - cell.out * cell.out;
    let shadow = (1.0 - (cell.offset - Vec2::new(0.5, 1.0)).length() / 4.5).max(0.0);
    Texel { paint: (Orange, 0.58 + dome * 0.26 - shadow * 0.3), height: 2.5 + dome * 2.6 + crinkle * 0.8 }
}

fn brimming(cell: Cell) -> Texel {
    if cell.offset.y < cell.random * 9.0 - 6.0 {
        return empty(cell);
    }
    Texel { paint: (Orange, 0.5 + cell.offset.y * 0.02), height: 4.6 - cell.out * cell.out * 2.2 }
}

pub fn larva(cell: Cell) -> Texel {
    let turn = (libm::atan2f(cell.offset.y, cell.offset.x) / TAU + cell.random * 7.0).rem_euclid(1.0);
    let across = (cell.offset.length() - 3.4) / (2.7 - turn * 1.2);
    if across.abs() > 1.0 || turn > 0.86 {
        return Texel { paint: (Orange, 0.14), height: 1.0 };
    }
    let paint = if turn < 0.12 { (Red, 0.4) } else { (Bone, 0.72 + arch(turn * 7.0) * 0.26) };
    Texel { paint, height: 3.0 + arch(across * 0.5 + 0.5) * 1.5 }
}

/// Two eyes, far back.
pub fn watching(cell: Cell) -> Texel {
    let is_eye = (cell.offset.abs() - Vec2::new(2.2, 0.0)).length() < 1.0;
    Texel { paint: if is_eye { (GlowRed, 0.4) } else { (Orange, 0.08) }, height: 0.0 }
}

pub fn mixed(cell: Cell) -> Texel {
    match cell.random {
        ..0.25 => capped(cell),
        ..0.55 => brimming(cell),
        _ => empty(cell),
    }
}
