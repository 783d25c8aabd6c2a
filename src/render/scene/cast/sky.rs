//! The sky, which turns with the view and never comes nearer.

use std::f32::consts::TAU;
use std::ops::Range;

use super::wall_inks::WallInks;
use crate::assets::{FULL_LIGHT, TextureId};
use crate::content::Bearing;
use crate::render::scene::brush::{Stroke, fixed_point};
use crate::render::scene::context::Scene;

/// Its picture reaches from this slope above the horizon to a little below it. Its top row goes on above that.
const TOP: f32 = 1.4;
const DEPTH: f32 = 1.5;

#[inline(never)]
pub fn paint(scene: &Scene, walls: &mut WallInks, x: usize, rows: Range<i32>, texture: TextureId) {
    let camera = &scene.camera;
    let textures = &scene.assets.textures;
    let mip = textures[texture].sizes(scene.world.now).fitting(0.0);
    let width = 1 << mip.width_bits;
    let height = textures[texture].height * width as f32;
    let turns = Bearing::along(camera.ray(x as f32)).radians() / TAU;
    let texels = textures.column(mip, ((turns * width as f32) as u32).min(width - 1));
    let step = height / DEPTH / camera.focal;

    let mut rows = rows.start as usize..rows.end as usize;
    while !rows.is_empty() {
        let rows_down = TOP * camera.focal - camera.horizon + rows.start as f32 + 0.5;
        let (start, step, length) = if rows_down < 0.0 {
            (0.0, 0.0, -rows_down)
        } else {
            let start = (rows_down * step) % height;
            (start, step, (height - start) / step)
        };
        let end = rows.end.min(rows.start + 1 + length as usize);
        let stroke = Stroke { texels, start: fixed_point(start), step: fixed_point(step) };
        let shading = scene.shading(FULL_LIGHT as u8);
        scene.brush.hold(
            #[inline(always)]
            |brush| brush.stroke::<false>(walls.column(x, &rows), rows.start..end, stroke, shading),
        );
        rows.start = end;
    }
}
