//! The ring of the room that the player is in: a few delays that feed one another.

use super::ear::approach;
use super::rate::frames;

/// In frames. They share no factor, so that their echoes never fall together.
const DELAYS: [usize; 8] = [743, 1109, 1427, 1777, 2153, 2593, 3067, 3571];
/// Each pass loses what is above about 4,000 Hz.
const DAMPING: f32 = 0.42;

pub struct Echo {
    lines: [Line; DELAYS.len()],
}

struct Line {
    levels: Vec<f32>,
    place: usize,
    damped: f32,
    /// The share that is left after each pass.
    feedback: f32,
}

impl Default for Echo {
    fn default() -> Self {
        Self {
            lines: DELAYS.map(|delay| Line {
                levels: vec![0.0; delay],
                place: 0,
                damped: 0.0,
                feedback: 0.0,
            }),
        }
    }
}

impl Echo {
    /// `size` is in cubic cells. A corridor rings for a second, and a hall for two.
    pub fn set_room(&mut self, size: f32) {
        let seconds = (0.75 + size.sqrt() * 0.07).min(2.2);
        for line in &mut self.lines {
            line.feedback = 0.001_f32.powf(line.levels.len() as f32 / frames(seconds));
        }
    }

    /// Adds to `frames` the echoes of `sent`, and of all that was sent before.
    pub fn add_to(&mut self, frames: &mut [[f32; 2]], sent: &[f32]) {
        for (frame, sent) in frames.iter_mut().zip(sent) {
            let mut sum = 0.0;
            for (index, line) in self.lines.iter_mut().enumerate() {
                approach(&mut line.damped, line.levels[line.place] * line.feedback, DAMPING);
                sum += line.damped;
                frame[index % 2] += if index % 4 < 2 { line.damped } else { -line.damped };
            }
            // A reflection, which shares each line among the rest and neither adds nor loses energy.
            let shared = sum * 2.0 / DELAYS.len() as f32;
            for line in &mut self.lines {
                let level = sent + line.damped - shared;
                line.levels[line.place] = if level.abs() < 1e-7 { 0.0 } else { level };
                line.place = if line.place + 1 == line.levels.len() { 0 } else { line.place + 1 };
            }
        }
    }
}
