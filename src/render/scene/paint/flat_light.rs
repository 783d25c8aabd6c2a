//! The light along a span. It changes smoothly, so it is measured here and there, and blended in between.

use crate::render::scene::brush::fixed_spot;
use crate::render::scene::context::{Line, Scene};
use crate::render::scene::dimming::Tone;
use crate::render::scene::fast_floor::{between, fast_floor};
use crate::render::scene::lighting::FrameLight;
use crate::render::scene::tiling::STRIP_WIDTH;
use crate::space::Reading;

/// In cells. The light is kept for each half of a cell.
const FURTHEST_APART: f32 = 0.4;
/// In pixels.
const SPACINGS: [f32; 2] = [8.0, 128.0];
const MOST: usize = (STRIP_WIDTH / SPACINGS[0] as usize + 3).next_power_of_two();

pub struct FlatLight {
    /// The first is at the span's first pixel.
    tones: [Tone; MOST + 1],
    /// They are a power of two apart.
    spacing_bits: u32,
    has_red: bool,
}

impl Default for FlatLight {
    fn default() -> Self {
        Self { tones: [Tone::default(); _], spacing_bits: 0, has_red: false }
    }
}

impl FlatLight {
    /// For a span of `length` pixels, which are lit in runs of `RUN`.
    #[inline(always)]
    pub fn measure<const RUN: usize>(&mut self, scene: &Scene, line: &Line, length: usize) {
        let wanted = FURTHEST_APART * scene.camera.scale(line.depth);
        self.spacing_bits = fast_floor(between(wanted, SPACINGS[0], SPACINGS[1])).ilog2();
        let count = ((length + RUN / 2) >> self.spacing_bits) + 2;
        let FrameLight { white, red, .. } = scene.light;
        let start = fixed_spot(line.start);
        let step = fixed_spot(line.step * (1 << self.spacing_bits) as f32);
        let mut whites = white.along(start, step);
        let dimming = scene.camera.dimming(line.depth);
        let white_tone = dimming.white_tones();
        let tones = self.tones[..count].iter_mut();
        self.has_red = false;
        let Some(mut reds) = red.map(|red| red.along(start, step)) else {
            return tones.for_each(|tone| *tone = white_tone(whites.next()));
        };
        for tone in tones {
            let white = whites.next();
            let red = reds.next();
            if red == Reading::DARK {
                *tone = white_tone(white);
            } else {
                *tone = dimming.tone(scene.light.of(white, red));
                self.has_red = true;
            }
        }
    }

    #[inline(always)]
    pub fn has_red(&self) -> bool {
        self.has_red
    }

    /// At the middle of each run of `RUN` pixels, from the pixel `first` on.
    #[inline(always)]
    pub fn runs<const RUN: usize>(&self, first: usize) -> RunTones<'_> {
        let in_256ths = |pixels: usize| (pixels << 8 >> self.spacing_bits) as u32;
        RunTones { tones: &self.tones, place: in_256ths(first + RUN / 2), step: in_256ths(RUN) }
    }
}

pub struct RunTones<'a> {
    tones: &'a [Tone; MOST + 1],
    /// In 256ths of the way from one tone to the next.
    place: u32,
    step: u32,
}

impl RunTones<'_> {
    #[inline(always)]
    pub fn next(&mut self) -> Tone {
        let before = (self.place >> 8) as usize % MOST;
        let share = self.place & 255;
        self.place += self.step;
        self.tones[before].blend(self.tones[before + 1], share as i32)
    }
}
