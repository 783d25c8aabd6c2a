//! Painting marks and shadows over the surfaces that they lie on.

use glam::Vec2;

use super::painter::BandPainter;
use crate::assets::{FULL_LIGHT, Ink};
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
                    && (span.flat.height - decal.height).abs() < SAME_HEIGHT_WITHIN
                {
                    self.flat_decal(decal, span);
                }
            }
        }
    }

    fn wall_decal(&mut self, decal: &WallDecal) {
        let scene = self.scene;
        let bitmap = decal.bitmap;
        for column in &decal.columns {
            for y in self.own_rows(column.rows.clone()) {
                let v = (y as f32 + 0.5 - column.top) * column.texels_per_pixel;
                let ink = bitmap.at(column.u, (fast_floor(v.max(0.0)) as usize).min(bitmap.height - 1));
                let pixel = &mut self.row(y)[column.x];
                stain(std::slice::from_mut(pixel), ink, decal.shade, scene);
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
        let is_a_shadow = matches!(decal.pattern, Pattern::Shadow);
        let grain = (scene.camera.height as usize / 256).max(if is_a_shadow { 2 } else { 1 });
        let parts = pixels
            .chunks_mut(grain)
            .zip(std::iter::successors(Some(start), |&at| Some(at + step * grain as f32)));
        match decal.pattern {
            Pattern::Shadow => {
                for (part, at) in parts.filter(|(_, at)| at.length_squared() < 1.0) {
                    let left = DEEPEST_SHADOW + (1.0 - DEEPEST_SHADOW) * at.length_squared();
                    let shade = fast_floor(left * FULL_LIGHT as f32) as u8;
                    part.fill(scene.shading(shade)[usize::from(part[0].0)]);
                }
            }
            Pattern::Mark { bitmap, shade } => {
                let half = Vec2::new(bitmap.width as f32, bitmap.height as f32) / 2.0;
                for (part, at) in parts.filter(|(_, at)| at.abs().max_element() < 0.99) {
                    let texel = (at + 1.0) * half;
                    let u = (fast_floor(texel.x) as usize).min(bitmap.width - 1);
                    let v = (fast_floor(texel.y) as usize).min(bitmap.height - 1);
                    stain(part, bitmap.at(u, v), shade, scene);
                }
            }
        }
    }
}

#[inline(always)]
fn stain(pixels: &mut [Ink], ink: Ink, shade: u8, scene: &Scene) {
    if ink == Ink::SOOT {
        pixels.fill(scene.shading(UNDER_SOOT)[usize::from(pixels[0].0)]);
    } else if ink != Ink::CLEAR {
        pixels.fill(scene.shading(shade)[usize::from(ink.0)]);
    }
}
