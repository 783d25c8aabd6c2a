//! Guessing each level of an 8-bit sound from those before it. Any other bytes come through as well, but larger.

use crate::coder::{Coder, Odds};

const SILENCE: f32 = 128.0;
/// How many levels a guess goes by.
const ORDER: usize = 32;
const LEARNING_RATE: f32 = 0.16;
/// Misses are expected to be about as large as they have lately been, in this many grades.
const GRADES: usize = 32;

pub struct SampleModel {
    /// By grade: whether a miss takes no more than 0 bits, 1 bit and so on.
    length: [[Odds; 8]; GRADES],
    /// By grade and length: the bits after its first.
    rest: Vec<[[Odds; 128]; 9]>,
}

/// A linear filter that learns as it goes.
#[derive(Default)]
struct Guesser {
    latest: [f32; ORDER],
    weights: [f32; ORDER],
    usual_miss: f32,
}

impl SampleModel {
    pub fn new() -> Self {
        Self { length: [[Odds::EVEN; 8]; GRADES], rest: vec![[[Odds::EVEN; 128]; 9]; GRADES] }
    }

    #[inline(never)]
    pub fn code(&mut self, coder: &mut impl Coder, levels: &mut [u8]) {
        let mut guesser = Guesser::default();
        for level in levels {
            let guess = guesser.guess();
            let nearest = (guess + SILENCE + 0.5) as u8;
            let miss = self.code_miss(coder, guesser.grade(), fold(level.wrapping_sub(nearest)));
            *level = nearest.wrapping_add(unfold(miss));
            guesser.learn(guess, f32::from(*level) - SILENCE);
        }
    }

    fn code_miss(&mut self, coder: &mut impl Coder, grade: usize, miss: u8) -> u8 {
        let wanted = u8::BITS - miss.leading_zeros();
        let is_enough = |&bits: &u32| coder.ask(&mut self.length[grade][bits as usize], bits == wanted);
        let bits = (0..u8::BITS).find(is_enough).unwrap_or(u8::BITS);
        let Some(rest) = bits.checked_sub(1) else { return 0 };
        (1 << rest) | coder.number(&mut self.rest[grade][bits as usize], rest, miss)
    }
}

impl Guesser {
    fn guess(&self) -> f32 {
        self.latest.iter().zip(self.weights).map(|(level, weight)| level * weight).sum()
    }

    fn grade(&self) -> usize {
        ((self.usual_miss.sqrt() * 5.0) as usize).min(GRADES - 1)
    }

    fn learn(&mut self, guess: f32, level: f32) {
        let miss = level - guess;
        let energy: f32 = self.latest.iter().map(|level| level * level).sum();
        let pull = LEARNING_RATE * miss / (energy + ORDER as f32);
        for (weight, level) in self.weights.iter_mut().zip(self.latest) {
            *weight += pull * level;
        }
        self.usual_miss += (miss.abs() - self.usual_miss) / 12.0;
        self.latest.copy_within(..ORDER - 1, 1);
        self.latest[0] = level;
    }
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
fn fold(miss: u8) -> u8 {
    (miss << 1) ^ (miss.cast_signed() >> 7).cast_unsigned()
}

fn unfold(folded: u8) -> u8 {
    (folded >> 1) ^ (folded & 1).wrapping_neg()
}
