//! Painting grates and glass, down their columns.

use super::painter::BandPainter;
use crate::assets::Ink;
use crate::render::scene::cast::Veil;
use crate::render::scene::dimming::brightened;

impl BandPainter<'_> {
    #[inline(never)]
    pub(super) fn veils(&mut self, veils: &[Veil]) {
        let scene = self.scene;
        for veil in veils {
            let rows = self.own_rows(veil.rows.start.into()..veil.rows.end.into());
            if rows.is_empty() {
                continue;
            }
            let texels = &scene.assets.textures.texels[veil.offset as usize..];
            let rows_above = (rows.start - usize::from(veil.rows.start)) as u32;
            let mut place = veil.start + veil.step * rows_above;
            let last = place + veil.step * (rows.len() as u32 - 1);
            if texels[(place >> 16) as usize..=(last >> 16) as usize].iter().all(|&ink| ink == Ink::CLEAR) {
                continue;
            }
            let mut at = (rows.start - self.rows.start) * self.stride + usize::from(veil.x);
            for (run, torchlight) in scene.beam.down(veil.pool, veil.x.into(), rows) {
                let shading = scene.shading(brightened(veil.shade, torchlight));
                for _ in run {
                    let ink = texels[(place >> 16) as usize];
                    let pixel = &mut self.inks[at];
                    *pixel = std::hint::select_unpredictable(
                        ink == Ink::CLEAR,
                        *pixel,
                        shading[usize::from(ink.0)],
                    );
                    place += veil.step;
                    at += self.stride;
                }
            }
        }
    }
}
