//! Cutting upright surfaces into slices: trim, wall, steps, doors and sky.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;

use super::Scene;
use super::cast::{Column, Heights};
use crate::assets::{FULL_LIGHT, Mip, TextureId};
use crate::content::{Bearing, Cell, Feature};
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

/// Rows of one column that take their texels from one column of a texture.
#[derive(Clone, Copy)]
pub struct Slice {
    pub x: u16,
    pub top: u16,
    pub bottom: u16,
    pub shade: u8,
    pub height_bits: u8,
    /// Of the texture's column, among all texels.
    pub offset: u32,
    /// The texel at `top`, and the step for each row, in 16.16 fixed point.
    pub v: u32,
    pub step: u32,
}

/// Where a ray meets an upright surface, seen from `cell`.
#[derive(Clone, Copy)]
pub struct Face {
    cell: Cell,
    side: usize,
    /// From 0 to 1, left to right.
    across: f32,
    pub scale: f32,
    depth: f32,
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
        Self {
            cell,
            side,
            across,
            scale: scene.camera.scale(depth),
            depth,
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
        let is_thrown = !world.thrown_switches.is_empty() && world.thrown_switches.contains(&behind);
        let wall = if is_thrown { assets.decor.cells[behind].special } else { dressing.walls[face.side] };
        let (floor, ceiling) = (room.floor + lifted, room.ceiling + lifted);
        if room.door().is_some() || world.stage.level.terrain[face.cell].feature == Feature::Window {
            return self.slice(face, rows, wall, ceiling);
        }
        let height = |texture: TextureId| assets.textures[texture].height;
        // A texture that the author chose for this wall runs all the way up.
        let is_chosen =
            world.grid[behind].is_wall() && world.stage.level.terrain[behind].wall_texture.is_some();
        let reach = if is_chosen { (ceiling - floor).max(STOREY) } else { STOREY };
        let storey = floor + height(wall) * (reach / height(wall)).ceil();
        let cornice = ceiling - height(dressing.cornice);
        let row = |height: f32| camera.row(height, face.scale).clamp(rows.start, rows.end);
        let skirting = floor + height(dressing.skirting);
        let [cornice_row, storey_row, skirting_row] =
            [cornice, storey.min(cornice), skirting.min(cornice)].map(row);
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
    fn slice(&mut self, face: Face, mut rows: Range<i32>, texture: TextureId, top: f32) {
        if rows.is_empty() {
            return;
        }
        let (camera, texture) = (&self.scene.camera, &self.scene.assets.textures[texture]);
        let cells_per_row = face.scale.recip();
        let mip = texture.mip(self.scene.world.now, cells_per_row);
        let texels_per_cell = (1 << mip.width_bits) as f32;
        let shade = camera.shade(face.light, face.depth);
        while !rows.is_empty() {
            let mut down = top - camera.eye.z + (rows.start as f32 + 0.5 - camera.horizon) * cells_per_row;
            let mut end = rows.end;
            if !texture.wraps {
                down = down.rem_euclid(texture.height);
                end = end.min(rows.start + 1 + ((texture.height - down) * face.scale).min(1e6) as i32);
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

    fn push(&mut self, rows: Range<i32>, mip: Mip, across: f32, (v, step): (f32, f32), shade: u8) {
        let column = ((across * (1 << mip.width_bits) as f32) as u32).min((1 << mip.width_bits) - 1);
        self.strip.slices.push(Slice {
            x: self.x as u16,
            top: rows.start as u16,
            bottom: rows.end as u16,
            shade,
            height_bits: mip.height_bits,
            offset: mip.offset + (column << mip.height_bits),
            v: (v * 65536.0) as i64 as u32,
            step: (step * 65536.0) as u32,
        });
    }
}
