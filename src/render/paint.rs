//! The second pass: filling a band of rows, few enough to stay in the processor's cache.

use glam::Vec2;

use super::Scene;
use super::cast::Strip;
use super::frame::Colours;
use super::spans::Span;
use super::sprites::Projected;
use super::walls::Slice;
use crate::assets::{Ink, Mip, SHADES};

pub const BAND_HEIGHT: usize = 64;
/// A frame this tall does not fit in the cache, and its floors take their light every 16 pixels, not every 8.
const LARGE_FROM_ROWS: i32 = 700;

/// A walk in a straight line across a texture that repeats.
struct Weave<'a> {
    texels: &'a [Ink; 1 << 16],
    /// Both coordinates, in fixed point: the column in the upper half, and the row in the lower.
    place: u64,
    step: u64,
    /// The whole texels of each, and the multiplier that brings them side by side into the top 16 bits.
    mask: u64,
    fold: u64,
}

impl<'a> Weave<'a> {
    #[inline(always)]
    fn new(mip: Mip, texels: &'a [Ink; 1 << 16], start: Vec2, step: Vec2) -> Self {
        let (columns, rows) = (u32::from(mip.width_bits), u32::from(mip.height_bits));
        let scale =
            Vec2::new((1_u64 << (16 + columns + rows)) as f32, (1_u64 << (32 + columns - rows)) as f32);
        let fixed = |cells: Vec2| {
            ((cells.x * scale.x) as i64 as u64) << 32 | u64::from((cells.y * scale.y) as i64 as u32)
        };
        let mask = ((1 << columns) - 1) << (48 + rows) | ((1 << rows) - 1) << (32 - rows);
        Self { texels, place: fixed(start), step: fixed(step), mask, fold: 1 + (1 << (16 + rows)) }
    }

    #[inline(always)]
    fn paint(&mut self, pixels: &mut [u32], colours: &[u32; 256]) {
        for pixel in pixels {
            let texel = (self.place & self.mask).wrapping_mul(self.fold) >> 48;
            *pixel = colours[usize::from(self.texels[texel as usize].0)];
            self.place = self.place.wrapping_add(self.step);
        }
    }
}

pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub index: usize,
    pub width: usize,
    pub colours: &'a Colours,
}

impl Band<'_> {
    pub(super) fn paint(mut self, scene: &Scene, strips: &[Strip], sprites: &[Projected]) {
        // Clearing it in one sweep brings it into the cache far faster than painting down its columns would.
        if scene.camera.height >= LARGE_FROM_ROWS {
            self.pixels.fill(0);
        }
        let (index, texels) = (self.index, &scene.assets.textures.texels);
        for slice in strips.iter().flat_map(|strip| &strip.slices[index]) {
            match slice.width {
                1 => self.slice::<1>(texels, slice),
                2 => self.slice::<2>(texels, slice),
                3 => self.slice::<3>(texels, slice),
                _ => self.slice::<4>(texels, slice),
            }
        }
        for span in strips.iter().flat_map(|strip| &strip.spans.bands[index]) {
            if scene.camera.height < LARGE_FROM_ROWS {
                self.span::<8>(scene, span);
            } else {
                self.span::<16>(scene, span);
            }
        }
        for sprite in sprites {
            self.sprite(sprite);
        }
    }

    #[inline(always)]
    fn slice<const WIDTH: usize>(&mut self, texels: &[Ink], slice: &Slice) {
        let mask = (1 << slice.height_bits) - 1;
        let column = &texels[slice.offset as usize..][..=mask];
        let colours = &self.colours[usize::from(slice.shade) % SHADES];
        let (stride, step, mut v) = (self.width, slice.step, slice.v);
        let pixels = &mut self.pixels[..usize::from(slice.bottom) * stride];
        let mut at = usize::from(slice.top) * stride + usize::from(slice.x);
        while let Some(run) = pixels.get_mut(at..at + WIDTH) {
            run.copy_from_slice(&[colours[usize::from(column[(v >> 16) as usize & mask].0)]; WIDTH]);
            (at, v) = (at + stride, v.wrapping_add(step));
        }
    }

    /// Paints a floor or ceiling in runs of `RUN` pixels, each under one light.
    #[inline(never)]
    fn span<const RUN: usize>(&mut self, scene: &Scene, span: &Span) {
        let (camera, textures) = (&scene.camera, &scene.assets.textures);
        let row = &scene.rows[usize::from(span.y)];
        let height = (span.flat.height - camera.eye.z).abs();
        let (depth, across) = (height * row.depth, camera.ahead.perp() * (height * row.spacing));
        let start = camera.eye.truncate()
            + camera.ahead * depth
            + across * (f32::from(span.left) + 0.5 - camera.width as f32 / 2.0);
        let (mip, texels) = textures.flat(span.flat.texture, scene.world.now, height * row.footprint);

        let mut weave = Weave::new(mip, texels, start, across);
        let (dimming, mut light) = (camera.dimming(depth), scene.light.along(start, across));
        let colours = |light: f32| &self.colours[usize::from(dimming.shade(light)) % SHADES];
        let row = &mut self.pixels[usize::from(span.y) % BAND_HEIGHT * self.width..];
        let (runs, rest) = row[span.left.into()..span.right.into()].as_chunks_mut::<RUN>();
        for run in runs {
            weave.paint(run, colours(light.next(RUN)));
        }
        if !rest.is_empty() {
            weave.paint(rest, colours(light.next(rest.len())));
        }
    }

    #[inline(never)]
    fn sprite(&mut self, sprite: &Projected) {
        let (colours, top) = (&self.colours[usize::from(sprite.shade) % SHADES], self.index * BAND_HEIGHT);
        for y in sprite.rows.start.max(top)..sprite.rows.end.min(top + BAND_HEIGHT) {
            let v = ((y as f32 + 0.5 - sprite.top) * sprite.texels_per_pixel) as usize;
            let inks = sprite.bitmap.row(v.min(sprite.bitmap.height - 1));
            let pixels = &mut self.pixels[(y - top) * self.width..];
            if sprite.texels_per_pixel >= 1.0 {
                // Each run is one pixel, and choosing without a branch is quicker at a ragged edge.
                for run in &sprite.runs {
                    let (ink, pixel) = (inks[usize::from(run.u)], &mut pixels[usize::from(run.left)]);
                    let shows = (ink != Ink::CLEAR) & (run.top <= y as u16) & ((y as u16) < run.bottom);
                    *pixel = std::hint::select_unpredictable(shows, colours[usize::from(ink.0)], *pixel);
                }
                continue;
            }
            for run in &sprite.runs {
                let ink = inks[usize::from(run.u)];
                if ink != Ink::CLEAR && (run.top..run.bottom).contains(&(y as u16)) {
                    pixels[run.left.into()..run.right.into()].fill(colours[usize::from(ink.0)]);
                }
            }
        }
    }
}
