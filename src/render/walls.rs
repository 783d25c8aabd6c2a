//! Cutting upright surfaces into slices: trim, wall, steps, doors and sky.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;

use super::Scene;
use super::camera::{Dimming, whole};
use super::cast::{Column, Heights};
use super::paint::BAND_HEIGHT;
use crate::assets::{FULL_LIGHT, Mip, TextureId};
use crate::content::{Bearing, Cell};
use crate::space::{Axis, TileKind};

/// Faces along one axis are dimmer, so that corners read in even light.
const SIDE_LIGHT: f32 = 0.86;
const UPPER_LIGHT: f32 = 0.9;
/// Above this height a room's wall gives way to its style's upper wall.
const STOREY: f32 = 1.5;
/// A rise taller than this is a wall with an edging, rather than a step.
const TALLEST_STEP: f32 = 0.3;
/// The sky's picture reaches from this slope above the horizon to a little below it.
const SKY_TOP: f32 = 1.4;
const SKY_DEPTH: f32 = 1.5;

const WIDEST_SLICE: u8 = 4;
/// A column has seldom more slices than this in one band.
const SLICES_LOOKED_BACK: usize = 3;

/// Rows of a band that take their texels from one column of a texture.
#[derive(Clone, Copy)]
pub struct Slice {
    pub x: u16,
    pub width: u8,
    pub top: u8,
    pub bottom: u8,
    pub shade: u8,
    pub height_bits: u8,
    /// Of the texture's column, among all texels.
    pub offset: u32,
    /// The texel at `top`, and the step for each row, in 16.16 fixed point.
    pub v: u32,
    pub step: u32,
}

impl Slice {
    /// Whether `next` is this again in the next column, with no texel as much as half a row out of line.
    fn stands_for(&self, next: &Self) -> bool {
        let drift = |rows: u8| {
            self.v
                .wrapping_sub(next.v)
                .wrapping_add(self.step.wrapping_sub(next.step).wrapping_mul(rows.into()))
        };
        let is_in_line = |rows: u8| drift(rows).cast_signed().unsigned_abs() < self.step / 2;
        (self.offset, self.top, self.bottom, self.shade) == (next.offset, next.top, next.bottom, next.shade)
            && self.x + u16::from(self.width) == next.x
            && self.width < WIDEST_SLICE
            && is_in_line(0)
            && is_in_line(self.bottom - self.top)
    }
}

/// Where a ray meets an upright surface, seen from `cell`.
#[derive(Clone, Copy)]
pub struct Face {
    cell: Cell,
    side: usize,
    /// From 0 to 1, left to right.
    across: f32,
    pub scale: f32,
    cells_per_row: f32,
    dimming: Dimming,
    light: f32,
}

impl Face {
    pub(super) fn new(scene: &Scene, ray: Vec2, cell: Cell, axis: Axis, depth: f32) -> Self {
        let spot = scene.camera.eye.truncate() + ray * depth;
        let inside = spot - cell.corner();
        let (side, across, light) = match axis {
            Axis::Y if ray.y < 0.0 => (0, inside.x, 1.0),
            Axis::X if ray.x >= 0.0 => (1, inside.y, SIDE_LIGHT),
            Axis::Y => (2, 1.0 - inside.x, 1.0),
            Axis::X => (3, 1.0 - inside.y, SIDE_LIGHT),
        };
        let scale = scene.camera.scale(depth);
        Self {
            cell,
            side,
            across,
            scale,
            cells_per_row: scale.recip(),
            dimming: scene.camera.dimming(depth),
            light: light * scene.light.at(spot),
        }
    }
}

impl Column<'_> {
    /// Covers `rows` with the wall of the room that it is seen from, slid up by `lifted`.
    pub fn wall(&mut self, face: Face, rows: Range<i32>, lifted: f32) {
        if rows.is_empty() {
            return;
        }
        let (world, assets, camera) = (self.scene.world, self.scene.assets, &self.scene.camera);
        let (room, dressing) = (&world.stage.grid[face.cell], &assets.decor.cells[face.cell]);
        let behind = face.cell.moved(Cell::SIDES[face.side]);
        let beyond = &assets.decor.cells[behind];
        let is_thrown = beyond.is_a_switch && world.thrown_switches.contains(&behind);
        let wall = if is_thrown { beyond.special } else { dressing.walls[face.side] };
        let (floor, ceiling) = (room.floor + lifted, room.ceiling + lifted);
        if dressing.is_an_opening {
            return self.slice(face, rows, wall, ceiling);
        }
        let height = |texture: TextureId| assets.textures[texture].height;
        // A texture that the author chose for this wall runs all the way up.
        let reach = if beyond.is_chosen { (ceiling - floor).max(STOREY) } else { STOREY };
        let repeats = if reach <= height(wall) { 1.0 } else { (reach / height(wall)).ceil() };
        let storey = floor + height(wall) * repeats;
        let cornice = ceiling - height(dressing.cornice);
        let row = |height: f32| camera.row(height, face.scale).max(rows.start).min(rows.end);
        let skirting = floor + height(dressing.skirting);
        let (cornice_row, storey_row, skirting_row) =
            (row(cornice), row(storey.min(cornice)), row(skirting.min(cornice)));
        self.slice(face, rows.start..cornice_row, dressing.cornice, ceiling);
        self.slice(
            Face { light: face.light * UPPER_LIGHT, ..face },
            cornice_row..storey_row,
            dressing.upper,
            storey,
        );
        self.slice(face, storey_row..skirting_row, wall, storey);
        self.slice(face, skirting_row..rows.end, dressing.skirting, skirting);
    }

    /// Covers `rows` with the side of `higher`, whose floor is at `top`.
    pub fn riser(&mut self, face: Face, rows: Range<i32>, higher: Cell, top: f32) {
        let (world, assets) = (self.scene.world, self.scene.assets);
        let step = assets.decor.cells[higher].step;
        let edging = assets.textures[step].height;
        let is_all_step = top - world.grid[face.cell].floor <= TALLEST_STEP.max(edging)
            || edging > TALLEST_STEP
            || matches!(world.grid[higher].kind, TileKind::Lift(_));
        let below = if is_all_step {
            rows.end
        } else {
            self.scene.camera.row(top - edging / 2.0, face.scale).clamp(rows.start, rows.end)
        };
        self.slice(face, rows.start..below, step, top);
        self.wall(face, below..rows.end, 0.0);
    }

    pub fn door_panel(&mut self, face: Face, door: Heights) {
        let assets = self.scene.assets;
        let texture = assets.decor.cells[face.cell].special;
        let edge = self.scene.camera.row(door.door_edge, face.scale).clamp(self.top, self.bottom);
        self.slice(face, self.top..edge, texture, door.door_edge + assets.textures[texture].height);
        self.top = edge;
    }

    pub fn sky(&mut self, texture: TextureId, bottom: i32) {
        let (camera, texture) = (&self.scene.camera, &self.scene.assets.textures[texture]);
        let mip = texture.mip(self.scene.world.now, 0.0);
        let texels_per_row = texture.height * (1 << mip.width_bits) as f32 / SKY_DEPTH / camera.focal;
        let v = (SKY_TOP * camera.focal - camera.horizon + self.top as f32 + 0.5) * texels_per_row;
        let across = Bearing::along(self.ray).radians() / TAU;
        self.push(self.top..bottom, mip, across, (v, texels_per_row), FULL_LIGHT as u8);
    }

    /// Covers `rows` with a texture whose top edge is at the height `top`, repeating it as needed.
    #[inline(always)]
    fn slice(&mut self, face: Face, mut rows: Range<i32>, texture: TextureId, top: f32) {
        if rows.is_empty() {
            return;
        }
        let (camera, texture) = (&self.scene.camera, &self.scene.assets.textures[texture]);
        let cells_per_row = face.cells_per_row;
        let mip = texture.mip(self.scene.world.now, cells_per_row);
        let texels_per_cell = (1 << mip.width_bits) as f32;
        let shade = face.dimming.shade(face.light);
        while !rows.is_empty() {
            let mut down = top - camera.eye.z + (rows.start as f32 + 0.5 - camera.horizon) * cells_per_row;
            let mut end = rows.end;
            if !texture.wraps {
                if !(0.0..texture.height).contains(&down) {
                    down = down.rem_euclid(texture.height);
                }
                end = end.min(rows.start + 1 + whole(((texture.height - down) * face.scale).min(1e4)));
            }
            self.push(
                rows.start..end,
                mip,
                face.across,
                (down * texels_per_cell, cells_per_row * texels_per_cell),
                shade,
            );
            rows.start = end;
        }
    }

    #[inline(always)]
    fn push(&mut self, rows: Range<i32>, mip: Mip, across: f32, (v, step): (f32, f32), shade: u8) {
        let column =
            (whole(across.max(0.0) * (1 << mip.width_bits) as f32) as u32).min((1 << mip.width_bits) - 1);
        let (offset, height_bits) = (mip.offset + (column << mip.height_bits), mip.height_bits);
        let (mut v, step) = ((v * 65536.0) as i64 as u32, (step * 65536.0) as i64 as u32);
        let (mut y, end) = (rows.start as usize, rows.end as usize);
        while y < end {
            let (band, top) = (y / BAND_HEIGHT, y % BAND_HEIGHT);
            let length = (end - y).min(BAND_HEIGHT - top);
            let slice = Slice {
                x: self.x,
                width: 1,
                top: top as u8,
                bottom: (top + length) as u8,
                shade,
                height_bits,
                offset,
                v,
                step,
            };
            let slices = &mut self.strip.slices[band];
            // Only a texture that is drawn enlarged has columns that repeat.
            let looked_back = if step < 3 << 14 { SLICES_LOOKED_BACK } else { 0 };
            match slices.iter_mut().rev().take(looked_back).find(|earlier| earlier.stands_for(&slice)) {
                Some(earlier) => earlier.width += 1,
                None => slices.push(slice),
            }
            (y, v) = (y + length, v.wrapping_add(step.wrapping_mul(length as u32)));
        }
    }
}
