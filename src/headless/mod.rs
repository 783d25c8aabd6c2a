//! Playing and checking with no window, and saying what came of it, for the command line and the web page alike.

mod examine;
mod json_lines;
mod pilots;
pub mod report;
mod run;
mod summary;
mod unused;

pub use examine::examine_level;
pub use json_lines::json_line;
pub use pilots::{Pilot, Role, Roles};
pub use run::play;
pub use summary::Summary;
pub use unused::find_unused;
