//! The only users of the window system, the sound device, gamepads, the network, the user's folders and the clock.

mod clock;
mod desktop;
mod input;
mod network;
mod program;
mod standard_error;
mod storage;

pub use clock::Clock;
pub use desktop::{
    Disk, Pacer, Speaker, StopRequest, SystemClock, Udp, prepare_process, run, time, write_whole,
};
pub use input::{Button, Input};
pub use network::{Network, Wire};
pub use program::{FrameInput, FrameOutput, Pixels, Program};
pub use standard_error::tell;
#[cfg(test)]
pub use storage::Memory;
pub use storage::{Place, Storage};
