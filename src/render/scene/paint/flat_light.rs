//! The light along a span. It changes smoothly, so it is measured here and there, and blended in between.

use crate::render::scene::context::{Line, Scene};
use crate::render::scene::dimming::Tone;
use crate::render::scene::fast_floor::{between, fast_floor};
use crate::render::scene::tiling::STRIP_WIDTH;

/// In cells. The light is kept for each half of a cell.
const FURTHEST_APART: f32 = 0.4;
/// In pixels.
const SPACINGS: [f32; 2] = [8.0, 128.0];
const MOST: usize = (STRIP_WIDTH / SPACINGS[0] as usize + 3).next_power_of_two();

pub struct FlatLight {
    /// The first is at the span's first pixel.
    tones: [Tone; MOST],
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
        let step = line.step * (1 << self.spacing_bits) as f32;
        let dimming = scene.camera.dimming(line.depth);
        let mut light = scene.light.along(line.start, step);
        self.has_red = false;
        for tone in &mut self.tones[..count] {
            *tone = dimming.tone(light.next());
            self.has_red |= tone.is_red();
        }
    }

    #[inline(always)]
    pub fn shade(&self, x: usize) -> u8 {
        let before = x >> self.spacing_bits;
        let share = ((x << 8) >> self.spacing_bits & 255) as i32;
        let tone = self.tones[before % MOST].blend(self.tones[(before + 1) % MOST], share);
        if self.has_red { tone.shade() } else { tone.white_shade() }
    }
}
