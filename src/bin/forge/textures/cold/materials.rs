//! The paints, and ribbed steel with its frost and icicles.

use glam::IVec2;

use crate::height_map::{Area, HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

pub const SHEET: Paint = (Slate, 0.8);
pub const FRAME: Paint = (Slate, 0.58);
pub const DARK: Paint = (Slate, 0.2);
pub const METAL: Paint = (Steel, 0.72);
pub const WHITE: Paint = (Steel, 0.95);
pub const BAND: Paint = (Blue, 0.55);

/// Frost creeps in from the edges over about `share` of the map, and is feathery where it ends.
pub fn frosted(mut map: HeightMap, share: f32) -> HeightMap {
    let rows = map.rows();
    map.grime(0.08, 1);
    map.edit_all(|at, texel| {
        let edge = (at - 0.5).abs().max_element();
        let crystal = noise::smooth(at, IVec2::new(64, rows), 2);
        let frost = noise::clouds(at, IVec2::new(4, 5), 3) * 0.55 + edge + crystal * 0.1 + share - 1.2;
        let (ramp, tone) = texel.paint;
        texel.paint = match ramp {
            Slate | Steel if tone > 0.5 && frost > 0.08 && crystal > 0.62 => (Steel, 0.98),
            Slate if tone > 0.5 => (Slate, (tone + (frost + 0.16).max(0.0) * 1.1).min(0.97)),
            Blue => (Blue, (tone + (frost + 0.08).max(0.0) * 1.7).min(0.97)),
            Bone if frost > 0.0 => (Slate, 0.95),
            _ => texel.paint,
        };
    });
    map
}

/// They hang from a lip of snow along the top of `area`.
pub fn icicles(map: &mut HeightMap, [left, top, width, height]: Area, seed: i32) {
    for x in (left..left + width - 3).step_by(4) {
        let roll = hash(x, top, seed);
        let length = 4 + (roll * (height - 3) as f32) as i32;
        map.edit_area([x, top, 4, length], |at, texel| {
            let half = 2.3 - 1.9 * at.y as f32 / length as f32;
            if at.y < 2 || (at.x as f32 - 1.2).abs() < half {
                texel.height = 0.0;
                texel.paint = match at.x {
                    _ if at.y < 2 => (Steel, 1.0),
                    1 => (Steel, 1.0),
                    0 => (Blue, 1.0),
                    _ => (Blue, 0.84),
                };
            }
        });
    }
}

/// A ribbed sheet between two posts, with a blue band at the waist.
pub fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SHEET);
    for x in (8..58).step_by(10) {
        map.slab([x, 16, 8, 42], 1, 1.0, SHEET);
    }
    map.fill([0, 61, 64, 6], BAND);
    map.fill([0, 68, 64, 1], BAND);
    map.panel([6, 72, 52, 14], 1.0, (Slate, 0.72));
    map.rivets([6, 72, 52, 14], METAL);
    map.panel([-4, -4, 8, 104], 2.0, FRAME);
    map.fill([0, 0, 1, 96], DARK);
    for y in (20..96).step_by(20) {
        map.panel([-5, y, 10, 4], 1.0, METAL);
    }
    map
}
