//! The system's clock, and keeping time for the loop.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crate::platform::clock::{Clock, LONGEST_FRAME};

pub struct SystemClock;

impl Clock for SystemClock {
    fn since_1970(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }
}

pub struct Pacer {
    previous: Instant,
    deadline: Instant,
}

impl Pacer {
    pub fn start() -> Self {
        Self { previous: Instant::now(), deadline: Instant::now() }
    }

    /// Sleeps until the next frame is due, and gives the seconds since the last.
    pub fn wait(&mut self, frames_per_second: u32) -> f32 {
        self.deadline = (self.deadline + Duration::from_secs(1) / frames_per_second).max(Instant::now());
        thread::sleep(self.deadline.saturating_duration_since(Instant::now()));
        let now = Instant::now();
        let elapsed = now - self.previous;
        self.previous = now;
        elapsed.min(LONGEST_FRAME).as_secs_f32()
    }
}

/// Does `work`, and gives the milliseconds that it took.
pub fn time<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_is_not_made_up_for() {
        let long_ago = Instant::now() - Duration::from_secs(2);
        assert_eq!(Pacer { previous: long_ago, deadline: long_ago }.wait(60), 0.1);
    }
}
