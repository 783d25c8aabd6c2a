//! Painting upright surfaces, down their columns.

use super::painter::BandPainter;
use crate::assets::Ink;
use crate::render::scene::beam::Beam;
use crate::render::scene::cast::{Slice, Veil};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::brightened;

impl BandPainter<'_> {
    #[inline(always)]
    pub(super) fn slice<const WIDTH: usize>(&mut self, texels: &[Ink], beam: &Beam, slice: &Slice) {
        let mask = (1 << slice.height_bits) - 1;
        let column = &texels[slice.offset as usize..][..=mask];
        let stride = self.width;
        let band_top = self.rows.start;
        let mut at = usize::from(slice.top) * stride + usize::from(slice.x);
        let mut v = slice.v;
        let mut paint_down_to = |bottom: usize, shade: u8| {
            let colours = self.colours.at_shade(shade);
            let pixels = &mut self.pixels[..bottom * stride];
            while let Some(run) = pixels.get_mut(at..at + WIDTH) {
                let ink = column[(v >> 16) as usize & mask];
                run.copy_from_slice(&[colours[usize::from(ink.0)]; WIDTH]);
                at += stride;
                v = v.wrapping_add(slice.step);
            }
        };
        if slice.light.pool.is_dark() {
            return paint_down_to(slice.bottom.into(), slice.light.shade);
        }
        let rows = band_top + usize::from(slice.top)..band_top + usize::from(slice.bottom);
        for (run, torchlight) in beam.down(slice.light.pool, slice.x.into(), rows) {
            paint_down_to(run.end - band_top, brightened(slice.light.shade, torchlight));
        }
    }

    pub(super) fn veils(&mut self, scene: &Scene, veils: &[Veil]) {
        for veil in veils {
            let rows = self.own_rows(veil.top.into()..veil.bottom.into());
            if rows.is_empty() {
                continue;
            }
            let mask = (1 << veil.height_bits) - 1;
            let column = &scene.assets.textures.texels[veil.offset as usize..][..=mask];
            let rows_above = (rows.start - usize::from(veil.top)) as u32;
            let mut v = veil.v.wrapping_add(veil.step.wrapping_mul(rows_above));
            for (run, torchlight) in scene.beam.down(veil.light.pool, veil.x.into(), rows) {
                let colours = self.colours.at_shade(brightened(veil.light.shade, torchlight));
                for y in run {
                    let ink = column[(v >> 16) as usize & mask];
                    if ink != Ink::CLEAR {
                        self.pixels[(y - self.rows.start) * self.width + usize::from(veil.x)] =
                            colours[usize::from(ink.0)];
                    }
                    v = v.wrapping_add(veil.step);
                }
            }
        }
    }
}
