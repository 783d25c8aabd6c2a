//! A recording as it plays: decoded a block at a time, brought to the mixer's rate, and begun again at its end.

use glam::Vec2;

use crate::assets::{Block, Decoder, mean};
use crate::audio::rate::{RATE, frames};
use crate::content::Stream;

/// One that is shorter, or has gone from the disk, waits out the rest before it is opened again.
const SHORTEST_ROUND: u32 = frames(0.25) as u32;

pub struct Turntable {
    stream: Stream,
    decoder: Option<Decoder>,
    block: Block,
    /// The first level of the block's next frame.
    next: usize,
    /// Frames of the mixer's, since the stream was opened.
    age: u32,
    /// The recording's latest frames, the oldest first.
    latest: [Vec2; 4],
    /// How far the mixer is from the second of them to the third.
    between: f64,
}

impl Turntable {
    pub fn new(stream: Stream) -> Self {
        let decoder = Decoder::open(&stream).ok();
        let block = Block { rate: RATE, ..Block::default() };
        Self { stream, decoder, block, next: 0, age: 0, latest: [Vec2::ZERO; 4], between: 0.0 }
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        self.age = self.age.saturating_add(1);
        self.between += f64::from(self.block.rate) / f64::from(RATE);
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.latest.rotate_left(1);
            self.latest[3] = self.recorded_frame();
        }
        curve_through(self.latest, self.between as f32).to_array()
    }

    /// One with more than two channels is played in mono.
    fn recorded_frame(&mut self) -> Vec2 {
        if self.next >= self.block.levels.len() && !self.read_a_block() {
            return Vec2::ZERO;
        }
        let frame = &self.block.levels[self.next..][..self.block.channels];
        self.next += frame.len();
        match *frame {
            [left, right] => Vec2::new(left, right),
            _ => Vec2::splat(mean(frame)),
        }
    }

    fn read_a_block(&mut self) -> bool {
        if self.read_on() {
            return true;
        }
        if self.age < SHORTEST_ROUND {
            return false;
        }
        self.age = 0;
        self.decoder = Decoder::open(&self.stream).ok();
        self.read_on()
    }

    /// Damage ends it, as its end would.
    fn read_on(&mut self) -> bool {
        let mut block = Block { levels: std::mem::take(&mut self.block.levels), ..self.block };
        if self.decoder.as_mut().is_some_and(|decoder| decoder.read(&mut block).unwrap_or(false)) {
            self.block = block;
            self.next = 0;
            return true;
        }
        self.decoder = None;
        false
    }
}

/// Catmull and Rom's curve. A straight line would dull the treble.
fn curve_through([before, from, to, after]: [Vec2; 4], share: f32) -> Vec2 {
    let linear = to - before;
    let square = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let cubic = 3.0 * (from - to) + after - before;
    from + 0.5 * share * (linear + share * (square + share * cubic))
}
