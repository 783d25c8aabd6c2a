//! Where the user's own files are kept.

mod disk;
mod interface;
#[cfg(test)]
mod memory;

pub use disk::{Disk, write_whole};
pub use interface::{Place, Storage};
#[cfg(test)]
pub use memory::Memory;
