//! A mark or a shadow on a floor or a ceiling.

use std::ops::Range;

use glam::{Vec2, Vec3};

use crate::assets::{Bitmap, Sprite};
use crate::render::scene::aftermath::Mark;
use crate::render::scene::beam::FLOOR_SQUARENESS;
use crate::render::scene::context::Scene;
use crate::render::scene::sprites::Shadow;

/// No floor nearer than this is ever in view.
const NEAREST: f32 = 0.05;

pub struct FlatDecal<'a> {
    pub centre: Vec2,
    pub height: f32,
    pub half_size: Vec2,
    pub pattern: Pattern<'a>,
    /// It is somewhere within these.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

#[derive(Clone, Copy)]
pub enum Pattern<'a> {
    Shadow,
    Mark { bitmap: &'a Bitmap, shade: u8 },
}

impl<'a> FlatDecal<'a> {
    pub fn of_a_shadow(scene: &Scene, shadow: &Shadow) -> Option<Self> {
        Self::new(scene, shadow.at, Vec2::splat(shadow.radius), Pattern::Shadow)
    }

    pub fn of_a_mark(scene: &Scene, mark: &Mark, sprite: &'a Sprite, texels_per_cell: f32) -> Option<Self> {
        let bitmap = &sprite.bitmap;
        let half_size = Vec2::new(bitmap.width as f32, bitmap.height as f32) / texels_per_cell / 2.0;
        Self::new(
            scene,
            mark.at,
            half_size,
            Pattern::Mark { bitmap, shade: scene.shade_at(mark.at, FLOOR_SQUARENESS) },
        )
    }

    fn new(scene: &Scene, at: Vec3, half_size: Vec2, pattern: Pattern<'a>) -> Option<Self> {
        let camera = &scene.camera;
        let offset = (at - camera.eye).truncate();
        let depth = offset.dot(camera.ahead);
        let aside = camera.ahead.perp_dot(offset);
        let radius = half_size.max_element();
        let scales = [depth - radius, depth + radius].map(|depth| camera.scale(depth.max(NEAREST)));
        let [near_row, far_row] = scales.map(|scale| camera.row(at.z, scale) as usize);
        let [near_left, far_left] = scales.map(|scale| camera.column(aside - radius, scale));
        let [near_right, far_right] = scales.map(|scale| camera.column(aside + radius, scale));
        let in_view = |x: f32| x.clamp(0.0, camera.width as f32) as usize;
        let left = in_view(near_left.min(far_left));
        let right = in_view(near_right.max(far_right) + 1.0);
        let rows = near_row.min(far_row)..near_row.max(far_row);
        let shows = !rows.is_empty() && left < right;
        shows.then_some(Self {
            centre: at.truncate(),
            height: at.z,
            half_size,
            pattern,
            rows,
            columns: left..right,
        })
    }
}
