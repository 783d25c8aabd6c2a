//! The paints, and the framed hull.

use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::BLACK;

pub const HULL: Paint = (Steel, 0.35);
pub const FRAME: Paint = (Steel, 0.44);
pub const BOLT: Paint = (Steel, 0.6);
pub const STENCIL: Paint = (Bone, 0.96);

/// A ship's frame, drilled to save weight. Half of it is at each side.
pub fn frames(map: &mut HeightMap) {
    let rows = map.rows();
    map.board([-6, 0, 12, rows], 3.0, FRAME);
    for y in (8..rows).step_by(16) {
        map.disc(0, y, 3, -2.0, (Steel, 0.16));
    }
}

pub fn wall() -> HeightMap {
    let mut map = HeightMap::new(64, 96, HULL);
    for top in [10, 40] {
        map.panel([8, top, 48, 28], 1.0, (Steel, 0.38));
        map.rivets([8, top, 48, 28], BOLT);
    }
    // A slotted track for lashing loads to.
    map.board([6, 35, 52, 7], 2.0, (Slate, 0.5));
    for x in (10..56).step_by(6) {
        map.fill([x, 37, 2, 3], BLACK);
    }
    for scrape in 0..5 {
        let [x, y] = [1, 2].map(|salt| (hash(scrape, salt, 6) * 22.0) as i32);
        map.hairline(&[[11 + x, 45 + y], [19 + x + scrape * 2, 44 + y]], (Steel, 0.5));
    }
    frames(&mut map);
    map.board([0, 72, 64, 9], 5.0, BLACK);
    map.stripes([0, 73, 64, 7], (Gold, 0.68));
    map
}

pub fn corrugate(map: &mut HeightMap, area: Area, (ramp, tone): Paint) {
    map.edit_area(area, |at, texel| {
        let fold = [0.14, 0.03, 0.03, 0.03, -0.17, -0.11, -0.07, -0.07][at.x as usize % 8];
        *texel = Texel { paint: (ramp, tone + fold), height: 0.0 };
    });
}
