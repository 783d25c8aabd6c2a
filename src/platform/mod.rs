//! The only users of the window system, the sound device, gamepads, the network, the user's folders and the clock.

#[cfg(target_family = "wasm")]
mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod input;
mod network;
mod program;
mod standard_error;
mod storage;
mod wheel;

#[cfg(target_family = "wasm")]
pub use browser::{Screen, Speaker, SystemClock, Tab, UserFiles};
pub use clock::Clock;
#[cfg(not(target_family = "wasm"))]
pub use desktop::{
    Disk, Pacer, Speaker, StopRequest, SystemClock, Udp, prepare_process, run, time, write_whole,
};
pub use input::{Button, Input};
pub use network::{Network, Wire};
pub use program::{FrameInput, FrameOutput, Mouse, Pixels, Program};
pub use standard_error::tell;
#[cfg(test)]
pub use storage::Memory;
pub use storage::{Place, Storage};
