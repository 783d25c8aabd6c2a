//! The only users of the window system, the sound device, gamepads and the clock.

mod button;
mod clock;
mod folders;
#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;
mod portable;
mod process;
mod speaker;
mod window;

pub use button::{Button, Input};
pub use clock::{Pacer, fresh_seed, time};
pub use folders::Folders;
pub use process::prepare_process;
pub use speaker::Speaker;
pub use window::Window;
