//! One file of a tune as it plays: where it sits in the mix, and how it comes and goes.

use std::sync::Arc;

use super::player::Player;
use crate::assets::Piece;
use crate::audio::rate::frames;

/// In seconds. A recording has no bars to change on, so one mood fades into the next.
const RECORDINGS_FADE_IN: f32 = 0.5;
const RECORDINGS_FADE_OUT: f32 = 0.8;

/// Where a part sits in the mix.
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

    /// A recording has been mixed for two ears, and mastered louder than a module plays.
    fn for_a_recording(self) -> Self {
        Self { volume: self.volume * 0.5, crossfeed: 0.0 }
    }
}

pub struct Part {
    pub piece: Arc<Piece>,
    seating: Seating,
    player: Player,
    has_begun: bool,
    /// It is silent at 0.
    gain: f32,
    /// What the gain loses in each frame. It is negative while it fades in.
    fading: f32,
}

impl Part {
    pub fn new(piece: Arc<Piece>, seating: Seating) -> Self {
        let player = Player::new(&piece);
        let seating = if let Player::Turntable(_) = player { seating.for_a_recording() } else { seating };
        Self { piece, seating, player, has_begun: false, gain: 0.0, fading: 0.0 }
    }

    /// From about where it was left, so that each fight does not open with the same bars.
    pub fn come_in(&mut self) {
        match &mut self.player {
            Player::Turntable(_) if self.has_begun => {
                self.fading = -1.0 / frames(RECORDINGS_FADE_IN);
                self.gain -= self.fading;
                return;
            }
            Player::Turntable(_) => {}
            Player::Tracker(tracker) => tracker.go_back_to_the_patterns_start(),
        }
        self.has_begun = true;
        self.gain = 1.0;
        self.fading = 0.0;
    }

    pub fn fade_out(&mut self, seconds: f32) {
        let seconds = if let Player::Turntable(_) = self.player { RECORDINGS_FADE_OUT } else { seconds };
        self.fading = self.fading.max(1.0 / frames(seconds));
    }

    pub fn stop(&mut self) {
        self.gain = 0.0;
    }

    pub fn is_sounding(&self) -> bool {
        self.gain > 0.0
    }

    /// Whether another part could take over after the last frame.
    pub fn is_on_a_bar_line(&self) -> bool {
        match &self.player {
            Player::Tracker(tracker) => tracker.is_on_a_bar_line,
            Player::Turntable(_) => true,
        }
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        self.gain = (self.gain - self.fading).clamp(0.0, 1.0);
        let Seating { volume, crossfeed } = self.seating;
        let [left, right] = self.player.next_frame().map(|level| level * volume * self.gain * self.gain);
        [left + (right - left) * crossfeed, right + (left - right) * crossfeed]
    }
}
