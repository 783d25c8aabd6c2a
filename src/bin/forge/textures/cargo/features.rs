//! What is fixed to the walls of the hold.

use super::materials::{BOLT, STENCIL, wall};
use crate::font::Font;
use crate::height_map::{HeightMap, Texel};
use crate::ramp::Ramp::*;
use crate::textures::tools::{BLACK, CHROME, YELLOW};

pub fn bay() -> HeightMap {
    let mut map = wall();
    map.board([12, 16, 40, 34], 3.0, YELLOW);
    map.rivets([11, 15, 42, 36], BOLT);
    map.text(Font::Bold, 32, 20, "HOLD", BLACK);
    map.text(Font::Large, 32, 31, "C4", BLACK);
    map.caption(32, 54, &["NO NAKED", "CREW"], STENCIL);
    map.aged(0.26, 7)
}

pub fn net() -> HeightMap {
    let mut map = wall();
    for area in [[9, 58, 26, 30], [36, 66, 20, 22], [14, 34, 22, 23], [37, 47, 16, 18]] {
        map.board(area, 6.0 + area[0] as f32 / 20.0, (Brown, 0.7));
        map.panel([area[0] + 3, area[1] + 3, area[2] - 6, area[3] - 6], -1.0, (Brown, 0.6));
    }
    map.edit_area([7, 20, 50, 68], |at, texel| {
        if (at.x + at.y) % 10 == 0 || (at.x - at.y).rem_euclid(10) == 0 {
            *texel = Texel { paint: (Bone, 0.8), height: texel.height + 0.6 };
        }
    });
    map.lying_cylinder([6, 18, 52, 3], 4.0, (Gold, 0.62));
    map.aged(0.26, 8)
}

pub fn hose() -> HeightMap {
    let mut map = wall();
    for (radius, tone) in [(19, 0.55), (16, 0.25), (15, 0.6), (12, 0.25), (11, 0.6), (8, 0.2)] {
        map.roundel([31, 42], radius, 5.0 + tone, (Red, tone));
    }
    map.knob(31, 42, 5.0, CHROME);
    map.upright_cylinder([47, 42, 3, 20], 6.0, (Red, 0.58));
    map.taper([48.5, 62.0, 2.6], [48.5, 70.0, 1.3], YELLOW);
    map.board([19, 12, 25, 9], 2.0, STENCIL);
    map.text(Font::Tiny, 32, 14, "FIRE", (Red, 0.5));
    map.aged(0.24, 9)
}

pub fn manifest() -> HeightMap {
    let mut map = wall();
    map.board([8, 20, 48, 40], 4.0, (Slate, 0.5));
    map.panel([10, 22, 44, 36], -1.0, (Brown, 0.1));
    map.text(Font::Tiny, 32, 25, "LIVESTOCK", (GlowAmber, 0.6));
    map.fill([13, 32, 38, 1], (GlowAmber, 0.15));
    map.caption(32, 35, &["LOADED 2", "NOW 614"], (GlowAmber, 0.35));
    map.text(Font::Tiny, 32, 50, "RECOUNT?", (GlowRed, 0.5));
    map.aged(0.24, 10)
}
