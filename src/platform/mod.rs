//! The only users of the window system, the sound device and the clock.

mod button;
mod clock;
mod portable;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use button::{Button, Input};
pub use clock::{Pacer, fresh_seed};
pub use speaker::Speaker;
pub use window::Window;

/// Where the user keeps difficulty profiles of their own.
pub fn profiles_folder() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("broodcall").join("difficulty"))
}
