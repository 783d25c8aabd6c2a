//! What is kept for the user between games: saves, profiles, settings and records. Nothing here loses a file.

mod logbook;
mod profiles;
mod records;
mod save;
mod slug;
#[cfg(test)]
mod tests;
mod toml_file;

pub use logbook::{LogEntry, Logbook};
pub use profiles::{choose_profile, list_profiles};
pub use records::{ArenaRun, Records};
pub use save::{Notes, Save, SaveFolder, Slot};
pub use slug::slug;
pub use toml_file::TomlFile;
