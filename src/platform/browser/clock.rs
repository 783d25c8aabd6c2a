//! The browser's time of day.

use std::time::Duration;

use crate::platform::clock::Clock;

pub struct SystemClock;

impl Clock for SystemClock {
    fn since_1970(&self) -> Duration {
        Duration::from_millis(js_sys::Date::now() as u64)
    }
}
