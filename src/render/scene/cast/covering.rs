//! From a texture on part of a face to the strokes that paint it.

use std::ops::Range;

use crate::assets::TextureId;
use crate::render::scene::beam::Pool;
use crate::render::scene::brush::Stroke;
use crate::render::scene::context::Scene;

/// A length in 2^32nds of a cell.
pub type Fine = i64;

pub fn fine(cells: f32) -> Fine {
    (cells * (1_i64 << 32) as f32) as Fine
}

/// For rounding. It is about a ten-thousandth of a cell.
const SPARE: Fine = 430_000;

/// A face where one column's ray meets it.
pub struct FaceColumn {
    pub x: usize,
    pub open: Range<i32>,
    /// From left to right, in 65536ths.
    pub across: u16,
    pub scale: f32,
    pub cells_per_row: f32,
    /// The same, which is never nothing.
    pub fall_per_row: Fine,
    pub pool: Pool,
    /// For each [`Storey`].
    pub shades: [u8; 2],
}

#[derive(Clone, Copy)]
pub enum Storey {
    Lower,
    /// The top of a tall wall, which is dimmer.
    Upper,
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
    let height = fine(texture.height);
    let repeats = fine(heights.end - hung_from) > SPARE || fine(hung_from - heights.start) > height + SPARE;
    let eye_down = fine(hung_from - camera.eye.z);
    let first_row_in_256ths = ((0.5 - camera.horizon) * 256.0) as i64;
    for column in columns {
        let mut top = camera.row(heights.end, column.scale).max(column.open.start);
        let bottom = camera.row(heights.start, column.scale).min(column.open.end);
        if top >= bottom {
            continue;
        }
        let mip = sizes.fitting(column.cells_per_row);
        let in_texels = |length: Fine| (length >> (16 - mip.width_bits)) as u32;
        let texels = textures.column(mip, u32::from(column.across) >> (16 - mip.width_bits));
        let step = in_texels(column.fall_per_row);
        while top < bottom {
            let below_horizon = i64::from(top) * 256 + first_row_in_256ths;
            let mut down = eye_down + ((below_horizon * column.fall_per_row) >> 8);
            let mut end = bottom;
            if repeats {
                // What is only just short of a repeat is taken as its top, and not as the foot of the one before.
                down = (down + SPARE).rem_euclid(height) - SPARE;
                let more_rows = (height - 1 - down) / column.fall_per_row;
                end = i64::from(end).min(i64::from(top) + 1 + more_rows) as i32;
            }
            let start = in_texels(down.max(0).min(height));
            visit(column, top as usize..end as usize, Stroke { texels, start, step });
            top = end;
        }
    }
}
