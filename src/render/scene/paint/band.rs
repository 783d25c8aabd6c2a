//! The order in which one band of rows is painted.

use super::painter::BandPainter;
use crate::render::scene::cast::{Strip, Veil};
use crate::render::scene::context::Scene;
use crate::render::scene::decals::Decals;
use crate::render::scene::sprites::SpriteList;

/// A frame this tall does not fit in the cache, and its floors take their light every 16 pixels, not every 8.
const LARGE_FROM_ROWS: i32 = 700;

/// All that has been found to paint.
pub struct Layers<'a> {
    pub strips: &'a [Strip],
    pub decals: &'a Decals<'a>,
    /// These two each run from far to near.
    pub veils: &'a [Veil],
    pub sprites: &'a SpriteList<'a>,
}

impl BandPainter<'_> {
    pub fn paint(mut self, scene: &Scene, layers: &Layers) {
        let Layers { strips, decals, mut veils, sprites } = *layers;
        let is_large = scene.camera.height >= LARGE_FROM_ROWS;
        // Clearing it in one sweep brings it into the cache far faster than painting down its columns would.
        if is_large {
            self.pixels.fill(0);
        }
        let index = self.index;
        let texels = &scene.assets.textures.texels;
        for slice in strips.iter().flat_map(|strip| &strip.slices.bands[index]) {
            match slice.width {
                1 => self.slice::<1>(texels, scene.beam, slice),
                2 => self.slice::<2>(texels, scene.beam, slice),
                3 => self.slice::<3>(texels, scene.beam, slice),
                _ => self.slice::<4>(texels, scene.beam, slice),
            }
        }
        for span in strips.iter().flat_map(|strip| &strip.spans.bands[index]) {
            if is_large {
                self.span::<16, 32>(scene, span);
            } else {
                self.span::<8, 16>(scene, span);
            }
        }
        self.decals(scene, strips, decals);
        for (sprite, columns) in sprites.iter() {
            let (behind, in_front) = veils.split_at(veils.partition_point(|veil| veil.depth > sprite.depth));
            self.veils(scene, behind);
            self.sprite(scene, sprite, columns);
            veils = in_front;
        }
        self.veils(scene, veils);
    }
}
