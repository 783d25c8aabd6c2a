//! Putting sprites on the screen, far to near, clipped by whatever stands before them.

use std::ops::Range;

use glam::Vec2;

use super::Scene;
use super::billboards;
use super::camera::Camera;
use super::cast::{STRIP_WIDTH, Strip};
use crate::assets::{Bitmap, Sprite};

/// Anything nearer is drawn at the size that it has here, so nothing flashes huge or vanishes.
const NEAREST: f32 = 0.12;
/// A sprite is clipped as if this much nearer, since the body that it shows has depth.
const GIRTH: f32 = 0.22;
/// Creatures and things are lit a little above their surroundings, to stand out from them.
const LIFT: f32 = 0.16;

pub struct Projected<'a> {
    pub bitmap: &'a Bitmap,
    pub runs: Vec<Run>,
    pub rows: Range<usize>,
    pub top: f32,
    pub texels_per_pixel: f32,
    pub shade: u8,
}

/// Columns side by side that show the same column of a sprite, in the same rows.
pub struct Run {
    pub left: u16,
    pub right: u16,
    pub u: u16,
    pub top: u16,
    pub bottom: u16,
}

impl<'a> Projected<'a> {
    /// `sprite` with its anchor at a point of the screen, showing in the rows that `open` gives each column.
    pub fn new(
        camera: &Camera,
        sprite: &'a Sprite,
        anchor: Vec2,
        zoom: f32,
        shade: u8,
        open: impl Fn(usize) -> Range<i32>,
    ) -> Option<Self> {
        let bitmap = &sprite.bitmap;
        let corner = anchor + Vec2::new(sprite.left, sprite.top) * zoom;
        let pixels = |from: f32, texels: usize, most: i32| {
            let edge = |at: f32| (at + 0.5).clamp(0.0, most as f32) as usize;
            edge(from)..edge(from + texels as f32 * zoom)
        };
        let (across, rows) =
            (pixels(corner.x, bitmap.width, camera.width), pixels(corner.y, bitmap.height, camera.height));
        let mut runs: Vec<Run> = Vec::new();
        for x in across {
            let open = open(x);
            let (top, bottom) =
                (open.start.max(rows.start as i32) as u16, open.end.min(rows.end as i32) as u16);
            let (x, u) =
                (x as u16, (((x as f32 + 0.5 - corner.x) / zoom) as u16).min(bitmap.width as u16 - 1));
            match runs.last_mut() {
                Some(run) if zoom > 1.0 && (run.right, run.u, run.top, run.bottom) == (x, u, top, bottom) => {
                    run.right += 1
                }
                _ if top < bottom => runs.push(Run { left: x, right: x + 1, u, top, bottom }),
                _ => {}
            }
        }
        (!runs.is_empty()).then_some(Self {
            bitmap,
            runs,
            rows,
            top: corner.y,
            texels_per_pixel: zoom.recip(),
            shade,
        })
    }
}

pub(super) fn project<'a>(scene: &Scene<'a>, strips: &[Strip]) -> Vec<Projected<'a>> {
    let camera = &scene.camera;
    let mut sprites: Vec<(f32, Projected)> = Vec::new();
    billboards::visit(scene, &mut |billboard| {
        let offset = billboard.anchor - camera.eye;
        let depth = offset.truncate().dot(camera.ahead);
        let scale = camera.scale(depth.max(NEAREST));
        let anchor = Vec2::new(
            camera.width as f32 / 2.0 + camera.ahead.perp_dot(offset.truncate()) * scale,
            camera.horizon - offset.z * scale,
        );
        let open = |x: usize| {
            strips[x / STRIP_WIDTH]
                .opening(x % STRIP_WIDTH, depth - GIRTH)
                .map_or(0..0, |rows| rows.top..rows.bottom)
        };
        let shade = camera.dimming(depth).shade(scene.light.at(billboard.anchor.truncate()) * 0.9 + LIFT);
        let zoom = scale.min(camera.scale(billboard.largest_at)) / billboard.pixels_per_cell;
        let projected = Projected::new(camera, billboard.sprite, anchor, zoom, shade, open);
        sprites.extend(projected.map(|projected| (depth, projected)));
    });
    sprites.sort_by(|a, b| b.0.total_cmp(&a.0));
    sprites.into_iter().map(|(_, projected)| projected).collect()
}
