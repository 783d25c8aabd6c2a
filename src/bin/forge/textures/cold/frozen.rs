//! What is frozen into the ice.

use glam::Vec2;

use super::ice::{WHITE, wall};
use crate::height_map::{HOLE, HeightMap};
use crate::ramp::Ramp::*;

/// Shows what is drawn through a clear, dark patch of the wall. Only what is red keeps its colour.
fn frozen_in(draw: impl Fn(&mut HeightMap)) -> HeightMap {
    let mut thing = HeightMap::new(64, 96, HOLE);
    draw(&mut thing);
    thing.gloss(0.1);
    let mut map = wall();
    map.edit_texels(|at, texel| {
        let from_middle = (at - Vec2::new(32.0, 48.0)) / Vec2::new(29.0, 42.0);
        let clear = (1.25 - from_middle.length_squared()).clamp(0.0, 1.0);
        let ice = texel.paint.1;
        let is_gleam = matches!((at.x + at.y) as i32, 74..80 | 83..85 | 108..112);
        let haze = 0.18 + (1.0 - clear) * 0.5 + if ice > 0.99 || is_gleam { 0.22 } else { 0.0 };
        texel.paint = match thing.texel_at(at).paint {
            (_, ..0.0) if clear > 0.1 => (Blue, ice - clear * 0.2),
            (_, ..0.0) => texel.paint,
            paint @ (Red | GlowRed, _) => paint,
            (Steel, tone) => (Slate, tone + 0.05 + haze * 0.2),
            (_, tone) => (Blue, tone + (ice - tone) * haze),
        };
    });
    map
}

/// He has kept hold of his tea.
pub fn man() -> HeightMap {
    frozen_in(|map| {
        map.crewman(2.0, (Blue, 0.3), (Steel, 0.92));
        map.oval([58.0, 43.0, 2.5, 2.5], 6.0, 0.0, (Red, 0.6));
        map.oval([58.0, 43.0, 1.2, 1.2], 6.0, 0.0, HOLE);
        let mug = ["333333", "998876", "998876", "998876", "998876", "998876", ".8876."];
        map.stamp([51, 39], &mug, 7.0, (Red, 0.7));
    })
}

/// Something with too many legs, deep down.
pub fn lurker() -> HeightMap {
    frozen_in(|map| {
        let hide = (Blue, 0.2);
        for side in [-1.0, 1.0] {
            for (hip, knee, foot) in [(42.0, 22.0, 40.0), (50.0, 42.0, 64.0), (56.0, 60.0, 82.0)] {
                let leg =
                    [[32.0, hip, 2.6], [32.0 + side * 17.0, knee, 1.8], [32.0 + side * 25.0, foot, 0.6]];
                map.cord(&leg, 0.0, hide);
            }
        }
        map.cord(&[[32.0, 46.0, 7.0], [33.0, 62.0, 8.0], [30.0, 80.0, 1.0]], 0.0, hide);
        map.oval([32.0, 38.0, 8.0, 10.0], 6.0, 4.0, (Blue, 0.26));
        for x in [28.5, 31.0, 33.5, 36.0] {
            map.cord(&[[x, 43.0, 1.0], [x, 48.0, 0.5]], 11.0, (Steel, 0.85));
        }
        map.fill([26, 36, 4, 1], (GlowRed, 0.3));
        map.fill([28, 37, 3, 1], (GlowRed, 0.5));
        map.fill([34, 36, 4, 1], (GlowRed, 0.3));
        map.fill([33, 37, 3, 1], (GlowRed, 0.5));
    })
}

pub fn fish() -> HeightMap {
    frozen_in(|map| {
        for (x, y, way) in [(28.0, 30.0, 1.0), (37.0, 48.0, -1.0), (27.0, 67.0, 1.0)] {
            for fork in [-5.0, 5.0] {
                map.cord(&[[x - way * 10.0, y, 1.4], [x - way * 17.0, y + fork, 1.4]], 0.0, (Blue, 0.3));
            }
            map.cord(&[[x + way * 2.0, y - 4.0, 2.5], [x - way * 5.0, y - 7.0, 0.7]], 0.0, (Blue, 0.3));
            map.oval([x, y, 13.0, 5.0], 1.0, 3.0, (Blue, 0.3));
            map.oval([x + way, y + 1.5, 11.0, 3.2], 3.0, 1.0, (Steel, 0.8));
            map.oval([x + way * 8.0, y - 1.0, 2.0, 2.0], 4.0, 0.0, WHITE);
            map.oval([x + way * 8.0, y - 1.0, 1.0, 1.0], 4.0, 0.0, (Blue, 0.05));
            map.fill([(x + way * 4.0) as i32, y as i32 - 1, 1, 4], (Red, 0.55));
        }
    })
}
