//! What is kept for the user between games: saves, settings and records. Nothing here loses a file.

mod atomic;
mod records;
mod save;
mod save_folder;
#[cfg(test)]
mod tests;
mod toml_file;

pub use atomic::{slug, write, write_with_folders};
pub use records::{ArenaRun, Records};
pub use save::{Label, Notes, Save};
pub use save_folder::{SaveFolder, Slot};
pub use toml_file::TomlFile;
