//! Painting marks and shadows over the surfaces that they lie on.

use glam::Vec2;

use super::painter::{BandPainter, LARGE_FROM_ROWS};
use crate::assets::{Bitmap, FULL_LIGHT, Ink};
use crate::render::scene::brush::{Shading, fixed_spot};
use crate::render::scene::cast::{Span, Strip};
use crate::render::scene::context::Scene;
use crate::render::scene::decals::{Decals, FlatDecal, Pattern, WallDecal};
use crate::render::scene::fast_floor::fast_floor;
use crate::render::scene::tiling::STRIP_WIDTH;

const UNDER_SOOT: u8 = FULL_LIGHT as u8 * 2 / 5;
/// What is left of the light in the middle of a shadow.
const DEEPEST_SHADOW: f32 = 0.3;
const SAME_HEIGHT_WITHIN: f32 = 0.02;

impl BandPainter<'_> {
    #[inline(never)]
    pub(super) fn decals(&mut self, strips: &[Strip], decals: &Decals) {
        for decal in &decals.on_walls {
            if !self.own_rows(decal.rows.clone()).is_empty() {
                self.wall_decal(decal);
            }
        }
        let index = self.index;
        for decal in &decals.on_flats {
            let rows = self.own_rows(decal.rows.clone());
            if rows.is_empty() {
                continue;
            }
            // A span is just the pixels that show a flat, so nothing else is needed to clip by.
            let strips = &strips[decal.columns.start / STRIP_WIDTH..decal.columns.end.div_ceil(STRIP_WIDTH)];
            for span in strips.iter().flat_map(|strip| &strip.spans.bands[index]) {
                if rows.contains(&span.y.into())
                    && (span.flat.height() - decal.height).abs() < SAME_HEIGHT_WITHIN
                {
                    self.flat_decal(decal, span);
                }
            }
        }
    }

    fn wall_decal(&mut self, decal: &WallDecal) {
        let stain = Stain::new(self.scene, decal.shade);
        let bitmap = decal.bitmap;
        for column in &decal.columns {
            let rows = self.own_rows(column.rows.clone());
            if rows.is_empty() {
                continue;
            }
            let mut place = column.start + column.step * (rows.start - column.rows.start) as u32;
            for y in rows {
                let ink = bitmap.at(column.u, ((place >> 16) as usize).min(bitmap.height - 1));
                let pixel = &mut self.inks[(y - self.rows.start) * self.stride + column.x];
                *pixel = stain.over(*pixel, ink);
                place += column.step;
            }
        }
    }

    fn flat_decal(&mut self, decal: &FlatDecal, span: &Span) {
        let scene = self.scene;
        let y = usize::from(span.y);
        let left = usize::from(span.left).max(decal.columns.start);
        let right = usize::from(span.right).min(decal.columns.end);
        if left >= right {
            return;
        }
        let line = scene.line_across(decal.height, y, left);
        // From -1 to 1 across the decal.
        let start = (line.start - decal.centre) / decal.half_size;
        let step = line.step / decal.half_size;
        let pixels = &mut self.row(y)[left..right];
        // In a shadow or a large frame, a few pixels side by side are taken as one.
        match decal.pattern {
            Pattern::Shadow if scene.camera.height >= LARGE_FROM_ROWS => {
                shadow::<4>(scene, pixels, start, step)
            }
            Pattern::Shadow => shadow::<2>(scene, pixels, start, step),
            Pattern::Mark { bitmap, shade } if scene.camera.height >= LARGE_FROM_ROWS => {
                mark::<4>(Stain::new(scene, shade), bitmap, pixels, start, step);
            }
            Pattern::Mark { bitmap, shade } => {
                mark::<1>(Stain::new(scene, shade), bitmap, pixels, start, step)
            }
        }
    }
}

fn shadow<const GRAIN: usize>(scene: &Scene, pixels: &mut [Ink], start: Vec2, step: Vec2) {
    let step = step * GRAIN as f32;
    let parts = pixels.chunks_mut(GRAIN).zip((0..).map(|part: i32| start + step * part as f32));
    for (part, at) in parts.filter(|(_, at)| at.length_squared() < 1.0) {
        let left = DEEPEST_SHADOW + (1.0 - DEEPEST_SHADOW) * at.length_squared();
        let shading = scene.shading(fast_floor(left * FULL_LIGHT as f32) as u8);
        for pixel in part {
            *pixel = shading[usize::from(pixel.0)];
        }
    }
}

fn mark<const GRAIN: usize>(stain: Stain, bitmap: &Bitmap, pixels: &mut [Ink], start: Vec2, step: Vec2) {
    let half = Vec2::new(bitmap.width as f32, bitmap.height as f32) / 2.0;
    let mut place = fixed_spot((start + 1.0) * half);
    let step = fixed_spot(step * half * GRAIN as f32);
    for part in pixels.chunks_mut(GRAIN) {
        // What is before its first column or row has wrapped round to beyond its last.
        let [u, v] = (place >> 16_u32).as_usizevec2().to_array();
        if u < bitmap.width && v < bitmap.height {
            let ink = bitmap.at(u, v);
            part.iter_mut().for_each(|pixel| *pixel = stain.over(*pixel, ink));
        }
        place = place.wrapping_add(step);
    }
}

#[derive(Clone, Copy)]
struct Stain<'a> {
    lit: &'a Shading,
    sooted: &'a Shading,
}

impl<'a> Stain<'a> {
    fn new(scene: &Scene<'a>, shade: u8) -> Self {
        Self { lit: scene.shading(shade), sooted: scene.shading(UNDER_SOOT) }
    }

    /// What becomes of a pixel under one `ink` of a mark.
    #[inline(always)]
    fn over(self, pixel: Ink, ink: Ink) -> Ink {
        match ink {
            Ink::CLEAR => pixel,
            Ink::SOOT => self.sooted[usize::from(pixel.0)],
            _ => self.lit[usize::from(ink.0)],
        }
    }
}
