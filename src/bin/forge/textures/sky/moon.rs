//! A misty night in the mountains.

use glam::{IVec2, Vec2};

use super::backdrop::{SIZE, backdrop, overpaint, skyline};
use crate::height_map::{HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::tools::{Point, scatter};

const MOON: Vec2 = Vec2::new(256.0, 174.0);
const MOON_RADIUS: f32 = 40.0;

pub fn sky() -> HeightMap {
    let mut map = backdrop(night);
    overpaint(&mut map, moon);
    overpaint(&mut map, |at, dither| {
        let wisp = noise::clouds(at / SIZE, IVec2::new(8, 20), 171) - (at.y - 170.0).abs() * 0.0016;
        (wisp > 0.58 + dither * 0.07).then_some((Violet, 0.2 + wisp * 0.6 + halo(at) * 0.2))
    });
    overpaint(&mut map, |at, dither| peaks(at, dither, 16, 224.0, 0.52));
    overpaint(&mut map, |at, dither| peaks(at, dither, 11, 244.0, 0.3));
    for (left, top) in [(200, 150), (470, 154), (730, 148), (940, 156)] {
        for ([x, y], random) in scatter(7, [110, 36], left) {
            bird(&mut map, [left + x, top + y], random);
        }
    }
    map
}

fn halo(at: Vec2) -> f32 {
    (1.0 - (at.distance(MOON) - MOON_RADIUS) / 70.0).clamp(0.0, 1.0).powi(2)
}

fn night(at: Vec2, dither: f32) -> Paint {
    let (x, y) = (at.x as i32, at.y as i32);
    let light = 0.14 + (at.y / SIZE.y).powi(2) * 0.52 + halo(at) * 0.3;
    if hash(x, y, 170) > 0.994 + light * 0.009 {
        return (Slate, 0.7 + hash(x, y, 5) * 0.3);
    }
    let ramp = if light + (dither - 0.5) * 0.14 > 0.36 { Violet } else { Blue };
    (ramp, light + dither * 0.05)
}

fn moon(at: Vec2, dither: f32) -> Option<Paint> {
    let offset = (at - MOON) / MOON_RADIUS;
    if offset.length() >= 1.0 {
        return None;
    }
    // The markings crowd together toward the rim, as they do on a ball.
    let place = offset / (1.0 + (1.0 - offset.length_squared()).sqrt()) * 0.5 + 0.5;
    let sea = ((noise::clouds(place, IVec2::splat(5), 172) - 0.5) * 1.6).clamp(0.0, 0.15);
    let crater = noise::voronoi(place, IVec2::splat(8), 173);
    let is_in_crater = crater.offset.length() < crater.random * 0.42 - 0.06;
    let pit = if is_in_crater { 0.06 - crater.offset.element_sum() * 0.36 } else { 0.0 };
    let shade = (offset.element_sum() - 0.5).max(0.0) * 0.2;
    Some((Slate, 0.99 - sea - pit - shade + dither * 0.04))
}

/// A range of `count` peaks, whose `foot` is lost in mist.
fn peaks(at: Vec2, dither: f32, count: i32, foot: f32, tone: f32) -> Option<Paint> {
    let along = at.x / SIZE.x * count as f32;
    let aside = along.fract() - 0.5;
    let summit = 16.0 + hash(along as i32, count, 174) * 36.0;
    let height = (1.0 - aside.abs() * 2.0) * summit;
    let top = foot - height - skyline(at.x, 90, count) * 9.0;
    let rough = noise::clouds(at / SIZE, IVec2::new(128, 24), 175) - 0.5;
    let is_lit = aside + rough * 0.25 < 0.0;
    let snow = if at.y + rough * 30.0 < foot - 34.0 { 0.26 } else { 0.0 };
    let paint = if (at.y - foot + 16.0) / 22.0 + rough > dither {
        (Violet, tone + 0.14)
    } else if is_lit {
        (Slate, tone + 0.08 + snow)
    } else {
        (Violet, tone - 0.14 + snow)
    };
    (at.y > top).then_some(paint)
}

fn bird(map: &mut HeightMap, [x, y]: Point, random: f32) {
    let black = (Violet, 0.06);
    let span = 4 + (random * 6.0) as i32;
    let bank = (x + y) % 5 - 2;
    for side in [-1, 1] {
        let wing =
            [[x, y], [x + side * span / 2, y - 2 + side * bank / 2], [x + side * span, y - 1 + side * bank]];
        map.paint_line(&wing, 0.7, black);
    }
    map.paint_oval([x, y], [1.3, 1.6], black);
}
