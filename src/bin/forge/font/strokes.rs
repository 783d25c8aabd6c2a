//! A font that is written with a broad nib, so that its stems are heavier than its bars.
//!
//! Each line is a letter and then its strokes, parted by `|`. A stroke is the points `x,y` that the top left
//! corner of the nib goes through. One that begins with `fine` has a narrower nib.

use glam::IVec2;

use super::glyph::{Glyph, Glyphs};

const BROAD_NIB: IVec2 = IVec2::new(3, 2);
const FINE_NIB: IVec2 = IVec2::new(2, 2);

pub fn read(text: &str) -> Glyphs {
    let glyph = |line: &str| {
        let mut rest = line.chars();
        let letter = rest.next().expect("a line begins with its letter");
        (letter, rest.as_str().split('|').flat_map(stroke).collect())
    };
    text.lines().map(glyph).collect()
}

fn stroke(text: &str) -> Glyph {
    let (nib, text) = match text.trim().strip_prefix("fine") {
        Some(rest) => (FINE_NIB, rest),
        None => (BROAD_NIB, text),
    };
    let points: Vec<IVec2> = text.split_whitespace().map(point).collect();
    let between = points.windows(2).flat_map(|pair| line(pair[0], pair[1]));
    let mut dots = Glyph::new();
    for at in between.chain([points[0]]) {
        for y in 0..nib.y {
            dots.extend((0..nib.x).map(|x| (at.x + x, at.y + y)));
        }
    }
    dots
}

fn point(text: &str) -> IVec2 {
    let (x, y) = text.split_once(',').expect("a point is x,y");
    IVec2::from([x, y].map(|number| number.parse().expect("a point is two whole numbers")))
}

/// It is always drawn downward, so that the two arms of a V mirror each other.
fn line(one: IVec2, other: IVec2) -> impl Iterator<Item = IVec2> {
    let (from, to) = if one.y <= other.y { (one, other) } else { (other, one) };
    let run = to - from;
    let steps = run.abs().max_element().max(1);
    (0..=steps).map(move |step| from + run.signum() * ((run.abs() * step * 2 + steps) / (steps * 2)))
}
