//! From a texture on part of a face to the strokes that paint it.

use std::ops::Range;

use crate::assets::TextureId;
use crate::render::scene::beam::Pool;
use crate::render::scene::brush::{Stroke, fixed_point};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::{Dimming, Light};
use crate::render::scene::fast_floor::{between, fast_floor};

/// In cells, for rounding.
const SPARE: f32 = 1e-4;

/// A face where one column's ray meets it.
pub struct FaceColumn {
    pub x: usize,
    pub open: Range<i32>,
    /// From 0 to 1, left to right.
    pub across: f32,
    pub scale: f32,
    pub cells_per_row: f32,
    pub pool: Pool,
    pub shade: u8,
    pub dimming: Dimming,
    pub light: Light,
}

/// A texture on part of a face. It repeats as it must.
pub struct Covering {
    pub heights: Range<f32>,
    pub texture: TextureId,
    /// The height of the texture's top edge.
    pub hung_from: f32,
}

/// There is one for each time that the texture repeats in each column.
#[inline(always)]
pub fn for_each_stroke(
    scene: &Scene,
    columns: &[FaceColumn],
    Covering { heights, texture, hung_from }: Covering,
    mut visit: impl FnMut(&FaceColumn, Range<usize>, Stroke),
) {
    let camera = &scene.camera;
    let textures = &scene.assets.textures;
    let texture = &textures[texture];
    let sizes = texture.sizes(scene.world.now);
    let repeats = heights.end > hung_from + SPARE || heights.start < hung_from - texture.height - SPARE;
    for column in columns {
        let mut top = camera.row(heights.end, column.scale).max(column.open.start);
        let bottom = camera.row(heights.start, column.scale).min(column.open.end);
        if top >= bottom {
            continue;
        }
        let mip = sizes.fitting(column.cells_per_row);
        let texels_per_cell = (1 << mip.width_bits) as f32;
        let across = fast_floor(between(column.across * texels_per_cell, 0.0, texels_per_cell - 1.0));
        let texels = textures.column(mip, across as u32);
        let step = fixed_point(column.cells_per_row * texels_per_cell);
        while top < bottom {
            let below_horizon = top as f32 + 0.5 - camera.horizon;
            let mut down = hung_from - camera.eye.z + below_horizon * column.cells_per_row;
            let mut end = bottom;
            if repeats {
                down = within_one_repeat(down, texture.height);
                let rows_to_its_foot = between((texture.height - down) * column.scale - 0.01, 0.0, 1e4);
                end = end.min(top + 1 + fast_floor(rows_to_its_foot));
            }
            let start = fixed_point(between(down, 0.0, texture.height) * texels_per_cell);
            visit(column, top as usize..end as usize, Stroke { texels, start, step });
            top = end;
        }
    }
}

/// What is only just short of a repeat is taken as its top, and not as the foot of the one before.
#[inline(always)]
fn within_one_repeat(down: f32, height: f32) -> f32 {
    let repeats = (down + SPARE) / height;
    let whole = repeats as i32 - i32::from(repeats < 0.0);
    down - whole as f32 * height
}
