//! A web page. Its script, in `web/src`, listens to the browser and calls what is here once a frame.

mod clock;
mod keys;
mod pads;
mod speaker;
mod storage;
mod tab;

pub use clock::SystemClock;
pub use speaker::Speaker;
pub use storage::UserFiles;
pub use tab::{Screen, Tab};
