//! Everything that casting and painting read.

use glam::{Vec2, Vec3};

use super::aftermath::Aftermath;
use super::beam::Beam;
use super::brush::{Brush, Shading};
use super::camera::{Camera, RowView};
use super::dimming::brightened;
use super::lighting::FrameLight;
use crate::assets::Assets;
use crate::content::{Lamp, Plane};
use crate::world::{Viewer, World};

pub struct Scene<'a> {
    pub viewer: Viewer<'a>,
    pub world: &'a World,
    pub assets: &'a Assets,
    pub aftermath: &'a Aftermath,
    pub camera: Camera,
    pub light: FrameLight<'a>,
    pub beam: &'a Beam,
    /// Those that are on.
    pub lamps: &'a Plane<Option<Lamp>>,
    /// One for each row of the view.
    pub rows: &'a [RowView],
    /// Nothing shows beyond this depth. It is known once the view has been cast.
    pub furthest: f32,
    pub brush: Brush,
    /// One for each shade.
    pub shadings: &'a [Shading],
}

/// How a row of pixels lies across a level surface. All is in cells.
pub struct Line {
    pub depth: f32,
    pub start: Vec2,
    /// From one pixel to the next.
    pub step: Vec2,
    /// How much of the surface one pixel covers.
    pub footprint: f32,
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn shading(&self, shade: u8) -> &'a Shading {
        &self.shadings[usize::from(shade)]
    }

    /// That of one point of a surface, torch and all.
    pub fn shade_at(&self, at: Vec3, squareness: f32) -> u8 {
        let camera = &self.camera;
        let offset = (at - camera.eye).truncate();
        let depth = offset.dot(camera.ahead).max(0.0);
        let scale = camera.scale(depth);
        let x = camera.column(camera.ahead.perp_dot(offset), scale).clamp(0.0, camera.width as f32);
        let torchlight =
            self.beam.at(self.beam.on(depth, squareness), x as usize, camera.row(at.z, scale) as usize);
        brightened(camera.dimming(depth).shade(self.light.at(at.truncate())), torchlight)
    }

    /// That of row `y` from column `x` on, across a surface at `height`.
    #[inline(always)]
    pub fn line_across(&self, height: f32, y: usize, x: usize) -> Line {
        let camera = &self.camera;
        let row = &self.rows[y];
        let apart = (height - camera.eye.z).abs();
        let depth = apart * row.depth;
        let step = camera.ahead.perp() * (apart * row.spacing);
        let middle = camera.eye.truncate() + camera.ahead * depth;
        Line {
            depth,
            start: middle + step * camera.right_of_middle(x as f32),
            step,
            footprint: apart * row.footprint,
        }
    }
}
