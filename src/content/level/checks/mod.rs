//! What is wrong with a level that shows only once its map, grids and legend have been laid together.

mod cells;
mod glyph_slips;
mod idle_keys;
mod references;
mod shapes;
mod signals;

use super::Level;
use super::file::LevelFile;
use super::layers::Laid;
use crate::content::files::{Faults, Finding, Pack, Verifier};
use crate::content::rules::Rules;

/// What keeps it from being played.
pub fn errors(level: &Level, file: &LevelFile, laid: &Laid, rules: &Rules, verifier: &mut Verifier) {
    cells::placements(level, &laid.entries, rules, verifier.faults);
    cells::walls(level, &laid.entries, verifier.faults);
    cells::heights(level, &laid.entries, verifier.faults);
    references::check(level, file, rules, verifier);
    signals::names(level, file, verifier);
}

/// What its author is unlikely to have meant.
pub fn warnings(level: &Level, file: &LevelFile, laid: &Laid, rules: &Rules, pack: &Pack) -> Vec<Finding> {
    let mut found = Faults::default();
    let verifier = &mut Verifier::new(pack, &level.source, &mut found);
    idle_keys::check(level, file, laid, rules, verifier);
    glyph_slips::check(level, file, laid, verifier);
    signals::listeners(level, file, laid, verifier);
    signals::idle_events(level, verifier);
    signals::rings(level, verifier);
    shapes::check(level, verifier.faults);
    found.0.retain(|finding| !level.allows(finding.code));
    found.0
}
