//! Glowing tanks. They have the same water and no side posts, so any of them join into one.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::materials::{BRASS, NAVY, bolted_ring, wall};
use crate::height_map::{HeightMap, Paint};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;
use crate::textures::texture::phase;
use crate::textures::tools::{JET, Point};

/// Dark whether the room is lit or not.
const SHADOW: Paint = (Blue, 0.2);

fn sway(frame: i32, lag: f32, reach: f32) -> i32 {
    (libm::sinf(phase(frame) + lag) * reach).round() as i32
}

/// Shafts of light slant down through it.
fn water(frame: i32) -> HeightMap {
    let mut map = HeightMap::new(64, 96, JET);
    map.edit_area([0, 0, 64, 96], |at, texel| {
        let place = at.as_vec2() / Vec2::new(64.0, 96.0);
        let slant = (place.x + place.y * 0.4) * TAU;
        let shaft = libm::sinf(slant * 2.0) * 0.07 + libm::sinf(slant * 3.0 + phase(frame)) * 0.03;
        let dither = noise::dither(at.x as usize, at.y as usize) - 0.5;
        let surface = 15.0 + libm::sinf(place.x * TAU * 4.0 + phase(frame)) * 1.2;
        let tone = 0.46 - place.y * 0.58 + shaft * (1.2 - place.y) + dither * 0.12;
        texel.paint = (GlowCyan, if (at.y as f32) < surface { 0.75 } else { tone.max(0.0) });
    });
    map
}

fn weed(map: &mut HeightMap, frame: i32, x: i32, joints: i32, paint: Paint) {
    let joint =
        |index: i32| [x + sway(frame, (x + index) as f32, (index as f32 * 0.6).min(2.0)), 80 - index * 5];
    for index in 0..joints {
        let [x, y] = joint(index + 1);
        map.paint_line(&[joint(index), [x, y]], 0.8, paint);
        map.leaf([x, y + 2], [x + 5 - index % 2 * 10, y - 3], 1.2, 0.0, paint);
    }
}

/// Each rises to where the next was, so the four frames loop.
fn bubbles(map: &mut HeightMap, frame: i32, x: i32) {
    for y in (30 - frame * 4..80).step_by(16) {
        let shape: &[&str] = if y < 48 { &[".#.", "#.#", ".#."] } else { &["##", "##"] };
        map.doodle([x + y / 4 % 3, y], shape, (GlowCyan, 0.8));
    }
}

/// Adds the gravel, and the wall above and below the glass.
fn glazed(mut map: HeightMap) -> HeightMap {
    map.edit_all(|at, texel| {
        if at.y > 0.77 + noise::smooth(at * Vec2::X, IVec2::new(5, 1), 113) * 0.05 {
            let pebble = noise::voronoi(at, IVec2::new(16, 30), 114);
            texel.paint = if pebble.depth > 0.3 { (GlowCyan, pebble.random * 0.3) } else { SHADOW };
        }
    });
    map.board([0, 0, 64, 12], 1.0, NAVY);
    map.board([0, 84, 64, 12], 1.0, NAVY);
    for top in [8, 83] {
        map.board([0, top, 64, 5], 2.5, BRASS);
        for x in (8..64).step_by(16) {
            map.knob(x, top + 2, 1.4, (Gold, 0.85));
        }
    }
    map
}

pub fn plain(frame: i32) -> HeightMap {
    let mut map = water(frame);
    weed(&mut map, frame, 20, 6, SHADOW);
    weed(&mut map, frame, 11, 9, (GlowGreen, 0.1));
    weed(&mut map, frame, 53, 4, (GlowGreen, 0.0));
    bubbles(&mut map, frame, 38);
    glazed(map)
}

fn striped_fish(map: &mut HeightMap, frame: i32, [x, y]: Point, way: i32) {
    let y = y + sway(frame, x as f32, 0.8);
    let tail = x - way * (11 + (frame + x) % 2);
    map.paint_polygon(&[[x - way * 4, y], [tail, y - 5], [tail, y + 5]], (GlowAmber, 0.15));
    map.paint_polygon(&[[x + way * 2, y - 3], [x - way * 4, y - 7], [x - way * 3, y]], (GlowAmber, 0.0));
    map.paint_oval([x, y + 1], [7.0, 3.8], (GlowAmber, 0.14));
    map.paint_oval([x, y], [7.0, 3.6], (GlowAmber, 0.32));
    map.fill([x, y - 3, 2, 8], (GlowAmber, 0.9));
    map.fill([x - way * 4, y - 2, 1, 6], (GlowAmber, 0.9));
    map.fill([x + way * 4, y - 1, 1, 2], JET);
}

pub fn fish(frame: i32) -> HeightMap {
    let mut map = water(frame);
    weed(&mut map, frame, 55, 5, SHADOW);
    for (index, [x, y]) in (0..).zip([[36, 21], [47, 25], [39, 29], [51, 19], [6, 46], [14, 51]]) {
        map.doodle([x + sway(frame, index as f32, 1.0), y], &["#..###.", ".######", "#..###."], SHADOW);
    }
    striped_fish(&mut map, frame, [18, 31], 1);
    striped_fish(&mut map, frame, [43, 47], -1);
    // One has been got at, and swims on.
    let bones =
        ["#...#.#.#.###..", ".#..#.#.#.#.##.", "..#############", ".#..#.#.#.###..", "#...#.#.#.####."];
    map.doodle([15, 62 + sway(frame, 2.0, 0.8)], &bones, (GlowCyan, 1.0));
    glazed(map)
}

fn jellyfish(map: &mut HeightMap, frame: i32, [x, y]: Point, size: i32) {
    let squeeze = sway(frame, x as f32, 1.0);
    let radius = size + squeeze;
    let y = y + sway(frame, x as f32 + 1.5, 1.2);
    for arm in -2..=2 {
        let point =
            |joint: i32| [x + arm * size / 3 + sway(frame, (arm - joint) as f32, 1.4), y + joint * size / 2];
        let points: Vec<Point> = (0..7 - arm.abs()).map(point).collect();
        map.paint_line(&points, 0.6, (GlowPink, 0.5 + (arm % 2).abs() as f32 * 0.3));
    }
    map.edit_area([x - radius, y - size, radius * 2 + 1, size + 1], |at, texel| {
        let offset = (at - IVec2::new(radius, size)).as_vec2() / IVec2::new(radius, size - squeeze).as_vec2();
        if offset.length() < 1.04 {
            let is_frill = at.y == size && at.x % 2 == 0;
            texel.paint =
                (GlowPink, if is_frill { 1.0 } else { 0.95 - offset.distance(Vec2::new(-0.3, -0.6)) * 0.6 });
        }
    });
}

pub fn jelly(frame: i32) -> HeightMap {
    let mut map = water(frame);
    jellyfish(&mut map, frame, [19, 35], 11);
    jellyfish(&mut map, frame, [47, 52], 7);
    jellyfish(&mut map, frame, [50, 26], 4);
    glazed(map)
}

pub fn eye(frame: i32) -> HeightMap {
    let mut map = water(frame);
    map.edit_area([0, 0, 64, 96], |at, texel| {
        let offset = at.as_vec2() - Vec2::new(31.5, 47.0);
        let hide = (offset / Vec2::new(32.0, 44.0)).length();
        let lids = offset.y.abs() + offset.x * offset.x / 38.0;
        let iris = offset - Vec2::X * sway(frame, 0.0, 1.0) as f32;
        let dither = noise::dither(at.x as usize, at.y as usize);
        if lids < 18.0 {
            let fibre = hash((libm::atan2f(iris.y, iris.x) * 9.0).floor() as i32, 0, 115);
            let tone = 0.72 - iris.length() * 0.022 + fibre * 0.2 - (lids - 13.0).max(0.0) * 0.05;
            let is_pupil = iris.x.abs() < 4.6 - iris.y * iris.y / 56.0;
            texel.paint = if is_pupil { JET } else { (GlowAmber, tone.max(0.0)) };
        } else if hide < 0.86 + dither * 0.14 {
            let scale = noise::voronoi(at.as_vec2() / 64.0, IVec2::splat(9), 116);
            let is_wrinkle = lids < 33.0 && lids % 6.0 > 4.9;
            let is_lit = is_wrinkle || (lids > 33.0 && scale.depth < 0.12);
            texel.paint = if is_lit { (GlowCyan, 0.0) } else { (Teal, 0.16 + scale.depth * 0.2) };
        }
    });
    map.paint_oval([24, 39], [2.6, 2.0], (GlowAmber, 1.0));
    bubbles(&mut map, frame, 58);
    glazed(map)
}

pub fn porthole(frame: i32) -> HeightMap {
    let mut map = wall();
    bolted_ring(&mut map, [32, 34], 23);
    map.edit_area([14, 16, 37, 37], |at, texel| {
        if (at - 18).length_squared() < 310 {
            let dither = noise::dither(at.x as usize, at.y as usize);
            texel.paint = (GlowCyan, (0.42 - at.y as f32 * 0.012 + dither * 0.14).max(0.0));
        }
    });
    striped_fish(&mut map, frame, [34, 36], 1);
    map.doodle([42, 31 - frame * 3], &["##", "##"], (GlowCyan, 0.9));
    map.paint_line(&[[19, 29], [22, 24], [27, 21]], 0.7, (GlowCyan, 0.9));
    map
}
