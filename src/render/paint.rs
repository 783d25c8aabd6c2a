//! The second pass: filling a band of rows, few enough to stay in the processor's cache.

use super::Scene;
use super::cast::Strip;
use super::frame::Colours;
use super::spans::Span;
use super::sprites::Projected;
use super::walls::Slice;
use crate::assets::{Ink, SHADES};

pub const BAND_HEIGHT: usize = 32;
/// Light is worked out about this many times across a frame's height.
const LIGHT_SAMPLES: i32 = 64;

pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub index: usize,
    pub width: usize,
    pub colours: &'a Colours,
}

impl Band<'_> {
    pub(super) fn paint(mut self, scene: &Scene, strips: &[Strip], sprites: &[Projected]) {
        let texels = &scene.assets.textures.texels;
        for strip in strips {
            for span in &strip.spans.bands[self.index] {
                self.span(scene, span);
            }
            for slice in &strip.slices {
                self.slice(texels, slice);
            }
        }
        for sprite in sprites {
            self.sprite(sprite);
        }
    }

    fn top(&self) -> usize {
        self.index * BAND_HEIGHT
    }

    /// The part of `top..bottom` that is in this band.
    fn rows(&self, top: usize, bottom: usize) -> std::ops::Range<usize> {
        top.max(self.top())..bottom.min(self.top() + BAND_HEIGHT)
    }

    fn slice(&mut self, texels: &[Ink], slice: &Slice) {
        let rows = self.rows(slice.top.into(), slice.bottom.into());
        if rows.is_empty() {
            return;
        }
        let mask = (1 << slice.height_bits) - 1;
        let column = &texels[slice.offset as usize..][..=mask];
        let colours = &self.colours[usize::from(slice.shade) % SHADES];
        let mut v =
            slice.v.wrapping_add(slice.step.wrapping_mul((rows.start - usize::from(slice.top)) as u32));
        let mut index = (rows.start - self.top()) * self.width + usize::from(slice.x);
        for _ in rows {
            self.pixels[index] = colours[usize::from(column[(v >> 16) as usize & mask].0)];
            v = v.wrapping_add(slice.step);
            index += self.width;
        }
    }

    fn span(&mut self, scene: &Scene, span: &Span) {
        let camera = &scene.camera;
        let below_horizon = (f32::from(span.y) + 0.5 - camera.horizon).abs().max(0.25);
        let depth = (span.flat.height - camera.eye.z).abs() * camera.focal / below_horizon;
        let across = camera.ahead.perp() * depth / camera.focal;
        let start = camera.eye.truncate() + camera.ray(span.left.into()) * depth;
        // A floor is squashed far more from row to row than along one, so the size is chosen between the two.
        let footprint = depth / (camera.focal * below_horizon).sqrt().min(camera.focal);
        let mip = scene.assets.textures[span.flat.texture].mip(scene.world.now, footprint * 0.8);
        let mask = (1 << (mip.width_bits + mip.height_bits)) - 1;
        let texels = &scene.assets.textures.texels[mip.offset as usize..][..=mask];

        // Each coordinate fills 32 bits with one repeat of the texture, so overflow does the tiling.
        let fixed = |cells: f32, bits: u8| {
            (f64::from(cells) * (1_u64 << (32 + mip.width_bits - bits)) as f64) as i64 as u32
        };
        let (mut u, du) = (fixed(start.x, mip.width_bits), fixed(across.x, mip.width_bits));
        let (mut v, dv) = (fixed(start.y, mip.height_bits), fixed(across.y, mip.height_bits));
        let run = (camera.height / LIGHT_SAMPLES).max(4) as usize;
        let row = (usize::from(span.y) - self.top()) * self.width;
        let mut lit = start + across * (run.min(usize::from(span.right - span.left)) as f32 - 1.0) / 2.0;
        let last = start + across * f32::from(span.right - span.left - 1);
        let mut runs = self.pixels[row + usize::from(span.left)..row + usize::from(span.right)]
            .chunks_mut(run)
            .peekable();
        while let Some(pixels) = runs.next() {
            let spot = if runs.peek().is_some() {
                lit
            } else {
                lit.lerp(last, (1.0 - pixels.len() as f32 / run as f32).ceil())
            };
            let colours = &self.colours[usize::from(camera.shade(scene.light.at(spot), depth)) % SHADES];
            for pixel in pixels {
                let texel = (u64::from(u >> (32 - mip.width_bits.max(1))) << 32 | u64::from(v))
                    >> (32 - mip.height_bits);
                *pixel = colours[usize::from(texels[texel as usize & mask].0)];
                (u, v) = (u.wrapping_add(du), v.wrapping_add(dv));
            }
            lit += across * run as f32;
        }
    }

    fn sprite(&mut self, sprite: &Projected) {
        let colours = &self.colours[usize::from(sprite.shade) % SHADES];
        for y in self.rows(sprite.rows.start, sprite.rows.end) {
            let v = ((y as f32 + 0.5 - sprite.top) * sprite.texels_per_pixel) as usize;
            let inks = sprite.bitmap.row(v.min(sprite.bitmap.height - 1));
            let row = (y - self.top()) * self.width + sprite.left;
            for (pixel, column) in self.pixels[row..].iter_mut().zip(&sprite.columns) {
                let ink = inks[usize::from(column.u)];
                if ink != Ink::CLEAR && (column.top..column.bottom).contains(&(y as u16)) {
                    *pixel = colours[usize::from(ink.0)];
                }
            }
        }
    }
}
