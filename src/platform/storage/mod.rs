//! Where the user's own files are kept.

mod interface;
#[cfg(test)]
mod memory;

pub use interface::{Place, Storage};
#[cfg(test)]
pub use memory::Memory;
