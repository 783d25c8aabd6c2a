//! The order in which one band of rows is painted.

use std::cell::RefCell;

use super::painter::{BandPainter, LARGE_FROM_ROWS};
use crate::assets::Ink;
use crate::render::scene::brush::OVERRUN;
use crate::render::scene::cast::{Strip, Veil};
use crate::render::scene::context::Scene;
use crate::render::scene::decals::Decals;
use crate::render::scene::sprites::SpriteList;
use crate::render::scene::tiling::{BAND_HEIGHT, stride_for};

thread_local! {
    /// Each thread paints all of its bands in one place, which so stays in its cache.
    static INKS: RefCell<Vec<Ink>> = const { RefCell::new(Vec::new()) };
}

/// All that has been found to paint.
pub struct Layers<'a> {
    pub strips: &'a [Strip],
    pub decals: &'a Decals<'a>,
    /// These two each run from far to near.
    pub veils: &'a [Veil],
    pub sprites: &'a SpriteList<'a>,
    /// The finished pixel for each ink.
    pub colours: &'a [u32; 256],
}

/// `pixels` are those of the band that is `index` from the top.
pub fn paint_band(scene: &Scene, layers: &Layers, index: usize, pixels: &mut [u32]) {
    let width = scene.camera.width as usize;
    let top = index * BAND_HEIGHT;
    let rows = top..top + pixels.len() / width;
    let stride = stride_for(width);
    INKS.with_borrow_mut(|inks| {
        inks.resize(stride * BAND_HEIGHT + OVERRUN, Ink::CLEAR);
        BandPainter { scene, inks, stride, index, rows }.paint(layers);
        scene.brush.finish(inks.chunks(stride).zip(pixels.chunks_mut(width)), layers.colours);
    });
}

impl BandPainter<'_> {
    fn paint(mut self, layers: &Layers) {
        let Layers { strips, decals, mut veils, sprites, .. } = *layers;
        let brush = self.scene.brush;
        for strip in strips {
            strip.walls.copy_rows(brush, self.rows.clone(), self.inks, self.stride);
            let spans = &strip.spans.bands[self.index];
            if self.scene.camera.height >= LARGE_FROM_ROWS {
                brush.hold(
                    #[inline(always)]
                    |brush| self.spans::<16>(brush, spans),
                );
            } else {
                brush.hold(
                    #[inline(always)]
                    |brush| self.spans::<8>(brush, spans),
                );
            }
        }
        self.decals(strips, decals);
        for (sprite, groups) in sprites.iter() {
            if !self.own_rows(sprite.rows.clone()).is_empty() {
                let (behind, in_front) =
                    veils.split_at(veils.partition_point(|veil| veil.depth > sprite.depth));
                self.veils(behind);
                brush.hold(
                    #[inline(always)]
                    |brush| self.sprite(brush, sprite, groups),
                );
                veils = in_front;
            }
        }
        self.veils(veils);
    }
}
