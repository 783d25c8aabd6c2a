//! The sprites of one frame, cut into columns for the painter.

use std::ops::Range;

use glam::Vec2;

use crate::assets::{Ink, Sprite};
use crate::render::scene::beam::Pool;
use crate::render::scene::camera::Camera;

/// With fewer columns than this, finding the drawn part of a row costs more than it saves.
const TRIMMED_FROM: usize = 32;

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
    pub texels_per_pixel: f32,
    /// And none of it is hidden, as with the weapon in a frame of the usual size.
    pub is_pixel_for_pixel: bool,
    pub shade: u8,
    pub pool: Pool,
    pub depth: f32,
    sprite: &'a Sprite,
    top: f32,
    /// Which of the list's groups are its own.
    columns: Range<usize>,
}

impl ScreenSprite<'_> {
    /// The row of its picture that falls in a row of the screen, and those of its `columns` that the row is drawn in.
    #[inline(always)]
    pub fn row<'c>(&self, y: usize, columns: &'c [ColumnGroup]) -> (&[Ink], &'c [ColumnGroup]) {
        let bitmap = &self.sprite.bitmap;
        let v = (((y as f32 + 0.5 - self.top) * self.texels_per_pixel) as usize).min(bitmap.height - 1);
        if columns.len() < TRIMMED_FROM {
            return (bitmap.row(v), columns);
        }
        let drawn = &self.sprite.drawn_in_each_row()[v];
        let place_of = |u: u16| {
            if self.is_pixel_for_pixel {
                usize::from(u.saturating_sub(columns[0].u)).min(columns.len())
            } else {
                columns.partition_point(|group| group.u < u)
            }
        };
        (bitmap.row(v), &columns[place_of(drawn.start)..place_of(drawn.end)])
    }
}

/// Columns side by side that show column `u` of a sprite, in the same rows.
pub struct ColumnGroup {
    pub left: u16,
    pub right: u16,
    pub u: u16,
    pub top: u16,
    pub bottom: u16,
}

impl ColumnGroup {
    fn goes_on_into(&self, next: &Self) -> bool {
        self.right == next.left && self.u == next.u && self.top == next.top && self.bottom == next.bottom
    }
}

/// In the order of painting.
pub struct SpriteList<'a> {
    sprites: Vec<ScreenSprite<'a>>,
    columns: &'a mut Vec<ColumnGroup>,
}

impl<'a> SpriteList<'a> {
    /// An empty list, which keeps its columns in `columns`.
    pub fn new(columns: &'a mut Vec<ColumnGroup>) -> Self {
        columns.clear();
        Self { sprites: Vec::new(), columns }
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
        let first = self.columns.len();
        for x in pixels_covered(corner.x, bitmap.width as f32 * zoom, camera.width) {
            let open = open_rows(x);
            let u = ((x as f32 + 0.5 - corner.x) / zoom) as u16;
            let column = ColumnGroup {
                left: x as u16,
                right: x as u16 + 1,
                u: u.min(bitmap.width as u16 - 1),
                top: open.start.max(rows.start as i32) as u16,
                bottom: open.end.min(rows.end as i32) as u16,
            };
            if column.top >= column.bottom {
                continue;
            }
            match self.columns[first..].last_mut() {
                Some(group) if zoom > 1.0 && group.goes_on_into(&column) => group.right += 1,
                _ => self.columns.push(column),
            }
        }
        let columns = first..self.columns.len();
        let shows = !columns.is_empty();
        if shows {
            let texels_per_pixel = zoom.recip();
            let is_whole = |pair: &[ColumnGroup]| pair[0].right == pair[1].left && pair[0].u + 1 == pair[1].u;
            let own = &self.columns[columns.clone()];
            let is_pixel_for_pixel = zoom == 1.0
                && own.windows(2).all(is_whole)
                && own.iter().all(|group| (group.top.into()..group.bottom.into()) == rows);
            self.sprites.push(ScreenSprite {
                rows,
                texels_per_pixel,
                is_pixel_for_pixel,
                shade,
                pool,
                sprite,
                top: corner.y,
                depth,
                columns,
            });
        }
        shows
    }

    pub fn sort_far_to_near(&mut self) {
        self.sprites.sort_by(|a, b| b.depth.total_cmp(&a.depth));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&ScreenSprite<'a>, &[ColumnGroup])> {
        self.sprites.iter().map(|sprite| (sprite, &self.columns[sprite.columns.clone()]))
    }
}

/// Of `count` pixels in a line, those whose middles are in the `length` after `start`.
fn pixels_covered(start: f32, length: f32, count: i32) -> Range<usize> {
    let edge = |at: f32| (at + 0.5).clamp(0.0, count as f32) as usize;
    edge(start)..edge(start + length)
}
