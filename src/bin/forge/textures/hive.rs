//! Hive: ribbed, wet, and lit from within.

use std::f32::consts::TAU;

use glam::IVec2;

use super::quarters;
use super::texture::Texture::{Animated, Still};
use super::texture::{TextureSet, phase};
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::{self, hash};
use crate::ramp::Ramp::{self, *};

const RIB: Paint = (Violet, 0.56);
const FLESH: Paint = (Pink, 0.45);
const IVORY: Paint = (Bone, 0.68);

pub const SET: TextureSet = &[
    ("wall", Still(|| wet(wall()))),
    ("veins", Animated(veins)),
    ("comb", Still(comb)),
    ("eye", Animated(eye)),
    ("cocoon", Still(cocoon)),
    ("creep", Still(creep)),
    ("upper", Still(|| wet(sinews(flesh(64, Violet, 0.34), 6, RIB)))),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| roots(8))),
    ("cornice", Still(|| teeth(flesh(8, Pink, 0.25), 0, 1.0))),
    ("step", Still(|| teeth(roots(16), 1, 1.6))),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Animated(lamp)),
    ("door", Still(door)),
    ("jamb", Still(|| wet(sinews(flesh(80, Red, 0.3), 7, FLESH)))),
];

/// Glints on whatever stands out.
fn wet(mut map: HeightMap) -> HeightMap {
    map.grime(0.25, 1);
    map.edit_all(|at, texel| {
        if texel.height > 3.0 && noise::smooth(at, IVec2::new(32, 24), 2) > 0.86 {
            texel.paint.1 += 0.22;
        }
    });
    map
}

fn flesh(height: i32, ramp: Ramp, tone: f32) -> HeightMap {
    let mut map = HeightMap::new(64, height, FLESH);
    map.edit_all(|at, texel| {
        let cell = noise::voronoi(at, IVec2::new(7, (height / 9).max(1)), 3);
        *texel = Texel {
            paint: (ramp, tone * (0.65 + cell.depth.min(0.5) + cell.random * 0.2)),
            height: cell.depth.min(0.5) * 3.0,
        };
    });
    map
}

/// Cords that wind from top to bottom, and meet themselves again.
fn sinews(mut map: HeightMap, count: i32, paint: Paint) -> HeightMap {
    let height = map.rows() as f32;
    for cord in 0..count {
        let home = (cord as f32 + hash(cord, 0, 4)) * 64.0 / count as f32;
        let offset = hash(cord, 1, 4) * TAU;
        let radius = 1.6 + hash(cord, 2, 4) * 2.2;
        map.edit_all(|at, texel| {
            let centre = home
                + libm::sinf(at.y * TAU + offset) * 5.0
                + libm::sinf(at.y * TAU * 2.0 + offset * 3.0) * 2.0;
            let aside = ((at.x * 64.0 - centre + 32.0).rem_euclid(64.0) - 32.0) / radius;
            if aside.abs() < 1.0 {
                let bulge = (1.0 - aside * aside).sqrt();
                let ring = libm::sinf(at.y * height * TAU / 4.0) * 0.05;
                *texel = Texel {
                    paint: (paint.0, paint.1 * (0.6 + bulge * 0.42 + ring)),
                    height: 2.0 + cord as f32 * 0.3 + bulge * radius,
                };
            }
        });
    }
    map
}

/// A backbone at each edge, with ribs that sweep down to meet in the middle.
fn wall() -> HeightMap {
    let mut map = flesh(96, Pink, 0.3);
    for y in (0..96).step_by(12).map(|y| y as f32) {
        for side in [-1.0, 1.0] {
            map.taper([side * 14.0, y + 2.0, 3.2], [side * 30.0, y + 12.0, 1.2], RIB);
            map.taper([side * 2.0, y, 4.0], [side * 14.0, y + 2.0, 3.2], RIB);
        }
    }
    for y in (0..96).step_by(6) {
        map.edit_area([-5, y, 10, 5], |at, texel| {
            *texel = Texel {
                paint: (Bone, 0.58 - (at.x as f32 - 4.0).abs() * 0.06),
                height: 9.0 - (at.x as f32 - 4.5).abs() * 0.7,
            }
        });
    }
    map.vignette();
    map
}

fn veins(frame: i32) -> HeightMap {
    let mut map = wet(wall());
    map.edit_all(|at, texel| {
        if texel.paint.0 == Pink && noise::voronoi(at, IVec2::new(4, 6), 5).depth < 0.26 {
            texel.paint = (GlowPink, 0.3 + libm::sinf(at.y * TAU * 2.0 + phase(frame)) * 0.28);
        }
    });
    map
}

fn comb() -> HeightMap {
    let mut map = wall();
    let cells = [(32, 22), (22, 36), (42, 36), (32, 50), (22, 64), (42, 64), (32, 77)];
    for (index, (x, y)) in cells.into_iter().enumerate() {
        map.edit_area([x - 7, y - 7, 14, 14], |_, texel| texel.height = 4.0);
        map.disc(x, y, 10, 2.0, (Orange, 0.42));
        map.disc(x, y, 7, -3.0, (Brown, 0.12));
        if index % 3 != 1 {
            map.disc(x, y, 6, 0.0, (GlowAmber, 0.05));
            map.disc(x, y, 4, 0.0, (GlowAmber, 0.3));
            map.taper(
                [x as f32 - 1.0, y as f32 - 1.0, 2.2],
                [x as f32 + 2.0, y as f32 + 3.0, 0.8],
                (Red, 0.3),
            );
        }
    }
    wet(map)
}

fn eye(frame: i32) -> HeightMap {
    let glance = [0, 2, 0, -2][frame as usize];
    let mut map = wet(wall());
    map.knob(32, 42, 17.0, FLESH);
    map.disc(32, 42, 12, -2.0, (Red, 0.25));
    map.disc(32, 42, 10, 1.0, (GlowGreen, 0.15));
    map.disc(32 + glance, 42, 7, 1.0, (GlowGreen, 0.55));
    map.pipe([32 + glance, 36], [32 + glance, 48], 1.6, (Steel, 0.03)).fill([27, 36, 2, 2], (GlowGreen, 1.0));
    map
}

fn cocoon() -> HeightMap {
    let mut map = wall();
    map.taper([32.0, 40.0, 12.0], [32.0, 80.0, 6.0], (Olive, 0.5)).knob(32, 25, 7.0, (Bone, 0.8));
    map.disc(29, 25, 2, -2.0, (Steel, 0.05));
    map.disc(35, 25, 2, -2.0, (Steel, 0.05));
    map.fill([30, 30, 4, 1], (Steel, 0.1));
    for strand in 0..9 {
        let y = 34.0 + strand as f32 * 5.5;
        let slant = (hash(strand, 0, 6) - 0.5) * 16.0;
        map.taper([14.0, y - slant, 0.8], [50.0, y + slant, 1.2], (Olive, 0.78));
    }
    wet(map)
}

/// A wall of the Quarters, half grown over.
fn creep() -> HeightMap {
    let mut map = quarters::wall();
    map.patches(0.35, 7, Pink);
    sinews(map, 5, RIB).aged(0.3, 7)
}

fn pillar() -> HeightMap {
    let mut map = sinews(flesh(96, Red, 0.3), 8, FLESH);
    for y in (6..96).step_by(12) {
        let spine = y as f32;
        map.taper([32.0, spine, 4.0], [12.0, spine - 5.0, 1.0], IVORY);
        map.taper([32.0, spine, 4.0], [52.0, spine - 5.0, 1.0], IVORY);
        map.knob(32, y, 6.0, IVORY).fill([31, y + 5, 2, 2], (GlowPink, 0.5));
    }
    map.vignette();
    wet(map)
}

fn roots(height: i32) -> HeightMap {
    let mut map = flesh(height, Violet, 0.24);
    for root in 0..8 {
        let x = root as f32 * 8.0 + hash(root, 0, 8) * 5.0;
        map.taper([x, 1.0, 1.0], [x + 4.0, height as f32 - 3.0, 2.8], (Violet, 0.42));
    }
    map
}

fn teeth(mut map: HeightMap, top: i32, length: f32) -> HeightMap {
    for x in (4..64).step_by(8).map(|x| x as f32) {
        map.taper([x, top as f32 + 2.0, 2.0], [x + 0.5, top as f32 + 6.5 * length, 0.6], IVORY);
    }
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, FLESH);
    map.edit_all(|at, texel| {
        let scale = noise::voronoi(at, IVec2::splat(4), 9);
        *texel = match scale.depth {
            ..0.035 if noise::smooth(at, IVec2::splat(3), 10) > 0.62 => {
                Texel { paint: (GlowPink, 0.0), height: 0.0 }
            }
            ..0.12 => Texel { paint: (Pink, 0.22), height: 0.0 },
            depth => {
                let ramp = if scale.random > 0.75 { Skin } else { Bone };
                let tone = 0.24 + scale.random * 0.1 + depth * 0.16;
                Texel { paint: (ramp, tone), height: (depth * 6.0).min(2.5) }
            }
        };
    });
    map.grime(0.2, 11);
    map
}

fn ceiling() -> HeightMap {
    sinews(flesh(64, Pink, 0.26), 4, (Violet, 0.42))
}

fn lamp(frame: i32) -> HeightMap {
    let throb = libm::sinf(phase(frame)) * 0.1;
    let mut map = ceiling();
    for (x, y, radius) in [(32, 32, 13), (16, 22, 6), (46, 18, 5), (45, 47, 7), (20, 47, 4)] {
        map.knob(x, y, radius as f32 + 3.0, FLESH);
        map.disc(x, y, radius, 0.0, (GlowPink, 0.35 + throb));
        map.disc(x, y, radius * 2 / 3, 0.0, (GlowPink, 0.7 + throb));
    }
    map
}

/// A clenched jaw, which rises.
fn door() -> HeightMap {
    let mut map = flesh(80, Red, 0.42);
    for row in 0..4 {
        let y = 6.0 + row as f32 * 13.0;
        map.taper([2.0, y + 9.0, 2.5], [32.0, y, 5.0], RIB);
        map.taper([62.0, y + 9.0, 2.5], [32.0, y, 5.0], RIB);
        map.fill([31, y as i32 + 6, 2, 2], (GlowGreen, 0.5));
    }
    map.panel([-2, 60, 68, 20], -2.0, (Red, 0.12)).pipe([3, 59], [61, 59], 3.5, FLESH);
    wet(teeth(map, 60, 2.8))
}
