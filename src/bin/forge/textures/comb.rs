//! The comb: warm amber wax, with something in every other cell.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::gut::nerve;
use super::gut::remains::crewman;
use super::gut::sculpt::{Sculpt, arch, field, is_on_vein, wobble};
use super::texture::Texture::{Animated, Still};
use super::texture::{FRAMES, TextureSet, phase};
use crate::height_map::{HOLE, HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::*;

const WAX: Paint = (Orange, 0.78);
const HONEY: Paint = (Orange, 0.6);
const GRUB: Paint = (Bone, 0.92);
/// The distance between cells, and between rows of them.
const PITCH: f32 = 16.0;

pub const SET: TextureSet = &[
    ("wall", Still(|| waxen(wall()))),
    (
        "capped",
        Still(|| waxen(comb(96, |cell| if cell.random < 0.85 { capped(cell) } else { watching(cell) }))),
    ),
    ("brood", Still(|| waxen(comb(96, |cell| if cell.random < 0.6 { larva(cell) } else { mixed(cell) })))),
    ("grub", Animated(grub)),
    ("crewman", Still(waxed_in)),
    ("heart", Animated(heart)),
    ("eye", Animated(|frame| eye(Some([-7.0, 0.0, 7.0, 0.0][frame as usize])))),
    ("eye_shut", Still(|| eye(None))),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(|| waxen(comb(96, mixed)))),
    ("pillar", Still(|| waxen(tallow(96)))),
    ("skirting", Still(|| waxen(puddles()))),
    ("cornice", Still(|| waxen(drips(10)))),
    ("step", Still(|| waxen(drips(16)))),
    ("floor", Still(floor)),
    ("ceiling", Still(|| waxen(sooty(comb(64, empty))))),
    ("lamp", Animated(lamp)),
    ("door", Still(door)),
    ("cap", Still(cap)),
    ("jamb", Still(|| waxen(tallow(80)))),
    ("membrane", Still(|| membrane(false))),
    ("membrane_broken", Still(|| membrane(true))),
    ("honey", Animated(honey)),
];

/// Where a place lies in its hexagon.
#[derive(Clone, Copy)]
struct Cell {
    middle: Vec2,
    offset: Vec2,
    /// From 0 in the middle to 1 on the border.
    out: f32,
    random: f32,
}

fn cell_at(at: Vec2, rows: i32) -> Cell {
    let in_row = |row: i32| {
        let stagger = row.rem_euclid(2) as f32 * 0.5;
        let column = (at.x / PITCH - stagger).round();
        let middle = Vec2::new(column + stagger, row as f32) * PITCH;
        let offset = at - middle;
        let reach = offset.abs() / PITCH;
        let out = (reach.x * 2.0).max(reach.x + reach.y * 1.5);
        let random = hash((column as i32).rem_euclid(4), row.rem_euclid(rows / PITCH as i32), 5);
        Cell { middle, offset, out, random }
    };
    let row = (at.y / PITCH).floor() as i32;
    let (above, below) = (in_row(row), in_row(row + 1));
    if above.out < below.out { above } else { below }
}

/// Sagging cells with uneven walls, each holding what `contents` gives.
fn comb(rows: i32, contents: impl Fn(Cell) -> Texel) -> HeightMap {
    field(rows, |at, unit| {
        let mut cell = cell_at(at + wobble(unit, 3, 1) * 6.5, rows);
        let mouth = 0.86 - noise::smooth(unit, IVec2::new(4, 5), 2) * 0.2;
        let rounded = cell.out * 0.8 + cell.offset.length() / 8.6 * 0.2;
        if rounded < mouth {
            cell.out = rounded / mouth;
            return contents(cell);
        }
        let rim = ((rounded - mouth) / (1.0 - mouth)).min(1.0);
        let stain = noise::clouds(unit, IVec2::new(3, 3), 3);
        let lumps = noise::smooth(unit, IVec2::new(13, 17), 4);
        Texel { paint: (Orange, 0.44 + stain * 0.52), height: 3.5 + rim.sqrt() * 1.4 + lumps }
    })
}

/// Light comes through the wax at the foot of a cell.
fn empty(cell: Cell) -> Texel {
    let foot = (cell.offset.y + cell.offset.x * 0.5 + 2.0).max(0.0) / 9.0;
    Texel { paint: (Orange, 0.17 + foot * 0.38 + cell.out * 0.12), height: cell.out * cell.out * 3.0 }
}

fn capped(cell: Cell) -> Texel {
    let crinkle = noise::solid((cell.offset * 0.45).extend(cell.random * 50.0));
    let dome = 1.0 - cell.out * cell.out;
    let shadow = (1.0 - (cell.offset - Vec2::new(0.5, 1.0)).length() / 4.5).max(0.0);
    Texel { paint: (Orange, 0.58 + dome * 0.26 - shadow * 0.3), height: 2.5 + dome * 2.6 + crinkle * 0.8 }
}

fn brimming(cell: Cell) -> Texel {
    if cell.offset.y < cell.random * 9.0 - 6.0 {
        return empty(cell);
    }
    Texel { paint: (Orange, 0.5 + cell.offset.y * 0.02), height: 4.6 - cell.out * cell.out * 2.2 }
}

fn larva(cell: Cell) -> Texel {
    let turn = (libm::atan2f(cell.offset.y, cell.offset.x) / TAU + cell.random * 7.0).rem_euclid(1.0);
    let across = (cell.offset.length() - 3.4) / (2.7 - turn * 1.2);
    if across.abs() > 1.0 || turn > 0.86 {
        return Texel { paint: (Orange, 0.14), height: 1.0 };
    }
    let paint = if turn < 0.12 { (Red, 0.4) } else { (Bone, 0.72 + arch(turn * 7.0) * 0.26) };
    Texel { paint, height: 3.0 + arch(across * 0.5 + 0.5) * 1.5 }
}

/// Two eyes, far back.
fn watching(cell: Cell) -> Texel {
    let is_eye = (cell.offset.abs() - Vec2::new(2.2, 0.0)).length() < 1.0;
    Texel { paint: if is_eye { (GlowRed, 0.4) } else { (Orange, 0.08) }, height: 0.0 }
}

fn mixed(cell: Cell) -> Texel {
    match cell.random {
        ..0.25 => capped(cell),
        ..0.55 => brimming(cell),
        _ => empty(cell),
    }
}

/// Wax is gold where the light catches it, and amber in the shade.
fn waxen(mut map: HeightMap) -> HeightMap {
    map.gloss(0.24).carve(|_, texel| {
        if let (Orange, tone @ 0.74..) = texel.paint {
            texel.paint = (Gold, tone - 0.02);
        }
    });
    map
}

/// A ceiling is darker than the walls, so that a room keeps its shape.
fn sooty(mut map: HeightMap) -> HeightMap {
    map.carve(|_, texel| {
        if texel.paint.0 == Orange {
            texel.paint.1 = 0.1 + texel.paint.1 * 0.52;
        }
    });
    map
}

fn run(map: &mut HeightMap, x: f32, top: f32, length: f32, base: f32) {
    let foot = top + length;
    map.cord(&[[x, top, 2.4], [x + 0.5, top + 5.0, 1.3], [x, foot - 4.0, 0.9], [x, foot, 2.0]], base, WAX);
}

fn wall() -> HeightMap {
    let mut map = comb(96, mixed);
    for (x, top, length) in [(9.0, 11.0, 24.0), (41.0, 40.0, 29.0), (55.0, 10.0, 12.0), (23.0, 58.0, 14.0)] {
        run(&mut map, x, top, length, 4.5);
    }
    map
}

/// A cell many times the usual size, whose rim melts into the comb round it.
fn great_cell(map: &mut HeightMap, [x, y, wide, tall]: [f32; 4], inside: impl Fn(Vec2, f32) -> Texel) {
    map.carve(|at, texel| {
        let offset = at - Vec2::new(x, y);
        let reach = ((offset + wobble(at / 64.0, 5, 6) * 3.0) / Vec2::new(wide, tall)).abs();
        let out = reach.x.max(reach.x * 0.42 + reach.y) * 0.7 + reach.length() * 0.3;
        let rim = (out - 1.0) * wide / 5.0;
        if rim < 0.0 {
            *texel = inside(offset, out);
        } else if rim < 1.0 {
            *texel = Texel { paint: WAX, height: 5.0 + arch(rim) * 3.0 };
        }
    });
}

fn pit(_: Vec2, out: f32) -> Texel {
    Texel { paint: (Orange, 0.08 + out * out * 0.24), height: out * out * 3.0 }
}

fn grub(frame: i32) -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 24.0, 36.0], pit);
    for ring in 0..10 {
        let along = ring as f32 / 9.0;
        let squirm = libm::sinf(phase(frame) - along * 7.0);
        let x = 35.0 - libm::sinf(along * 3.6) * 9.0 + squirm * 0.6;
        let y = 74.0 - along * 40.0;
        let girth = 5.5 + arch(along * 0.72 + 0.04) * 7.5 + squirm * 0.7;
        map.oval([x, y, girth, 5.5], 2.0 + along * 2.0, 4.5, (if ring < 3 { Skin } else { Bone }, 0.86));
        map.oval([x - girth * 0.55, y + 2.5, 1.1, 1.1], 7.0, 0.0, (Red, 0.3));
        map.cord(
            &[[x + girth - 2.0, y + 1.0, 1.4], [x + girth + 3.0, y + 3.0 + squirm, 0.6]],
            5.0,
            (Brown, 0.6),
        );
    }
    map.oval([39.0, 33.0, 9.0, 8.5], 7.0, 4.0, (Red, 0.42)).oval(
        [39.0, 36.0, 5.0, 4.5],
        9.0,
        -2.0,
        (Red, 0.05),
    );
    for (x, y) in [(33, 29), (36, 27), (41, 27), (44, 29)] {
        map.fill([x, y, 2, 1], (GlowAmber, 0.5));
    }
    let gape = 1.5 + libm::sinf(phase(frame));
    for side in [-1.0, 1.0] {
        let jaw =
            [[39.0 + side * 6.0, 34.0, 1.6], [39.0 + side * 6.5, 40.0, 1.4], [39.0 + side * gape, 45.0, 0.6]];
        map.cord(&jaw, 11.0, (Brown, 0.3));
        map.cord(&[[39.0 + side * 2.0, 32.5, 0.9], [39.0 + side * 1.5, 36.0, 0.6]], 11.0, GRUB);
    }
    run(&mut map, 19.0, 19.0, 17.0, 8.0);
    waxen(map)
}

fn waxed_in() -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 26.0, 40.0], pit);
    crewman(&mut map, 5.0, (Slate, 0.55), (Bone, 0.8));
    map.carve(|at, texel| {
        let unit = at / Vec2::new(64.0, 96.0);
        let level = 66.0 - (at.x - 30.0).abs() * 0.6 - noise::smooth(unit, IVec2::new(9, 1), 7) * 9.0;
        if at.y > level && (at.x - 32.0).abs() < 25.0 - (at.y - 72.0).max(0.0) * 0.9 {
            let ripple = noise::smooth(unit, IVec2::new(14, 4), 8);
            let is_body = texel.paint.0 != Orange;
            *texel = Texel {
                paint: if is_body { (Orange, 0.5) } else { (Orange, 0.68 + ripple * 0.12) },
                height: 6.0 + texel.height * 0.3 + ripple * 2.0,
            };
        }
    });
    map.cord(&[[7.0, 34.0, 2.6], [24.0, 45.0, 1.1], [40.0, 47.0, 1.0], [57.0, 38.0, 2.4]], 10.0, WAX);
    run(&mut map, 36.0, 13.0, 11.0, 10.0);
    run(&mut map, 28.0, 46.0, 13.0, 10.0);
    waxen(map)
}

/// It beats twice and rests, and the beat spreads from the middle.
fn heart(frame: i32) -> HeightMap {
    waxen(comb(96, |cell| {
        let far = ((cell.middle - Vec2::new(32.0, 48.0)) / Vec2::new(26.0, 35.0)).length();
        if far > 1.0 {
            return mixed(cell);
        }
        let beat = [0.85, 0.4, 0.65, 0.2][frame as usize] * (1.15 - far * 0.5);
        let curl = cell.offset.rotate(Vec2::from_angle(cell.random * TAU));
        let is_embryo = curl.length() < 3.6 && (curl - Vec2::new(1.8, 0.8)).length() > 2.2;
        let paint =
            if is_embryo { (GlowRed, 0.0) } else { (GlowAmber, beat * (1.1 - cell.out * cell.out * 0.8)) };
        Texel { paint, height: 3.0 }
    }))
}

/// `glance` is how far it looks aside, if it is open.
fn eye(glance: Option<f32>) -> HeightMap {
    let mut map = wall();
    map.carve(|at, texel| {
        let offset = at - Vec2::new(32.0, 46.0);
        let unit = at / Vec2::new(64.0, 96.0);
        let out = ((offset + wobble(unit, 6, 9) * 4.0) / Vec2::new(31.0, 29.0)).length();
        if out > 1.0 {
            return;
        }
        let almond = (1.0 - offset.x * offset.x / 676.0).max(0.0);
        let (upper, lower) = if glance.is_some() { (-12.0, 13.0) } else { (6.5, 8.5) };
        let lid = (upper * almond - offset.y).max(offset.y - lower * almond);
        let globe = 4.0 + (1.0 - out * out) * 10.0;
        *texel = match glance {
            _ if lid > 0.0 || almond == 0.0 => {
                let fold = arch((lid + wobble(unit, 5, 10).x * 2.0).max(0.0).sqrt() * 0.75);
                let paint = if lid < 1.6 { (Red, 0.5) } else { (Orange, 0.5 + fold * 0.24) };
                Texel { paint, height: globe + 1.0 + fold * 1.8 }
            }
            Some(glance) => {
                Texel { paint: eyeball(offset - Vec2::new(glance, -1.0), lid), height: globe - 1.0 }
            }
            None => Texel { paint: (Red, 0.08), height: globe - 1.0 },
        };
    });
    for (x, top, length) in [(9.0, 49.0, 24.0), (37.0, 61.0, 19.0)] {
        map.cord(&[[x, top, 1.4], [x, top + length - 4.0, 0.8], [x, top + length, 1.9]], 13.0, HONEY);
    }
    waxen(map)
}

fn eyeball(from_pupil: Vec2, lid: f32) -> Paint {
    let out = from_pupil.length();
    let turn = libm::atan2f(from_pupil.y, from_pupil.x) / TAU;
    let fibre = noise::smooth(Vec2::new(turn, 0.0), IVec2::new(30, 1), 11);
    let is_vein = is_on_vein(from_pupil / 64.0, IVec2::new(6, 9), out * 0.008, 12);
    match out {
        _ if (from_pupil + Vec2::new(4.0, 4.0)).length() < 1.6 => (GlowAmber, 1.0),
        _ if from_pupil.x.abs() < 2.8 - from_pupil.y * from_pupil.y * 0.03 => (Steel, 0.02),
        ..9.5 => (GlowAmber, (0.62 - out * 0.07 + fibre * 0.22).max(0.0)),
        ..11.2 => (Red, 0.18),
        _ if is_vein => (Red, 0.6),
        _ => (Bone, 0.62 + (-lid).min(5.0) * 0.07),
    }
}

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    great_cell(&mut map, [32.0, 48.0, 17.0, 29.0], pit);
    nerve(&mut map, is_on);
    waxen(map)
}

/// Wax that has run down like a candle's.
fn tallow(rows: i32) -> HeightMap {
    let mut map = field(rows, |_, unit| {
        let ridge = arch(unit.x * 5.0 + wobble(unit, 3, 13).x * 1.2);
        Texel { paint: (Orange, 0.3 + ridge * 0.26), height: ridge * 3.0 }
    });
    for index in 0..22 {
        let (x, top) = (index as f32 * 24.4 % 64.0, hash(index, 0, 14) * rows as f32);
        let foot = top + 18.0 + hash(index, 1, 14) * 24.0;
        let girth = 2.2 + hash(index, 2, 14) * 1.8;
        let paint = (Orange, 0.62 + index as f32 * 0.009);
        map.cord(
            &[[x, top, 1.0], [x + 1.0, foot - 7.0, girth * 0.7], [x + 1.0, foot, girth]],
            2.0 + index as f32 * 0.14,
            paint,
        );
    }
    map
}

fn puddles() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Orange, 0.36));
    for index in 0..7 {
        let x = index as f32 * 9.14 + hash(index, 0, 15) * 3.0;
        let girth = 2.4 + hash(index, 1, 15) * 1.4;
        map.cord(&[[x, 4.5, girth], [x + 5.0, 5.0, 2.5]], 0.0, (Orange, 0.68));
    }
    map
}

fn drips(rows: i32) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Orange, 0.3));
    for index in 0..10 {
        let x = index as f32 * 6.4 + hash(index, 0, 16) * 2.0;
        let foot = 4.0 + hash(index, 1, 16) * (rows - 6) as f32;
        map.cord(&[[x - 3.0, 2.0, 2.2], [x + 3.5, 2.0, 2.2]], 0.5, WAX);
        map.cord(&[[x, 2.5, 2.0], [x, foot - 2.0, 1.1], [x, foot, 1.8]], 0.5, WAX);
    }
    map
}

/// Caps trodden flat, and dull so that the walls and the brood stand clear of them.
fn floor() -> HeightMap {
    let mut map = field(64, |at, unit| {
        let cell = cell_at(at + wobble(unit, 3, 17) * 5.0, 64);
        let smear = noise::clouds(unit, IVec2::splat(3), 18);
        let seam = ((cell.out - 0.72) * 4.0).max(0.0) * (1.35 - smear * 1.3);
        let tone = 0.78 + cell.random * 0.1 + smear * 0.12 - seam * 0.24;
        Texel { paint: (Brown, tone), height: noise::smooth(unit, IVec2::splat(16), 19) * 0.5 - seam }
    });
    map.gloss(0.1);
    map
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.07;
    waxen(sooty(comb(64, |cell| match cell.middle.distance(Vec2::splat(32.0)) {
        far @ ..19.0 => {
            Texel { paint: (GlowAmber, 0.9 + throb - far * 0.012 - cell.out * cell.out * 0.5), height: 3.0 }
        }
        _ => empty(cell),
    })))
}

/// Six leaves of wax, with light between them.
fn door() -> HeightMap {
    let mut map = sooty(comb(80, empty));
    great_cell(&mut map, [32.0, 40.0, 27.0, 38.0], |offset, out| {
        let turn = libm::atan2f(offset.x, offset.y * 0.75) / TAU * 6.0 + out * 0.25;
        let seam = (turn - turn.round()).abs() * offset.length();
        let growth = arch(out * 6.0 + arch(turn) * 0.8);
        let paint = match seam {
            ..0.8 => (GlowAmber, 0.6 - out * 0.55),
            ..2.0 => (Red, 0.25),
            _ => (Orange, 0.6 + growth * 0.14),
        };
        Texel { paint, height: seam.min(7.0).sqrt() * 1.8 + growth * 0.8 }
    });
    waxen(map)
}

/// The foot of a wall, but for a patch where every cell is capped.
fn cap() -> HeightMap {
    let whole = |cell: Cell| {
        let is_patch = cell.middle.distance(Vec2::new(32.0, 48.0)) < 20.0;
        if is_patch { capped(cell) } else { mixed(cell) }
    };
    let wall = waxen(comb(96, whole)).texels();
    field(80, |at, _| wall(at + Vec2::new(0.0, 16.0)))
}

fn membrane(is_torn: bool) -> HeightMap {
    waxen(field(96, |at, unit| {
        let reach = ((unit - 0.5) * 2.0).abs();
        let aside = (reach * reach * reach).element_sum();
        let edge = aside + noise::smooth(unit, IVec2::new(9, 12), 20) * 0.3;
        let tatter = noise::smooth(unit, IVec2::new(13, 3), 21) * 0.75;
        let is_film = noise::dither(at.x as usize, at.y as usize) < 0.13 + aside * aside * 0.6;
        let paint = match edge {
            1.0.. => (Orange, 0.62),
            _ if is_torn && aside + tatter < 0.85 => HOLE,
            _ if is_torn && aside + tatter < 0.95 => (Red, 0.5),
            _ if is_on_vein(unit, IVec2::new(2, 3), 0.035 + aside * 0.06, 22) => (Red, 0.52),
            _ if is_on_vein(unit, IVec2::new(5, 7), aside * 0.14, 23) => HONEY,
            _ if is_film || is_torn => (Orange, 0.72),
            _ => HOLE,
        };
        Texel { paint, height: arch((edge - 1.0).max(0.0) * 3.0) * 1.6 }
    }))
}

fn honey(frame: i32) -> HeightMap {
    let moment = frame as f32 / FRAMES as f32;
    waxen(field(64, |_, unit| {
        let pool = noise::smooth(unit + wobble(unit, 3, 24) * 0.2, IVec2::splat(3), 25);
        let swell = libm::sinf((pool * 3.0 + moment) * TAU);
        let gleam = (swell - 0.6).max(0.0) * noise::smooth(unit, IVec2::splat(4), 27) * 0.8;
        let bubble = noise::voronoi(unit, IVec2::splat(3), 26);
        let size = (bubble.random + moment).fract() * 0.17;
        let dome = (size * size - bubble.offset.length_squared()).max(0.0).sqrt() * 20.0;
        Texel {
            paint: (Orange, 0.42 + pool * 0.22 + gleam + dome * 0.04),
            height: pool * 6.0 + swell * 0.5 + dome,
        }
    }))
}
