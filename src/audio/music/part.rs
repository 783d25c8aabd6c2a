//! One module as it plays.

use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use crate::audio::rate::{RATE, frames};

const ROWS_IN_A_BAR: usize = 16;

/// Where a module sits in the mix.
#[derive(Clone, Copy)]
pub struct Seating {
    volume: f32,
    /// The share of each side that the other gets. An Amiga's is none, which tires the ears.
    crossfeed: f32,
}

impl Seating {
    pub const PLAIN: Self = Self { volume: 1.0, crossfeed: 0.35 };
    /// Louder, since it is in full cry only over a fight. And nearly in the middle, so that whatever is heard
    /// to one side is in the world.
    pub const FOR_MOODS: Self = Self { volume: 1.6, crossfeed: 0.45 };
}

pub struct Part {
    pub module: &'static Module,
    seating: Seating,
    player: XmrsPlayer<'static>,
    /// The row that was last heard. It has none until it has begun.
    row: Option<usize>,
    is_on_a_bar_line: bool,
    /// It is silent at 0.
    gain: f32,
    /// What the gain loses in each frame.
    fading: f32,
}

impl Part {
    pub fn new(module: &'static Module, seating: Seating) -> Self {
        let player = XmrsPlayer::new(module, RATE, 0);
        Self { module, seating, player, row: None, is_on_a_bar_line: false, gain: 0.0, fading: 0.0 }
    }

    /// From the start of the pattern that it was left in, so that each fight does not open with the same bars.
    pub fn come_in(&mut self) {
        if self.row.take().is_some() {
            self.player.goto(self.player.get_current_table_index(), 0, self.player.get_tempo());
        }
        self.gain = 1.0;
        self.fading = 0.0;
    }

    pub fn fade_out(&mut self, seconds: f32) {
        self.fading = self.fading.max(1.0 / frames(seconds));
    }

    pub fn stop(&mut self) {
        self.gain = 0.0;
    }

    pub fn is_sounding(&self) -> bool {
        self.gain > 0.0
    }

    /// Whether the last frame was the first of a bar.
    pub fn is_on_a_bar_line(&self) -> bool {
        self.is_on_a_bar_line
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        let (left, right) = self.player.sample(true).unwrap_or_default();
        let row = self.player.playing_row();
        self.is_on_a_bar_line = self.row != Some(row) && row.is_multiple_of(ROWS_IN_A_BAR);
        self.row = Some(row);
        self.gain = (self.gain - self.fading).max(0.0);
        let Seating { volume, crossfeed } = self.seating;
        let [left, right] =
            [left, right].map(|level| f32::from(level) / 32768.0 * volume * self.gain * self.gain);
        [left + (right - left) * crossfeed, right + (left - right) * crossfeed]
    }
}
