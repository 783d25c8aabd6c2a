//! Time, as any platform gives it.

use std::time::Duration;

/// After a stall the game skips ahead by no more than this, rather than racing to catch up.
pub const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// The time of day, which the game uses only as a seed.
pub trait Clock {
    fn since_1970(&self) -> Duration;
}
