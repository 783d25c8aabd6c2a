//! What is kept for the user between games: saves, settings and records. Nothing here loses a file.

mod atomic;
mod profiles;
mod records;
mod save;
mod save_folder;
#[cfg(test)]
mod tests;
mod toml_file;

pub use atomic::{slug, write, write_with_folders};
pub use profiles::{choose_profile, list_profiles};
pub use records::{ArenaRun, Records};
pub use save::{Label, Notes, Save};
pub use save_folder::{SaveFolder, Slot};
pub use toml_file::TomlFile;
