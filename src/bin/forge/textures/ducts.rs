//! The insides of ducts, and the way into one.

use glam::Vec2;

use super::texture::Texture::Still;
use super::texture::TextureSet;
use crate::height_map::{HOLE, HeightMap, Paint};
use crate::noise;
use crate::ramp::Ramp::*;

const METAL: Paint = (Steel, 0.55);
const FRAME: Paint = (Slate, 0.5);
const TIN: Paint = (Steel, 0.42);

pub const SET: TextureSet =
    &[("duct", Still(floor)), ("duct_wall", Still(wall)), ("duct_mouth", Still(mouth))];

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Steel, 0.2));
    map.panel([1, 1, 62, 62], 1.0, TIN).rivets([2, 2, 60, 60], METAL);
    for (x, y) in [(14, 12), (38, 34)] {
        for claw in 0..3 {
            map.pipe([x + claw * 4, y], [x + 7 + claw * 4, y + 15], 0.7, (Steel, 0.85));
        }
    }
    map.grime(0.45, 27).patches(0.12, 28, Olive);
    map
}

fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 32, TIN);
    for x in (0..64).step_by(16) {
        map.panel([x - 2, 0, 4, 32], 2.0, METAL);
    }
    map.grime(0.45, 29).patches(0.1, 30, Olive);
    map
}

/// A grille that was burst from inside.
fn mouth() -> HeightMap {
    const HEIGHT: i32 = 39;
    let mut map = HeightMap::new(64, 64, HOLE);
    let top = 64 - HEIGHT;
    for (index, y) in (0..).zip((top + 9..60).step_by(7)) {
        for (root, way) in [(2.0, 1.0), (62.0, -1.0)] {
            let torn = Vec2::new(noise::hash(index, root as i32, 31), noise::hash(index, root as i32, 32));
            let tip = [root + way * (8.0 + torn.x * 9.0), y as f32 + torn.y * 8.0 - 3.0, 0.7];
            map.taper([root, y as f32, 1.6], tip, (Steel, 0.8));
        }
    }
    map.panel([0, 0, 64, top + 5], 2.0, FRAME).stripes([0, top + 1, 64, 3], (Gold, 0.7));
    map.panel([0, top, 4, HEIGHT], 2.0, METAL).panel([60, top, 4, HEIGHT], 2.0, METAL);
    map.edit_area([4, top + 5, 56, 8], |at, texel| {
        if (at.y as f32) < noise::hash(at.x / 2, 0, 33) * 22.0 - 15.0 {
            texel.paint = (Green, 0.55);
        }
    });
    map.grime(0.3, 34);
    map
}
