//! An upright surface in the columns where it shows, and covering it with textures.

use std::ops::Range;

use glam::{UVec2, Vec2};

use super::covering::{Covering, FaceColumn, Storey, fine, for_each_stroke};
use super::segment::Segment;
use super::strip::Strip;
use super::veils::Veil;
use crate::assets::DIAGONAL;
use crate::content::Cell;
use crate::render::scene::beam::squareness;
use crate::render::scene::brush::{Brush, fixed_point, fixed_spot};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::brightened;
use crate::render::scene::fast_floor::{between, fast_floor};
use crate::space::{Lightmap, Reading};

/// Faces along one axis are dimmer, so that corners read in even light.
const SIDE_LIGHT: f32 = 0.86;
const SLANT_LIGHT: f32 = (1.0 + SIDE_LIGHT) / 2.0;
const UPPER_LIGHT: f32 = 0.9;
/// Working out the light is most of what a column costs, so those within this much of a cell share it.
const LIT_ALIKE_WITHIN: f32 = 0.125;
const MOST_LIT_ALIKE: f32 = 4.0;
/// Any more grates and panes behind these would hardly show, and are not drawn.
const MOST_SCREENS_DEEP: u32 = 16;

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
        let shares = [share, share * UPPER_LIGHT].map(|share| fast_floor(share * 256.0));
        let scales = segment.scales(camera);
        let normal = segment.through.normalize();
        // One width of texture spans a diagonal too, so that panels meet those of the walls at its ends.
        let rightward = segment.through.perp() / segment.through.length_squared();
        let within_reach = LIT_ALIKE_WITHIN * scales.fewest_columns_to_a_cell();
        let lit_alike = fast_floor(between(within_reach, 1.0, MOST_LIT_ALIKE)) as usize;
        strip.face_columns.clear();
        let mut group = columns.start..columns.start;
        while group.end < columns.end {
            group = group.end..columns.end.min(group.end + lit_alike);
            let middle = group.start.midpoint(group.end - 1);
            let ray = camera.ray(middle as i32 as f32);
            let depth = camera.focal / scales.at(middle);
            let shades = shades_at(scene, camera.eye.truncate() + ray * depth, depth, shares);
            let pool = scene.beam.on(depth, squareness(normal.dot(ray)));
            for x in group.clone() {
                let column = strip.openings[x];
                if column.is_covered() {
                    continue;
                }
                let scale = scales.at(x);
                let cells_per_row = scale.recip();
                let met_at = camera.ray(x as i32 as f32) * (camera.focal * cells_per_row);
                let across = 0.5 + (met_at - segment.middle).dot(rightward);
                strip.face_columns.push(FaceColumn {
                    x,
                    open: column.top..column.bottom,
                    across: fixed_point(between(across, 1e-5, 0.99999)) as u16,
                    scale,
                    cells_per_row,
                    fall_per_row: fine(cells_per_row).max(1),
                    pool: scene.beam.in_column(x, pool),
                    shades,
                });
            }
        }
        Self { scene, site, side, strip }
    }

    pub fn paint(&mut self, covering: Covering, storey: Storey) {
        if !covering.heights.is_empty() {
            self.scene.brush.hold(
                #[inline(always)]
                |brush| self.paint_with(brush, covering, storey),
            );
        }
    }

    #[inline(always)]
    fn paint_with(&mut self, brush: Brush, covering: Covering, storey: Storey) {
        let scene = self.scene;
        let walls = &mut self.strip.walls;
        for_each_stroke(
            scene,
            &self.strip.face_columns,
            covering,
            #[inline(always)]
            |column, rows, stroke| {
                let shade = column.shades[storey as usize];
                let line = walls.column(column.x, &rows);
                if column.pool.is_dark() {
                    return brush.stroke::<false>(line, rows, stroke, scene.shading(shade));
                }
                for (run, torchlight) in scene.beam.down(column.pool, column.x, rows.clone()) {
                    let stroke = stroke.after(run.start - rows.start);
                    brush.stroke::<false>(line, run, stroke, scene.shading(brightened(shade, torchlight)));
                }
            },
        );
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
                shade: column.shades[Storey::Lower as usize],
                pool: column.pool,
                offset: (scene.assets.textures.texels.len() - stroke.texels.len()) as u32,
                start: stroke.start,
                step: stroke.step,
            });
        });
    }
}

/// For each of some `shares` of the light at a spot, in 256ths.
#[inline(always)]
fn shades_at(scene: &Scene, spot: Vec2, depth: f32, [lower, upper]: [i32; 2]) -> [u8; 2] {
    let dimming = scene.camera.dimming(depth);
    let read = |map: &Lightmap| map.along(fixed_spot(spot), UVec2::ZERO).next();
    let white = read(scene.light.white);
    let red = scene.light.red.map_or(Reading::DARK, read);
    if red == Reading::DARK {
        let tone = dimming.white_tones();
        return [tone(white.scaled(lower)).white_shade(), tone(white.scaled(upper)).white_shade()];
    }
    let light = scene.light.of(white, red);
    [lower, upper].map(|share| dimming.shade(light.scaled(share as f32 / 256.0)))
}
