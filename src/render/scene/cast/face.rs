//! An upright surface in the columns where it shows, and covering it with textures.

use std::ops::Range;

use super::segment::Segment;
use super::strip::Strip;
use super::veils::Veil;
use crate::assets::{DIAGONAL, TextureId};
use crate::content::Cell;
use crate::render::scene::beam::{Pool, squareness};
use crate::render::scene::brush::{Stroke, fixed_point};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::{Dimming, Light, brightened};
use crate::render::scene::fast_floor::{between, fast_floor};

/// Faces along one axis are dimmer, so that corners read in even light.
const SIDE_LIGHT: f32 = 0.86;
const SLANT_LIGHT: f32 = (1.0 + SIDE_LIGHT) / 2.0;
/// Any more grates and panes behind these would hardly show, and are not drawn.
const MOST_SCREENS_DEEP: u32 = 16;
/// In cells, for rounding.
const SPARE: f32 = 1e-4;

#[derive(Clone, Copy)]
pub struct Site {
    /// The cell that it is seen from.
    pub cell: Cell,
    /// The cell whose ground is in front of it.
    pub room: Cell,
    pub behind: Cell,
}

impl Site {
    pub fn within(cell: Cell) -> Self {
        Self { cell, room: cell, behind: cell }
    }
}

pub struct Face<'a> {
    pub scene: &'a Scene<'a>,
    pub site: Site,
    /// Which of [`Cell::SIDES`] it is on, or else [`DIAGONAL`].
    pub side: usize,
    strip: &'a mut Strip,
}

pub struct FaceColumn {
    x: usize,
    open: Range<i32>,
    /// From 0 to 1, left to right.
    across: f32,
    scale: f32,
    cells_per_row: f32,
    pool: Pool,
    shade: u8,
    dimming: Dimming,
    light: Light,
}

/// A texture on part of a face. It repeats as it must.
#[derive(Clone)]
pub struct Covering {
    pub heights: Range<f32>,
    pub texture: TextureId,
    /// The height of the texture's top edge.
    pub hung_from: f32,
}

impl<'a> Face<'a> {
    pub fn new(
        scene: &'a Scene<'a>,
        strip: &'a mut Strip,
        site: Site,
        segment: Segment,
        columns: Range<usize>,
    ) -> Self {
        let camera = &scene.camera;
        let side = segment.side();
        let share = match side {
            DIAGONAL => SLANT_LIGHT,
            1 | 3 => SIDE_LIGHT,
            _ => 1.0,
        };
        let scales = segment.scales(camera);
        let normal = segment.through.normalize();
        // One width of texture spans a diagonal too, so that panels meet those of the walls at its ends.
        let rightward = segment.through.perp() / segment.through.length_squared();
        strip.face_columns.clear();
        for x in columns {
            let column = strip.openings[x];
            if column.is_covered() {
                continue;
            }
            let ray = camera.ray(x as i32 as f32);
            let scale = scales.at(x);
            let cells_per_row = scale.recip();
            let depth = camera.focal * cells_per_row;
            let dimming = camera.dimming(depth);
            let light = scene.light.at(camera.eye.truncate() + ray * depth).scaled(share);
            strip.face_columns.push(FaceColumn {
                x,
                open: column.top..column.bottom,
                across: 0.5 + (ray * depth - segment.middle).dot(rightward),
                scale,
                cells_per_row,
                pool: scene.beam.in_column(x, depth, squareness(normal.dot(ray))),
                shade: dimming.shade(light),
                dimming,
                light,
            });
        }
        Self { scene, site, side, strip }
    }

    /// With a `share` of its light.
    pub fn paint(&mut self, covering: Covering, share: f32) {
        let scene = self.scene;
        let walls = &mut self.strip.walls;
        for_each_stroke(scene, &self.strip.face_columns, covering, |column, rows, stroke| {
            let shade =
                if share == 1.0 { column.shade } else { column.dimming.shade(column.light.scaled(share)) };
            let line = walls.column(column.x);
            if column.pool.is_dark() {
                return scene.brush.stroke::<false>(line, rows, stroke, scene.shading(shade));
            }
            for (run, torchlight) in scene.beam.down(column.pool, column.x, rows.clone()) {
                let stroke = stroke.after(run.start - rows.start);
                scene.brush.stroke::<false>(line, run, stroke, scene.shading(brightened(shade, torchlight)));
            }
        });
    }

    /// For a texture with holes, which is painted later.
    pub fn veil(&mut self, covering: Covering) {
        let Strip { openings, veils, face_columns, .. } = &mut *self.strip;
        face_columns.retain(|column| {
            openings[column.x].screens += 1;
            openings[column.x].screens <= MOST_SCREENS_DEEP
        });
        let scene = self.scene;
        for_each_stroke(scene, face_columns, covering, |column, rows, stroke| {
            veils.push(Veil {
                depth: scene.camera.focal * column.cells_per_row,
                x: column.x as u16,
                rows: rows.start as u16..rows.end as u16,
                shade: column.shade,
                pool: column.pool,
                offset: (scene.assets.textures.texels.len() - stroke.texels.len()) as u32,
                start: stroke.start,
                step: stroke.step,
            });
        });
    }
}

/// There is one for each time that the texture repeats in each column.
#[inline(always)]
fn for_each_stroke(
    scene: &Scene,
    columns: &[FaceColumn],
    Covering { heights, texture, hung_from }: Covering,
    mut visit: impl FnMut(&FaceColumn, Range<usize>, Stroke),
) {
    if heights.is_empty() {
        return;
    }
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
