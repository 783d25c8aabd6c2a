//! Linux, Windows and macOS.

mod disk;
mod main_loop;
mod process;
mod speaker;
mod timing;
mod udp;
mod window;

pub use disk::{Disk, write_whole};
pub use main_loop::run;
pub use process::{StopRequest, prepare_process};
pub use speaker::Speaker;
pub use timing::{Pacer, SystemClock, time};
pub use udp::Udp;
