//! One column of the view, and covering its rows with a texture or the sky.

use std::f32::consts::TAU;
use std::ops::Range;

use glam::Vec2;

use super::face::Face;
use super::slices::{SliceLight, TextureColumn};
use super::strip::Strip;
use super::veils::Veil;
use crate::assets::{FULL_LIGHT, TextureId};
use crate::content::Bearing;
use crate::render::scene::beam::Pool;
use crate::render::scene::context::Scene;
use crate::render::scene::fast_floor::fast_floor;

/// The sky's picture reaches from this slope above the horizon to a little below it.
const SKY_TOP: f32 = 1.4;
const SKY_DEPTH: f32 = 1.5;

/// The rows from `top` up to `bottom` are not yet covered.
pub struct Column<'a> {
    pub scene: &'a Scene<'a>,
    pub strip: &'a mut Strip,
    pub x: u16,
    pub ray: Vec2,
    pub top: i32,
    pub bottom: i32,
    /// How many grates and panes its ray has passed through.
    pub screens: usize,
}

impl<'a> Column<'a> {
    pub fn new(scene: &'a Scene<'a>, strip: &'a mut Strip, x: i32) -> Self {
        let camera = &scene.camera;
        Self {
            scene,
            strip,
            x: x as u16,
            ray: camera.ray(x as f32),
            top: 0,
            bottom: camera.height,
            screens: 0,
        }
    }

    pub fn is_covered(&self) -> bool {
        self.top >= self.bottom
    }

    /// The row of a height on `face`, kept to those that are not yet covered.
    pub fn open_row(&self, face: Face, height: f32) -> i32 {
        self.scene.camera.row(height, face.scale).clamp(self.top, self.bottom)
    }

    /// Covers `rows` with a texture whose top edge is at the height `top`, repeating it as needed.
    #[inline(always)]
    pub fn texture(&mut self, face: Face, rows: Range<i32>, texture: TextureId, top: f32) {
        self.for_each_repeat(face, rows, texture, top, |strip, x, rows, source, light| {
            strip.slices.cover(x, rows, source, light);
        });
    }

    /// As `texture`, for one with holes. The rows stay open.
    pub fn veil(&mut self, face: Face, rows: Range<i32>, texture: TextureId, top: f32) {
        self.for_each_repeat(face, rows, texture, top, |strip, x, rows, source, light| {
            strip.veils.push(Veil::new(face.depth, x, rows, source, light));
        });
    }

    #[inline(always)]
    fn for_each_repeat(
        &mut self,
        face: Face,
        mut rows: Range<i32>,
        texture: TextureId,
        top: f32,
        add: impl Fn(&mut Strip, u16, Range<i32>, TextureColumn, SliceLight),
    ) {
        if rows.is_empty() {
            return;
        }
        let camera = &self.scene.camera;
        let texture = &self.scene.assets.textures[texture];
        let mip = texture.mip(self.scene.world.now, face.cells_per_row);
        let texels_per_cell = (1 << mip.width_bits) as f32;
        let step = face.cells_per_row * texels_per_cell;
        let light = SliceLight { shade: face.shade(), pool: face.pool };
        while !rows.is_empty() {
            let below_horizon = rows.start as f32 + 0.5 - camera.horizon;
            let mut down = top - camera.eye.z + below_horizon * face.cells_per_row;
            let mut end = rows.end;
            if !texture.wraps {
                if !(0.0..texture.height).contains(&down) {
                    down = down.rem_euclid(texture.height);
                }
                let rows_to_its_foot = ((texture.height - down) * face.scale).min(1e4);
                end = end.min(rows.start + 1 + fast_floor(rows_to_its_foot));
            }
            let source = TextureColumn { mip, across: face.across, start: down * texels_per_cell, step };
            add(self.strip, self.x, rows.start..end, source, light);
            rows.start = end;
        }
    }

    /// Covers the open rows above `bottom`.
    pub fn sky(&mut self, texture: TextureId, bottom: i32) {
        let camera = &self.scene.camera;
        let texture = &self.scene.assets.textures[texture];
        let mip = texture.mip(self.scene.world.now, 0.0);
        let step = texture.height * (1 << mip.width_bits) as f32 / SKY_DEPTH / camera.focal;
        let rows_down = SKY_TOP * camera.focal - camera.horizon + self.top as f32 + 0.5;
        let across = Bearing::along(self.ray).radians() / TAU;
        let source = TextureColumn { mip, across, start: rows_down * step, step };
        self.strip.slices.cover(
            self.x,
            self.top..bottom,
            source,
            SliceLight { shade: FULL_LIGHT as u8, pool: Pool::default() },
        );
    }
}
