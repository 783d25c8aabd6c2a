//! Saved games. A save is two lines of JSON, gzipped: a label, and then all that play needs.

mod contents;
mod file;
mod folder;
mod migrations;
mod sharing;
#[cfg(test)]
mod tests;

pub use contents::{Notes, Save};
pub use folder::{SaveFolder, Slot};
