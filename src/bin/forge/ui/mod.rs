//! The fonts, the logo and the status bar.

mod logo;

use anyhow::Result;
use glam::Vec2;

use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::noise::hash;
use crate::output::Output;
use crate::picture::Picture;
use crate::ramp::{Ink, Ramp};

const METAL: Paint = (Ramp::Slate, 0.58);
const WELL: Paint = (Ramp::Slate, 0.07);

pub fn make(output: &Output) -> Result<()> {
    output.write_if_wanted("sprites/ui/font_tiny.png", || Font::Tiny.sheet().to_png())?;
    output.write_if_wanted("sprites/ui/font.png", || Font::Bold.sheet().to_png())?;
    output.write_if_wanted("sprites/ui/font_lower.png", || Font::Bold.lower_sheet().to_png())?;
    output.write_if_wanted("sprites/ui/font_large.png", || Font::Large.sheet().to_png())?;
    output.write_if_wanted("sprites/ui/font_large_lower.png", || Font::Large.lower_sheet().to_png())?;
    output.write_if_wanted("sprites/ui/logo.png", || logo::draw().to_png())?;
    output.write_if_wanted("sprites/ui/bar.png", || bar().lit().to_png())?;
    output.write_if_wanted("sprites/ui/plate.png", || plate().lit().to_png())?;
    output.write_if_wanted("sprites/ui/keys.png", || keys().to_png())
}

fn brushed(width: i32) -> HeightMap {
    let mut map = HeightMap::new(width, 32, (Ramp::Slate, 0.15));
    map.panel([0, 0, width, 32], 2.0, METAL).edit_area([0, 0, width, 32], |at, texel| {
        texel.paint.1 *= 1.2 - at.y as f32 * 0.016 + (hash(at.x / 9, at.y, 1) - 0.5) * 0.12;
        if at.y == 31 {
            texel.height = 0.0;
        }
    });
    map
}

fn bar() -> HeightMap {
    let mut bar = brushed(320);
    for (left, width) in [(7, 53), (67, 53), (201, 53), (261, 52)] {
        bar.slab([left, 3, width, 27], 2, -2.0, WELL);
    }
    bar.panel([124, 1, 72, 31], 1.0, (Ramp::Gold, 0.6));
    for x in [3, 63, 257, 317] {
        bar.knob(x, 7, 1.6, (Ramp::Steel, 0.8)).knob(x, 25, 1.6, (Ramp::Steel, 0.8));
    }
    for key in 0..3 {
        bar.slab([264 + key * 16, 6, 14, 13], 2, 0.0, (Ramp::Slate, 0.16));
    }
    bar
}

fn plate() -> HeightMap {
    let mut map = brushed(53);
    map.grille([8, 5, 37, 15], 3, METAL)
        .stripes([8, 23, 37, 4], (Ramp::Gold, 0.65))
        .rivets([1, 3, 51, 26], (Ramp::Steel, 0.8));
    map
}

/// A triangle, a circle and a square, as on the doors.
fn keys() -> Picture {
    Picture::from_fn(36, 12, |x, y| {
        let at = Vec2::new((x % 12) as f32, y as f32) - Vec2::new(5.5, 6.0);
        let (ramp, inside) = match x / 12 {
            0 => (Ramp::GlowRed, ((at.y + 5.6) * 0.5 - at.x.abs()).min(4.6 - at.y)),
            1 => (Ramp::GlowCyan, 5.0 - at.length()),
            _ => (Ramp::GlowAmber, 4.6 - at.abs().max_element()),
        };
        if inside <= 0.0 {
            return Ink::CLEAR;
        }
        let tone = if inside < 1.1 { 0.7 } else { 0.4 };
        ramp.ink(tone - at.y * 0.04)
    })
}
