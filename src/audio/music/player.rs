//! Turning one file of music into frames, round and round.

use std::sync::Arc;

use self_cell::self_cell;
use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use super::turntable::Turntable;
use crate::assets::Piece;
use crate::audio::rate::{RATE, frames};

const ROWS_IN_A_BAR: usize = 16;
/// A piece that makes no sound in this many seconds is taken to have none.
const LISTENED_TO_FOR: f32 = 60.0;
/// About 66 dB below full scale.
const FAINTEST: f32 = 0.0005;

pub enum Player {
    Tracker(Tracker),
    Turntable(Box<Turntable>),
}

impl Player {
    pub fn new(piece: &Piece) -> Self {
        match piece {
            Piece::Module(module) => Self::Tracker(Tracker::new(module.clone())),
            Piece::Recording(stream) => Self::Turntable(Box::new(Turntable::new(stream.clone()))),
        }
    }

    /// From -1 to 1, left then right.
    pub fn next_frame(&mut self) -> [f32; 2] {
        match self {
            Self::Tracker(tracker) => tracker.next_frame(),
            Self::Turntable(turntable) => turntable.next_frame(),
        }
    }
}

pub fn is_silent(piece: &Piece) -> bool {
    let mut player = Player::new(piece);
    (0..frames(LISTENED_TO_FOR) as u32)
        .all(|_| player.next_frame().iter().all(|level| level.abs() < FAINTEST))
}

self_cell!(
    /// A player borrows its module.
    struct Loaded {
        owner: Arc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

pub struct Tracker {
    loaded: Loaded,
    /// The row that was last heard. It has none until it has begun.
    row: Option<usize>,
    /// Whether the last frame was the first of a bar.
    pub is_on_a_bar_line: bool,
}

impl Tracker {
    fn new(module: Arc<Module>) -> Self {
        let loaded = Loaded::new(module, |module| XmrsPlayer::new(module, RATE, 0));
        Self { loaded, row: None, is_on_a_bar_line: false }
    }

    pub fn go_back_to_the_patterns_start(&mut self) {
        if self.row.take().is_some() {
            self.loaded.with_dependent_mut(|_, player| {
                player.goto(player.get_current_table_index(), 0, player.get_tempo())
            });
        }
    }

    fn next_frame(&mut self) -> [f32; 2] {
        let (frame, row) =
            self.loaded.with_dependent_mut(|_, player| (player.sample(true), player.playing_row()));
        self.is_on_a_bar_line = self.row != Some(row) && row.is_multiple_of(ROWS_IN_A_BAR);
        self.row = Some(row);
        <[i16; 2]>::from(frame.unwrap_or_default()).map(|level| f32::from(level) / 32768.0)
    }
}
