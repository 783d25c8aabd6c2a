//! Finding, reading and parsing files, and saying what is wrong with one. Nothing here knows a format's keys.

mod archive;
mod built_in;
mod extending;
mod faults;
mod finding;
mod layout;
mod limits;
mod listing;
mod locator;
mod missing;
mod pack;
mod parse;
mod source;
mod syntax;
mod verifier;
mod whereabouts;
mod zip_source;

pub use archive::is_a_zip;
pub use extending::{Extension, written_out};
pub use faults::{Faults, in_brief};
pub use finding::{Code, Finding, Severity};
pub use layout::{CAMPAIGN_FILE, GAME_FILE, Kind, Media, RuleKind, VOICES_FOLDER};
pub use limits::{MEGABYTE, MOST_FILES_IN_A_ZIP, ZIP_LIMIT_MB, within_bulk_limit};
pub use listing::is_litter;
pub use missing::not_found;
pub use pack::Pack;
pub use parse::FORMAT;
pub use source::{Source, Table};
pub use verifier::{Mentions, Verifier};
pub use whereabouts::Stream;
#[cfg(target_family = "wasm")]
pub use {built_in::add_built_in, limits::TEXT_LIMIT_BYTES, zip_source::add_dropped_zip};
