//! The only users of the window system, the sound device, gamepads and the clock.

mod button;
mod clock;
#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;
mod portable;
mod process;
mod speaker;
mod storage;
mod window;

pub use button::{Button, Input};
pub use clock::{Pacer, fresh_seed, time};
pub use process::prepare_process;
pub use speaker::Speaker;
#[cfg(test)]
pub use storage::Memory;
pub use storage::{Disk, Place, Storage, write_whole};
pub use window::Window;
