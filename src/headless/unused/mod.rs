//! Warning of a pack's files and poses that nothing uses, with the name that was likely meant.

mod advice;
mod files;
mod poses;
mod usage;
mod vocabulary;

use crate::content::{Finding, Game};
use usage::Usage;

/// It finds nothing while a level does not load, since what that one uses is not known.
pub fn find_unused(game: &Game) -> Vec<Finding> {
    let Ok(usage) = Usage::of(game) else { return Vec::new() };
    let mut findings = game.pack.left_out().to_vec();
    findings.extend(files::find(&usage));
    findings.extend(poses::find(game));
    findings
}
