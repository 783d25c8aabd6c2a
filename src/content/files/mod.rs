//! Finding, reading and parsing files, and saying what is wrong with one. Nothing here knows a format's keys.

mod built_in;
mod faults;
mod finding;
mod layout;
mod limits;
mod locator;
mod pack;
mod parse;
mod source;
mod verifier;

pub use faults::{Faults, in_brief};
pub use finding::{Code, Finding, Severity};
pub use layout::{CAMPAIGN_FILE, GAME_FILE, Media, RuleKind};
pub use limits::within_bulk_limit;
pub use pack::Pack;
pub use parse::FORMAT;
pub use source::Source;
pub use verifier::Verifier;
#[cfg(target_family = "wasm")]
pub use {built_in::add_built_in, limits::TEXT_LIMIT_BYTES};
