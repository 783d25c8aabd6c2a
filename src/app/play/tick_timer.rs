//! Turning frames of any length into ticks of one.

use crate::content::Ticks;

#[derive(Default)]
pub struct TickTimer {
    /// Seconds that have passed and not yet been played as ticks.
    lag: f32,
}

impl TickTimer {
    /// How many ticks are due, once `seconds` more have passed.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.lag += seconds;
        let due = (self.lag / Ticks::DT).floor();
        self.lag -= due * Ticks::DT;
        due as u32
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn blend(&self) -> f32 {
        (self.lag / Ticks::DT).clamp(0.0, 1.0)
    }
}
