//! Painting one band of rows.

use super::texel_stepper::TexelStepper;
use crate::assets::Ink;
use crate::render::frame::Colours;
use crate::render::scene::cast::{Slice, Span, Strip, Veil};
use crate::render::scene::context::Scene;
use crate::render::scene::sprites::{ColumnGroup, ScreenSprite, SpriteList};
use crate::render::scene::tiling::BAND_HEIGHT;

/// A frame this tall does not fit in the cache, and its floors take their light every 16 pixels, not every 8.
const LARGE_FROM_ROWS: i32 = 700;

pub struct BandPainter<'a> {
    pub pixels: &'a mut [u32],
    /// Which band it is, from the top.
    pub index: usize,
    pub width: usize,
    pub colours: &'a Colours,
}

impl BandPainter<'_> {
    /// `veils` and `sprites` each run from far to near.
    pub fn paint(mut self, scene: &Scene, strips: &[Strip], mut veils: &[Veil], sprites: &SpriteList) {
        let is_large = scene.camera.height >= LARGE_FROM_ROWS;
        // Clearing it in one sweep brings it into the cache far faster than painting down its columns would.
        if is_large {
            self.pixels.fill(0);
        }
        let index = self.index;
        let texels = &scene.assets.textures.texels;
        for slice in strips.iter().flat_map(|strip| &strip.slices.bands[index]) {
            match slice.width {
                1 => self.slice::<1>(texels, slice),
                2 => self.slice::<2>(texels, slice),
                3 => self.slice::<3>(texels, slice),
                _ => self.slice::<4>(texels, slice),
            }
        }
        for span in strips.iter().flat_map(|strip| &strip.spans.bands[index]) {
            if is_large {
                self.span::<16>(scene, span);
            } else {
                self.span::<8>(scene, span);
            }
        }
        for (sprite, columns) in sprites.iter() {
            let (behind, in_front) = veils.split_at(veils.partition_point(|veil| veil.depth > sprite.depth));
            self.veils(texels, behind);
            self.sprite(sprite, columns);
            veils = in_front;
        }
        self.veils(texels, veils);
    }

    fn veils(&mut self, texels: &[Ink], veils: &[Veil]) {
        let band_top = self.index * BAND_HEIGHT;
        for veil in veils {
            let first = usize::from(veil.top).max(band_top);
            let end = usize::from(veil.bottom).min(band_top + BAND_HEIGHT);
            if first >= end {
                continue;
            }
            let mask = (1 << veil.height_bits) - 1;
            let column = &texels[veil.offset as usize..][..=mask];
            let colours = self.colours.at_shade(veil.shade);
            let rows_above = (first - usize::from(veil.top)) as u32;
            let mut v = veil.v.wrapping_add(veil.step.wrapping_mul(rows_above));
            for y in first..end {
                let ink = column[(v >> 16) as usize & mask];
                if ink != Ink::CLEAR {
                    self.pixels[(y - band_top) * self.width + usize::from(veil.x)] =
                        colours[usize::from(ink.0)];
                }
                v = v.wrapping_add(veil.step);
            }
        }
    }

    #[inline(always)]
    fn slice<const WIDTH: usize>(&mut self, texels: &[Ink], slice: &Slice) {
        let mask = (1 << slice.height_bits) - 1;
        let column = &texels[slice.offset as usize..][..=mask];
        let colours = self.colours.at_shade(slice.shade);
        let stride = self.width;
        let step = slice.step;
        let pixels = &mut self.pixels[..usize::from(slice.bottom) * stride];
        let mut at = usize::from(slice.top) * stride + usize::from(slice.x);
        let mut v = slice.v;
        while let Some(run) = pixels.get_mut(at..at + WIDTH) {
            let ink = column[(v >> 16) as usize & mask];
            run.copy_from_slice(&[colours[usize::from(ink.0)]; WIDTH]);
            at += stride;
            v = v.wrapping_add(step);
        }
    }

    /// Paints a floor or ceiling in runs of `RUN` pixels, each under one light.
    #[inline(never)]
    fn span<const RUN: usize>(&mut self, scene: &Scene, span: &Span) {
        let camera = &scene.camera;
        let row = &scene.rows[usize::from(span.y)];
        let height = (span.flat.height - camera.eye.z).abs();
        let depth = height * row.depth;
        let step = camera.ahead.perp() * (height * row.spacing);
        let middle = camera.eye.truncate() + camera.ahead * depth;
        let start = middle + step * camera.right_of_middle(span.left.into());

        let textures = &scene.assets.textures;
        let (mip, texels) = textures.flat(span.flat.texture, scene.world.now, height * row.footprint);
        let mut stepper = TexelStepper::new(mip, texels, start, step);
        let mut light = scene.light.along(start, step);
        let dimming = camera.dimming(depth);
        let colours_under = |light: f32| self.colours.at_shade(dimming.shade(light));

        let pixels = &mut self.pixels[usize::from(span.y) % BAND_HEIGHT * self.width..];
        let (runs, rest) = pixels[span.left.into()..span.right.into()].as_chunks_mut::<RUN>();
        for run in runs {
            stepper.paint(run, colours_under(light.next(RUN)));
        }
        if !rest.is_empty() {
            stepper.paint(rest, colours_under(light.next(rest.len())));
        }
    }

    #[inline(never)]
    fn sprite(&mut self, sprite: &ScreenSprite, columns: &[ColumnGroup]) {
        let colours = self.colours.at_shade(sprite.shade);
        let top = self.index * BAND_HEIGHT;
        for y in sprite.rows.start.max(top)..sprite.rows.end.min(top + BAND_HEIGHT) {
            let inks = sprite.inks_in_row(y);
            let pixels = &mut self.pixels[(y - top) * self.width..];
            if sprite.texels_per_pixel >= 1.0 {
                shrunken_row(pixels, y as u16, columns, inks, colours);
            } else {
                enlarged_row(pixels, y as u16, columns, inks, colours);
            }
        }
    }
}

/// Each group is one pixel, and choosing without a branch is quicker at a ragged edge.
#[inline(always)]
fn shrunken_row(pixels: &mut [u32], y: u16, columns: &[ColumnGroup], inks: &[Ink], colours: &[u32; 256]) {
    for group in columns {
        let ink = inks[usize::from(group.u)];
        let pixel = &mut pixels[usize::from(group.left)];
        let shows = (ink != Ink::CLEAR) & (group.top <= y) & (y < group.bottom);
        *pixel = std::hint::select_unpredictable(shows, colours[usize::from(ink.0)], *pixel);
    }
}

#[inline(always)]
fn enlarged_row(pixels: &mut [u32], y: u16, columns: &[ColumnGroup], inks: &[Ink], colours: &[u32; 256]) {
    for group in columns {
        let ink = inks[usize::from(group.u)];
        if ink != Ink::CLEAR && (group.top..group.bottom).contains(&y) {
            pixels[group.left.into()..group.right.into()].fill(colours[usize::from(ink.0)]);
        }
    }
}
