//! The sprites of one frame, clipped for the painter.

use std::mem;
use std::ops::Range;

use glam::Vec2;

use crate::assets::Sprite;
use crate::render::scene::beam::Pool;
use crate::render::scene::brush::{Stroke, fixed_point};
use crate::render::scene::camera::Camera;

/// Where and how a sprite is to be shown.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub sprite: &'a Sprite,
    /// The point of the screen that it stands on.
    pub anchor: Vec2,
    pub depth: f32,
    /// Pixels for each texel.
    pub zoom: f32,
    pub shade: u8,
    pub pool: Pool,
}

pub struct ScreenSprite<'a> {
    pub rows: Range<usize>,
    /// Its first column that is on the screen.
    pub left: usize,
    pub shade: u8,
    pub pool: Pool,
    pub depth: f32,
    sprite: &'a Sprite,
    top: f32,
    texels_per_pixel: f32,
    /// Of a stroke along any of its rows, from `left`.
    start: u32,
    step: u32,
    /// Which of the list's groups are its own.
    groups: Range<usize>,
}

impl ScreenSprite<'_> {
    /// The stroke for a row of the screen, and the columns between the first that it draws in and the last.
    #[inline(always)]
    pub fn row(&self, y: usize) -> (Stroke<'_>, Range<usize>) {
        let Self { sprite, start, step, .. } = *self;
        let bitmap = &sprite.bitmap;
        let v = (((y as f32 + 0.5 - self.top) * self.texels_per_pixel) as usize).min(bitmap.height - 1);
        let first_showing =
            |u: u16| self.left + (u32::from(u) << 16).saturating_sub(start).div_ceil(step) as usize;
        let drawn = &sprite.drawn_in_each_row()[v];
        let stroke = Stroke { texels: &bitmap.inks[v * bitmap.width..], start, step };
        (stroke, first_showing(drawn.start)..first_showing(drawn.end))
    }
}

/// Columns side by side in which the same rows of a sprite show.
pub struct ColumnGroup {
    pub columns: Range<u16>,
    pub rows: Range<u16>,
}

/// In the order of painting.
pub struct SpriteList<'a> {
    sprites: Vec<ScreenSprite<'a>>,
    groups: &'a mut Vec<ColumnGroup>,
}

impl<'a> SpriteList<'a> {
    /// An empty list, which keeps its groups in `groups`.
    pub fn new(groups: &'a mut Vec<ColumnGroup>) -> Self {
        groups.clear();
        Self { sprites: Vec::new(), groups }
    }

    /// Adds as much of a sprite as is in the rows that `open_rows` gives for each column, and says whether any is.
    pub fn add(
        &mut self,
        camera: &Camera,
        placement: Placement<'a>,
        open_rows: impl Fn(usize) -> Range<i32>,
    ) -> bool {
        let Placement { sprite, anchor, depth, zoom, shade, pool } = placement;
        let (sprite, zoom) = sprite.for_zoom(zoom);
        let bitmap = &sprite.bitmap;
        let corner = anchor + Vec2::new(sprite.left, sprite.top) * zoom;
        let rows = pixels_covered(corner.y, bitmap.height as f32 * zoom, camera.height);
        let columns = pixels_covered(corner.x, bitmap.width as f32 * zoom, camera.width);
        let first = self.groups.len();
        let mut group = ColumnGroup { columns: 0..0, rows: 0..0 };
        for x in columns.clone() {
            let open = open_rows(x);
            let x = x as u16;
            let rows = open.start.max(rows.start as i32) as u16..open.end.min(rows.end as i32) as u16;
            if group.rows != rows {
                self.keep(mem::replace(&mut group, ColumnGroup { columns: x..x, rows }));
            }
            group.columns.end = x + 1;
        }
        self.keep(group);
        let groups = first..self.groups.len();
        let shows = !groups.is_empty();
        if shows {
            let texels_per_pixel = zoom.recip();
            self.sprites.push(ScreenSprite {
                rows,
                left: columns.start,
                shade,
                pool,
                depth,
                sprite,
                top: corner.y,
                texels_per_pixel,
                start: fixed_point((columns.start as f32 + 0.5 - corner.x).max(0.0) * texels_per_pixel),
                step: fixed_point(texels_per_pixel.min(1e4)).max(1),
                groups,
            });
        }
        shows
    }

    fn keep(&mut self, group: ColumnGroup) {
        if !group.rows.is_empty() {
            self.groups.push(group);
        }
    }

    pub fn sort_far_to_near(&mut self) {
        self.sprites.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ScreenSprite<'a>, &[ColumnGroup])> {
        self.sprites.iter().map(|sprite| (sprite, &self.groups[sprite.groups.clone()]))
    }
}

/// Of `count` pixels in a line, those whose middles are in the `length` after `start`.
fn pixels_covered(start: f32, length: f32, count: i32) -> Range<usize> {
    let edge = |at: f32| (at + 0.5).clamp(0.0, count as f32) as usize;
    edge(start)..edge(start + length)
}
