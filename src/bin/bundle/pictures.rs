//! Guessing each pixel from those above it and to its left: first its ramp, and then its step in the ramp.

use crate::coder::{Coder, Odds};
use crate::ramp::Ink;

const STEPS: u8 = 16;
/// Each kind of question has odds for two to the power of this many neighbourhoods.
const TABLE_BITS: u32 = 18;
/// The clear pixels kept round a picture, so that every pixel has all of its neighbours.
const MARGIN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Fidelity {
    Exact,
    /// A pixel that is one step from the guess takes the guess. No outline, ramp or glow changes.
    WithinAStep,
}

/// The pixels that are known when one is reached, by the points of the compass.
#[derive(Clone, Copy)]
struct Neighbours {
    /// West, north, north-east and north-west.
    near: [u8; 4],
    /// Two to the west, two to the north, and a knight's move each side of north-east.
    far: [u8; 4],
}

pub struct PictureModel {
    /// Whether the ramp is the one to the west, and if not, the one to the north.
    same_ramp: Vec<[Odds; 2]>,
    /// By the ramps to the west and the north-east.
    new_ramp: Vec<[Odds; 32]>,
    /// Whether the step is the guess, whether it is brighter, and then whether it is 1, 2 and so on away.
    miss: Vec<[Odds; 32]>,
}

impl PictureModel {
    pub fn new() -> Self {
        Self {
            same_ramp: vec![[Odds::EVEN; 2]; 1 << TABLE_BITS],
            new_ramp: vec![[Odds::EVEN; 32]; 32 * 32],
            miss: vec![[Odds::EVEN; 32]; 1 << TABLE_BITS],
        }
    }

    /// Leaves in `pixels` what a reader gets.
    pub fn code(&mut self, coder: &mut impl Coder, pixels: &mut [u8], width: usize, fidelity: Fidelity) {
        let mut rows: [Vec<u8>; 3] = std::array::from_fn(|_| vec![0; width + 2 * MARGIN]);
        for row in pixels.chunks_exact_mut(width) {
            rows.rotate_left(1);
            self.code_row(coder, row, &mut rows, fidelity);
        }
    }

    /// A browser moves to its faster code only between calls, so no one call may be long.
    #[inline(never)]
    fn code_row(
        &mut self,
        coder: &mut impl Coder,
        row: &mut [u8],
        rows: &mut [Vec<u8>; 3],
        fidelity: Fidelity,
    ) {
        let [two_up, up, here] = rows;
        for (x, pixel) in (MARGIN..).zip(row) {
            let near = [here[x - 1], up[x], up[x + 1], up[x - 1]];
            let far = [here[x - 2], two_up[x], up[x + 2], two_up[x + 1]];
            *pixel = self.code_pixel(coder, Neighbours { near, far }, *pixel, fidelity);
            here[x] = *pixel;
        }
    }

    fn code_pixel(
        &mut self,
        coder: &mut impl Coder,
        around: Neighbours,
        pixel: u8,
        fidelity: Fidelity,
    ) -> u8 {
        let ramp = self.code_ramp(coder, around, ramp_of(pixel));
        if ramp == 0 {
            return Ink::CLEAR.0;
        }
        let guess = guess_step(around, ramp);
        let first = (ramp - 1) * STEPS;
        let may_round =
            fidelity == Fidelity::WithinAStep && !Ink(pixel).glows() && first + guess != Ink::CLEAR.0;
        let step = if may_round && guess.abs_diff(pixel % STEPS) == 1 { guess } else { pixel % STEPS };
        let from_the_guess =
            |other: u8| if ramp_of(other) == ramp { STEPS * 2 + other % STEPS - guess } else { other.min(1) };
        let odds = &mut self.miss[slot(u32::from_le_bytes(around.near.map(from_the_guess)).into())];
        first + code_step(coder, odds, guess, step)
    }

    fn code_ramp(&mut self, coder: &mut impl Coder, around: Neighbours, ramp: u8) -> u8 {
        let ramps = |four: [u8; 4]| if four == [0; 4] { 0 } else { u32::from_le_bytes(four.map(ramp_of)) };
        let near = ramps(around.near);
        let far = ramps(around.far);
        let [west, north, north_east, _] = near.to_le_bytes();
        let [as_west, as_north] = &mut self.same_ramp[slot((u64::from(near) << 32) | u64::from(far))];
        if coder.ask(as_west, ramp == west) {
            west
        } else if north != west && coder.ask(as_north, ramp == north) {
            north
        } else {
            coder.number(&mut self.new_ramp[usize::from(west) * 32 + usize::from(north_east)], 5, ramp)
        }
    }
}

/// From 1. Clear counts as a ramp of its own, which is 0.
fn ramp_of(pixel: u8) -> u8 {
    if pixel == Ink::CLEAR.0 { 0 } else { pixel / STEPS + 1 }
}

/// The mean of the neighbours that are of the same ramp, the nearest counting most.
fn guess_step(around: Neighbours, ramp: u8) -> u8 {
    let [west, north, north_east, north_west] = around.near;
    let mut sum = 0;
    let mut weights = 0;
    for (pixel, weight) in [(west, 6), (north, 6), (north_east, 3), (north_west, 1)] {
        let weight = if ramp_of(pixel) == ramp { weight } else { 0 };
        sum += u32::from(pixel % STEPS) * weight;
        weights += weight;
    }
    (sum + weights / 2).checked_div(weights).map_or(STEPS / 2, |mean| mean as u8)
}

fn code_step(coder: &mut impl Coder, odds: &mut [Odds; 32], guess: u8, step: u8) -> u8 {
    if coder.ask(&mut odds[0], step == guess) {
        return guess;
    }
    let is_brighter = coder.ask(&mut odds[1], step > guess);
    let farthest = if is_brighter { STEPS - 1 - guess } else { guess };
    let mut is_it = |&away: &u8| {
        coder.ask(&mut odds[usize::from(away * 2 + u8::from(is_brighter))], step.abs_diff(guess) == away)
    };
    let away = (1..farthest).find(&mut is_it).unwrap_or(farthest);
    if is_brighter { guess + away } else { guess - away }
}

/// Fibonacci hashing.
fn slot(neighbourhood: u64) -> usize {
    (neighbourhood.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS)) as usize
}
