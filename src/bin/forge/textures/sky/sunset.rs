//! A red evening on the plains.

use glam::{IVec2, Vec2};

use super::backdrop::{SIZE, backdrop, overpaint, skyline};
use crate::height_map::{HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::Point;

const SUN: Vec2 = Vec2::new(256.0, 186.0);
const SILHOUETTE: Paint = (Red, 0.12);

/// The top of each. They are tall, so as to show over the walls.
#[rustfmt::skip]
const ACACIAS: [Point; 9] = [
    [30, 184], [128, 172], [286, 178], [384, 190], [500, 168],
    [548, 194], [660, 182], [782, 174], [900, 188],
];

pub fn sky() -> HeightMap {
    let mut map = backdrop(glow);
    overpaint(&mut map, |at, dither| {
        let out = at.distance(SUN);
        (out < 34.0).then_some((Gold, 1.04 - (at.y - SUN.y + 20.0).max(0.0) * 0.004 + dither * 0.04))
    });
    overpaint(&mut map, cloud);
    overpaint(&mut map, |at, _| {
        let mesa = ((skyline(at.x, 12, 161) - 0.45) * 160.0).clamp(0.0, 17.0) + skyline(at.x, 70, 162) * 4.0;
        (at.y > 220.0 - mesa).then_some((Red, 0.4))
    });
    overpaint(&mut map, |at, _| {
        (at.y > 228.0 - skyline(at.x, 20, 163) * 9.0 - hash(at.x as i32, 0, 163) * 2.0).then_some(SILHOUETTE)
    });
    for top in ACACIAS {
        acacia(&mut map, top);
    }
    giraffe(&mut map, [742, 176]);
    giraffe(&mut map, [990, 184]);
    map
}

fn glow(at: Vec2, dither: f32) -> Paint {
    let from_the_sun = ((at.x - SUN.x + SIZE.x / 2.0).rem_euclid(SIZE.x) - SIZE.x / 2.0).abs();
    let heat = at.y / 230.0 + 0.16 / (1.0 + from_the_sun * from_the_sun / 9000.0);
    let blended = heat + (dither - 0.5) * 0.09;
    match blended {
        0.88.. => (Orange, blended - 0.17),
        0.34.. => (Red, 0.1 + blended * 0.78),
        _ => (Pink, 0.2 + blended * 0.5),
    }
}

/// Long bars, lit from below.
fn cloud(at: Vec2, dither: f32) -> Option<Paint> {
    let thickness =
        |at: Vec2| noise::clouds(at / SIZE, IVec2::new(9, 26), 160) - (at.y - 170.0).max(0.0) * 0.003;
    let here = thickness(at);
    let is_underside = thickness(at + Vec2::Y * 2.0) < 0.63;
    let paint =
        if is_underside { (Orange, 0.5 + at.y * 0.002) } else { (Pink, 0.2 + at.y * 0.0014 + dither * 0.05) };
    (here > 0.63).then_some(paint)
}

fn acacia(map: &mut HeightMap, [x, top]: Point) {
    let spread = (232 - top) / 2;
    let fork = [x + 2, top + spread];
    map.paint_line(&[[x - 1, 230], [x, top + spread * 3 / 2], fork], 1.8, SILHOUETTE);
    for bough in -2..=2 {
        let end = [x + bough * spread * 2 / 5, top + 3 + bough * bough + (hash(x, bough, 164) * 4.0) as i32];
        map.paint_line(&[fork, [x + bough * spread / 4, top + spread / 2 + 2], end], 0.8, SILHOUETTE);
        for tuft in 0..7 {
            let [dx, dy] = [0, 1].map(|salt| hash(x + bough, tuft * 2 + salt, 165) - 0.5);
            map.paint_oval([end[0] + (dx * 15.0) as i32, end[1] + (dy * 6.0) as i32], [5.5, 1.6], SILHOUETTE);
        }
    }
}

/// It has too many legs.
fn giraffe(map: &mut HeightMap, [x, y]: Point) {
    map.paint_line(&[[x + 5, y + 2], [x, y], [x - 5, y + 14]], 1.3, SILHOUETTE);
    map.paint_line(&[[x - 4, y + 12], [x - 8, y + 23]], 2.0, SILHOUETTE);
    map.paint_oval([x - 15, y + 26], [10.0, 4.6], SILHOUETTE);
    map.doodle([x - 2, y - 4], &["#.#"; 4], SILHOUETTE);
    for leg in 0..6 {
        let hip = x - 23 + leg * 3;
        map.paint_line(&[[hip, y + 27], [hip + leg - 2, y + 38], [hip + leg - 3, 230]], 0.7, SILHOUETTE);
    }
}
