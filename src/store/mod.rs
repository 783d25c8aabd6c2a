//! What is kept for the user between games: saves, settings and records. Nothing here loses a file.

mod atomic;
mod kept;
mod records;
mod save;
mod shelf;
#[cfg(test)]
mod tests;

pub use atomic::{slug, write, write_with_folders};
pub use kept::Kept;
pub use records::{Records, Run};
pub use save::{Label, Notes, Save};
pub use shelf::{Shelf, Slot};
