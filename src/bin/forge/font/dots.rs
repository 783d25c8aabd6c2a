//! A font that is drawn dot by dot.
//!
//! Blank lines part its blocks. The first line of a block names its letters, and the rest draw them side by
//! side, with `#` for a dot.

use super::glyph::Glyphs;

pub fn read(text: &str) -> Glyphs {
    let lines: Vec<&str> = text.lines().collect();
    let mut glyphs = Glyphs::new();
    for block in lines.split(|line| line.is_empty()) {
        let letters: Vec<char> = block[0].chars().filter(|&letter| letter != ' ').collect();
        for (y, line) in (0..).zip(&block[1..]) {
            for (&letter, row) in letters.iter().zip(line.split_whitespace()) {
                let dots = row.match_indices('#').map(|(x, _)| (x as i32, y));
                glyphs.entry(letter).or_default().extend(dots);
            }
        }
    }
    glyphs
}
