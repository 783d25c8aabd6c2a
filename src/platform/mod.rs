//! The only users of the window system, the sound device, gamepads, the network, the user's folders and the clock.

mod clock;
mod desktop_loop;
mod input;
mod network;
mod process;
mod program;
mod speaker;
mod storage;
mod window;

pub use clock::{Clock, Pacer, SystemClock, time};
pub use desktop_loop::run;
pub use input::{Button, Input};
pub use network::{Network, Udp, Wire};
pub use process::{StopRequest, prepare_process, tell};
pub use program::{FrameInput, FrameOutput, Pixels, Program};
pub use speaker::Speaker;
#[cfg(test)]
pub use storage::Memory;
pub use storage::{Disk, Place, Storage, write_whole};
