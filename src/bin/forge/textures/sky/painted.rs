//! A fine day, painted on panels. Some have fallen out.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::backdrop::{SIZE, backdrop, overpaint, skyline};
use crate::height_map::HeightMap;
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{Point, toward};

const PANEL: IVec2 = IVec2::new(32, 24);
const SUN: Point = [256, 181];
/// The column and row of each.
const FALLEN: [Point; 9] = [[2, 6], [11, 7], [12, 7], [12, 6], [19, 6], [26, 7], [30, 5], [6, 3], [22, 2]];

#[rustfmt::skip]
const CLOUDS: [Point; 15] = [
    [20, 182], [128, 170], [176, 194], [330, 168], [452, 186], [530, 170], [650, 182], [760, 172],
    [890, 176], [80, 104], [290, 84], [470, 108], [640, 70], [820, 100], [970, 60],
];

pub fn sky() -> HeightMap {
    let mut map = backdrop(|at, dither| {
        let brushwork = noise::smooth(at / SIZE, IVec2::new(48, 90), 150);
        (Blue, 0.62 + at.y * 0.0011 + brushwork * 0.035 + dither * 0.03)
    });
    sun(&mut map);
    for at in CLOUDS {
        cloud(&mut map, at);
    }
    for (seed, foot, tone) in [(151, 228.0, 0.86), (152, 238.0, 0.7)] {
        overpaint(&mut map, |at, _| {
            let below = at.y - foot + noise::smooth(at / SIZE * Vec2::X, IVec2::new(14, 1), seed) * 22.0;
            let rim = if below < 1.5 { 0.16 } else { skyline(at.x + at.y * 3.0, 60, seed) * 0.06 };
            (below > 0.0).then_some((Green, tone - rim))
        });
    }
    map.edit_area([0, 0, SIZE.x as i32, SIZE.y as i32], |at, texel| {
        let (panel, inside) = (at / PANEL, at % PANEL);
        if FALLEN.contains(&panel.into()) {
            let is_edge = inside.x < 2 || inside.y < 1;
            let star = if hash(at.x, at.y, 153) > 0.98 { 0.95 } else { 0.03 };
            texel.paint = (Slate, if is_edge { 0.5 } else { star });
        } else if inside.min_element() == 0 {
            texel.paint.1 -= 0.05;
        }
    });
    map
}

fn sun(map: &mut HeightMap) {
    let [x, y] = SUN;
    for ray in 0..14 {
        let angle = ray as f32 * TAU / 14.0;
        let corners = [(-0.22, 18.0), (0.0, 30.0 - (ray % 2 * 5) as f32), (0.22, 18.0)];
        map.paint_polygon(&corners.map(|(turn, out)| toward(SUN, angle + turn, out)), (Gold, 0.82));
    }
    map.paint_oval(SUN, [20.0; 2], (Orange, 0.82));
    map.paint_oval(SUN, [18.6; 2], (Gold, 0.94));
    for side in [-1, 1] {
        map.paint_oval([x + side * 6, y - 5], [1.8, 3.2], (Brown, 0.4));
        map.paint_oval([x + side * 12, y + 2], [3.2, 2.4], (Red, 0.95));
    }
    let smile: Vec<Point> = (1..8).map(|step| toward([x, y + 1], step as f32 * TAU / 16.0, 10.0)).collect();
    map.paint_line(&smile, 1.0, (Brown, 0.4));
}

fn cloud(map: &mut HeightMap, [x, y]: Point) {
    let puffs = [
        (-24, 3, 7.0),
        (-12, -3, 10.0),
        (3, -6, 12.0),
        (16, -1, 9.0),
        (26, 4, 6.0),
        (-6, 4, 7.0),
        (9, 4, 7.0),
    ];
    for (lift, shrink, paint) in [(0, -1.0, (Blue, 0.66)), (0, 0.0, (Slate, 0.95)), (2, 1.4, (Steel, 1.0))] {
        for (dx, dy, radius) in puffs {
            let radius = radius * (0.9 + hash(x, dx, 154) * 0.3) - shrink;
            map.paint_oval([x + dx - lift / 2, y + dy - lift], [radius * 1.2, radius], paint);
        }
    }
}
