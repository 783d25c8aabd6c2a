//! Hive: ribbed, wet, and lit from within.

use std::f32::consts::TAU;

use glam::IVec2;

use super::quarters;
use super::texture::Recipe::{Moving, Still};
use super::texture::{Set, phase};
use crate::noise::{self, hash};
use crate::plate::{Paint, Plate, Texel};
use crate::ramp::Ramp::{self, *};

const RIB: Paint = (Violet, 0.56);
const FLESH: Paint = (Pink, 0.45);
const IVORY: Paint = (Bone, 0.68);

pub const SET: Set = &[
    ("wall", Still(|| wet(wall()))),
    ("veins", Moving(veins)),
    ("comb", Still(comb)),
    ("eye", Moving(eye)),
    ("cocoon", Still(cocoon)),
    ("creep", Still(creep)),
    ("upper", Still(|| wet(sinews(flesh(64, Violet, 0.34), 6, RIB)))),
    ("pillar", Still(pillar)),
    ("skirting", Still(|| roots(8))),
    ("cornice", Still(|| teeth(flesh(8, Pink, 0.25), 0, 1.0))),
    ("step", Still(|| teeth(roots(16), 1, 1.6))),
    ("floor", Still(floor)),
    ("ceiling", Still(ceiling)),
    ("lamp", Moving(lamp)),
    ("door", Still(door)),
    ("jamb", Still(|| wet(sinews(flesh(80, Red, 0.3), 7, FLESH)))),
];

/// Glints on whatever stands out.
fn wet(mut plate: Plate) -> Plate {
    plate.grime(0.25, 1).all(|at, texel| {
        texel.paint.1 +=
            f32::from(texel.height > 3.0 && noise::smooth(at, IVec2::new(32, 24), 2) > 0.86) * 0.22
    });
    plate
}

fn flesh(height: i32, ramp: Ramp, tone: f32) -> Plate {
    let mut plate = Plate::new(64, height, FLESH);
    plate.all(|at, texel| {
        let cell = noise::pebble(at, IVec2::new(7, (height / 9).max(1)), 3);
        *texel = Texel {
            paint: (ramp, tone * (0.65 + cell.depth.min(0.5) + cell.lot * 0.2)),
            height: cell.depth.min(0.5) * 3.0,
        };
    });
    plate
}

/// Cords that wind from top to bottom, and meet themselves again.
fn sinews(mut plate: Plate, count: i32, paint: Paint) -> Plate {
    let height = plate.height() as f32;
    for cord in 0..count {
        let (home, offset, radius) = (
            (cord as f32 + hash(cord, 0, 4)) * 64.0 / count as f32,
            hash(cord, 1, 4) * TAU,
            1.6 + hash(cord, 2, 4) * 2.2,
        );
        plate.all(|at, texel| {
            let centre = home
                + libm::sinf(at.y * TAU + offset) * 5.0
                + libm::sinf(at.y * TAU * 2.0 + offset * 3.0) * 2.0;
            let aside = ((at.x * 64.0 - centre + 32.0).rem_euclid(64.0) - 32.0) / radius;
            if aside.abs() < 1.0 {
                let (bulge, ring) =
                    ((1.0 - aside * aside).sqrt(), libm::sinf(at.y * height * TAU / 4.0) * 0.05);
                *texel = Texel {
                    paint: (paint.0, paint.1 * (0.6 + bulge * 0.42 + ring)),
                    height: 2.0 + cord as f32 * 0.3 + bulge * radius,
                };
            }
        });
    }
    plate
}

/// A backbone at each edge, with ribs that sweep down to meet in the middle.
fn wall() -> Plate {
    let mut plate = flesh(96, Pink, 0.3);
    for y in (0..96).step_by(12).map(|y| y as f32) {
        for side in [-1.0, 1.0] {
            plate.taper([side * 14.0, y + 2.0, 3.2], [side * 30.0, y + 12.0, 1.2], RIB).taper(
                [side * 2.0, y, 4.0],
                [side * 14.0, y + 2.0, 3.2],
                RIB,
            );
        }
    }
    for y in (0..96).step_by(6) {
        plate.within([-5, y, 10, 5], |at, texel| {
            *texel = Texel {
                paint: (Bone, 0.58 - (at.x as f32 - 4.0).abs() * 0.06),
                height: 9.0 - (at.x as f32 - 4.5).abs() * 0.7,
            }
        });
    }
    plate.vignette();
    plate
}

fn veins(frame: i32) -> Plate {
    let mut plate = wet(wall());
    plate.all(|at, texel| {
        if texel.paint.0 == Pink && noise::pebble(at, IVec2::new(4, 6), 5).depth < 0.26 {
            texel.paint = (GlowPink, 0.3 + libm::sinf(at.y * TAU * 2.0 + phase(frame)) * 0.28);
        }
    });
    plate
}

fn comb() -> Plate {
    let mut plate = wall();
    for (index, (x, y)) in (0..).zip([(32, 22), (22, 36), (42, 36), (32, 50), (22, 64), (42, 64), (32, 77)]) {
        plate
            .within([x - 7, y - 7, 14, 14], |_, texel| texel.height = 4.0)
            .disc(x, y, 10, 2.0, (Orange, 0.42))
            .disc(x, y, 7, -3.0, (Brown, 0.12));
        if index % 3 != 1 {
            plate.disc(x, y, 6, 0.0, (GlowAmber, 0.05)).disc(x, y, 4, 0.0, (GlowAmber, 0.3)).taper(
                [x as f32 - 1.0, y as f32 - 1.0, 2.2],
                [x as f32 + 2.0, y as f32 + 3.0, 0.8],
                (Red, 0.3),
            );
        }
    }
    wet(plate)
}

fn eye(frame: i32) -> Plate {
    let glance = [0, 2, 0, -2][frame as usize];
    let mut plate = wet(wall());
    plate
        .boss(32, 42, 17.0, FLESH)
        .disc(32, 42, 12, -2.0, (Red, 0.25))
        .disc(32, 42, 10, 1.0, (GlowGreen, 0.15))
        .disc(32 + glance, 42, 7, 1.0, (GlowGreen, 0.55));
    plate
        .pipe([32 + glance, 36], [32 + glance, 48], 1.6, (Steel, 0.03))
        .flat([27, 36, 2, 2], (GlowGreen, 1.0));
    plate
}

fn cocoon() -> Plate {
    let mut plate = wall();
    plate.taper([32.0, 40.0, 12.0], [32.0, 80.0, 6.0], (Olive, 0.5)).boss(32, 25, 7.0, (Bone, 0.8));
    plate
        .disc(29, 25, 2, -2.0, (Steel, 0.05))
        .disc(35, 25, 2, -2.0, (Steel, 0.05))
        .flat([30, 30, 4, 1], (Steel, 0.1));
    for strand in 0..9 {
        let (y, slant) = (34.0 + strand as f32 * 5.5, (hash(strand, 0, 6) - 0.5) * 16.0);
        plate.taper([14.0, y - slant, 0.8], [50.0, y + slant, 1.2], (Olive, 0.78));
    }
    wet(plate)
}

/// A wall of the Quarters, half grown over.
fn creep() -> Plate {
    let mut plate = quarters::wall();
    plate.patches(0.35, 7, Pink);
    plate = sinews(plate, 5, RIB);
    plate.grime(0.3, 7).vignette();
    plate
}

fn pillar() -> Plate {
    let mut plate = sinews(flesh(96, Red, 0.3), 8, FLESH);
    for y in (6..96).step_by(12) {
        let spine = y as f32;
        plate.taper([32.0, spine, 4.0], [12.0, spine - 5.0, 1.0], IVORY).taper(
            [32.0, spine, 4.0],
            [52.0, spine - 5.0, 1.0],
            IVORY,
        );
        plate.boss(32, y, 6.0, IVORY).flat([31, y + 5, 2, 2], (GlowPink, 0.5));
    }
    plate.vignette();
    wet(plate)
}

fn roots(height: i32) -> Plate {
    let mut plate = flesh(height, Violet, 0.24);
    for root in 0..8 {
        let x = root as f32 * 8.0 + hash(root, 0, 8) * 5.0;
        plate.taper([x, 1.0, 1.0], [x + 4.0, height as f32 - 3.0, 2.8], (Violet, 0.42));
    }
    plate
}

fn teeth(mut plate: Plate, top: i32, length: f32) -> Plate {
    for x in (4..64).step_by(8).map(|x| x as f32) {
        plate.taper([x, top as f32 + 2.0, 2.0], [x + 0.5, top as f32 + 6.5 * length, 0.6], IVORY);
    }
    plate
}

fn floor() -> Plate {
    let mut plate = Plate::new(64, 64, FLESH);
    plate.all(|at, texel| {
        let scale = noise::pebble(at, IVec2::splat(4), 9);
        *texel = match scale.depth {
            ..0.035 if noise::smooth(at, IVec2::splat(3), 10) > 0.62 => {
                Texel { paint: (GlowPink, 0.0), height: 0.0 }
            }
            ..0.12 => Texel { paint: (Pink, 0.22), height: 0.0 },
            depth => Texel {
                paint: (if scale.lot > 0.75 { Skin } else { Bone }, 0.24 + scale.lot * 0.1 + depth * 0.16),
                height: (depth * 6.0).min(2.5),
            },
        };
    });
    plate.grime(0.2, 11);
    plate
}

fn ceiling() -> Plate {
    sinews(flesh(64, Pink, 0.26), 4, (Violet, 0.42))
}

fn lamp(frame: i32) -> Plate {
    let throb = libm::sinf(phase(frame)) * 0.1;
    let mut plate = ceiling();
    for (x, y, radius) in [(32, 32, 13), (16, 22, 6), (46, 18, 5), (45, 47, 7), (20, 47, 4)] {
        plate.boss(x, y, radius as f32 + 3.0, FLESH).disc(x, y, radius, 0.0, (GlowPink, 0.35 + throb)).disc(
            x,
            y,
            radius * 2 / 3,
            0.0,
            (GlowPink, 0.7 + throb),
        );
    }
    plate
}

/// A clenched jaw, which rises.
fn door() -> Plate {
    let mut plate = flesh(80, Red, 0.42);
    for row in 0..4 {
        let y = 6.0 + row as f32 * 13.0;
        plate
            .taper([2.0, y + 9.0, 2.5], [32.0, y, 5.0], RIB)
            .taper([62.0, y + 9.0, 2.5], [32.0, y, 5.0], RIB)
            .flat([31, y as i32 + 6, 2, 2], (GlowGreen, 0.5));
    }
    plate.panel([-2, 60, 68, 20], -2.0, (Red, 0.12)).pipe([3, 59], [61, 59], 3.5, FLESH);
    wet(teeth(plate, 60, 2.8))
}
