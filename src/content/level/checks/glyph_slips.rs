//! Warning of glyphs that do not mean what their author thinks.

use crate::content::basics::Cell;
use crate::content::files::{Code, Verifier};
use crate::content::level::Level;
use crate::content::level::file::LevelFile;
use crate::content::level::layers::{Laid, height_of};
use crate::content::rules::LegendKey;

pub fn check(level: &Level, file: &LevelFile, laid: &Laid, verifier: &mut Verifier) {
    unused_glyphs(file, laid, verifier);
    heights_left_from_the_map(level, laid, verifier);
    commented_out_walls(level, verifier);
}

fn unused_glyphs(file: &LevelFile, laid: &Laid, verifier: &mut Verifier) {
    let used = laid.used_keys();
    // Everything stands on `.`, and an area's entry is checked against the areas.
    let is_a_glyph = |key: &&LegendKey| key.area().is_none() && key.as_str() != ".";
    for glyph in file.legend.0.keys().filter(is_a_glyph).filter(|key| !used.contains(key)) {
        let message = format!("the glyph `{}` is nowhere on the map", glyph.as_str());
        verifier.fault(Code::Unused, &["legend", glyph.as_str()], message);
    }
}

/// A letter is a height, even if it was only copied from the map. A few may be alike by chance.
fn heights_left_from_the_map(level: &Level, laid: &Laid, verifier: &mut Verifier) {
    let map = &level.map.plane;
    let letters: Vec<Cell> = map.cells_where(char::is_ascii_alphabetic).collect();
    for grid in &laid.heights {
        let copied: Vec<Cell> =
            letters.iter().copied().filter(|&cell| grid.plane[cell] == map[cell]).collect();
        if copied.len() * 2 < letters.len() {
            continue;
        }
        for cell in copied {
            let glyph = grid.plane[cell];
            let height = height_of(glyph).unwrap_or(0.0);
            let message = format!(
                "`{glyph}` is the map's own glyph, but here it is a height of {height}; put `.` to say nothing"
            );
            verifier.faults.add(|| level.source.finding(Code::CopiedGlyph, grid.span(cell), message));
        }
    }
}

/// TOML takes `# = { ... }` for a comment.
fn commented_out_walls(level: &Level, verifier: &mut Verifier) {
    let mut start = 0;
    for line in level.source.text.split_inclusive('\n') {
        let after_the_hash = line.trim_start().strip_prefix('#');
        let value = after_the_hash.and_then(|rest| rest.trim_start().strip_prefix('='));
        if value.is_some_and(|value| value.trim_start().starts_with('{')) {
            let message = "this line is a comment; to give `#` a meaning, put it in quotes: \"#\" = { ... }";
            let span = start..start + line.trim_end().len();
            verifier.faults.add(|| level.source.finding(Code::NoEffect, span, message));
        }
        start += line.len();
    }
}
