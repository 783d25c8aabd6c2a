//! The engine deck: riveted green iron, copper pipes and diamond plate. Little glows, since it is seen by torch.

mod features;
mod materials;

use super::texture::Texture::{Animated, Still};
use super::texture::TextureSet;
use super::tools::{BLACK, CHROME, YELLOW};
use crate::height_map::{HOLE, HeightMap, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use materials::{
    BRASS, COPPER, ENAMEL, IRON, PLATE, RIB, RIVET, SHADE, girders, handwheel, oily, rivet_row, wall,
};

pub const SET: TextureSet = &[
    ("wall", Still(|| oily(wall(), 1))),
    ("gauges", Still(features::gauges)),
    ("housing", Still(features::housing)),
    ("pipework", Still(features::pipework)),
    ("fuses", Still(features::fuses)),
    ("accident", Still(features::accident)),
    ("tools", Still(features::tools)),
    ("coolant", Animated(features::coolant)),
    ("generator", Still(features::generator)),
    ("switch", Still(|| switch(false))),
    ("switch_on", Still(|| switch(true))),
    ("upper", Still(upper)),
    ("pillar", Still(pillar)),
    ("skirting", Still(skirting)),
    ("cornice", Still(cornice)),
    ("step", Still(step)),
    ("floor", Still(floor)),
    ("floor_guide", Still(floor_guide)),
    ("grille", Still(grille)),
    ("ceiling", Still(ceiling)),
    ("lamp", Still(lamp)),
    ("door", Still(door)),
    ("jamb", Still(jamb)),
    ("rail", Still(rail)),
];

fn switch(is_on: bool) -> HeightMap {
    let mut map = wall();
    map.upright_cylinder([29, 76, 6, 20], 4.0, COPPER);
    map.power_lever(is_on, (Bone, 0.7));
    oily(map, 12)
}

fn upper() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.38));
    for left in [13, 21] {
        map.upright_cylinder([left, 0, 5, 64], 3.0, (Orange, 0.54));
    }
    map.board([11, 24, 17, 3], 4.0, BRASS);
    map.slab([34, 12, 20, 30], 5, 1.0, IRON);
    map.grille([38, 17, 12, 20], 4, IRON);
    map.board([0, 54, 64, 10], 4.0, IRON);
    rivet_row(&mut map, 59);
    girders(&mut map);
    map.grime(0.28, 13);
    map
}

fn pillar() -> HeightMap {
    let mut map = HeightMap::new(64, 96, SHADE);
    map.upright_cylinder([24, 0, 16, 96], 1.0, COPPER);
    for top in [0, 32, 64] {
        map.pipe([14, top], [50, top + 16], 2.6, RIB);
        map.pipe([50, top + 16], [14, top + 32], 2.6, RIB);
    }
    for left in [0, 48] {
        map.board([left, 0, 16, 96], 6.0, RIB);
        map.stripes([left, 66, 16, 22], YELLOW);
        for y in (4..64).step_by(8) {
            map.knob(left + 4, y, 1.6, RIVET);
            map.knob(left + 12, y, 1.6, RIVET);
        }
    }
    oily(map, 14)
}

fn skirting() -> HeightMap {
    let mut map = HeightMap::new(64, 8, BLACK);
    map.panel([0, 0, 64, 7], 1.0, (Steel, 0.3));
    for x in (8..64).step_by(16) {
        map.knob(x, 4, 1.7, (Steel, 0.55));
    }
    map.grime(0.35, 15);
    map
}

fn cornice() -> HeightMap {
    let mut map = HeightMap::new(64, 8, (Green, 0.15));
    map.board([0, 0, 64, 7], 2.0, IRON);
    for x in (4..64).step_by(8) {
        map.knob(x, 3, 1.4, RIVET);
    }
    map.grime(0.3, 16);
    map
}

fn step() -> HeightMap {
    let mut map = HeightMap::new(64, 16, IRON);
    map.lying_cylinder([0, 0, 64, 5], 2.0, (Gold, 0.7));
    for x in (8..64).step_by(16) {
        map.disc(x, 11, 3, -2.0, (Green, 0.14));
        map.knob(x + 8, 11, 1.4, RIVET);
    }
    map.grime(0.3, 17);
    map
}

fn floor() -> HeightMap {
    let mut map = HeightMap::new(64, 64, PLATE);
    for index in 0..64 {
        let (column, row) = (index % 8, index / 8);
        let lean = if (column + row) % 2 == 0 { 1 } else { -1 };
        let shine = 0.57 + hash(column, row, 18) * 0.07;
        for along in -2..2 {
            let (x, y) = (column * 8 + 3 + along, row * 8 + 4 + along * lean - i32::from(lean < 0));
            map.fill([x, y + 1, 2, 1], (Steel, 0.33));
            map.fill([x, y, 2, 1], (Steel, shine));
        }
    }
    map.panel([0, 63, 64, 1], -1.0, (Steel, 0.26));
    map.panel([63, 0, 1, 63], -1.0, (Steel, 0.26));
    map.grime(0.16, 19);
    map
}

fn floor_guide() -> HeightMap {
    let mut map = floor();
    // They make a dotted line whichever way the cells are laid.
    for middle in [[32, 16], [16, 32], [48, 32], [32, 48]] {
        map.roundel(middle, 4, 1.0, (Steel, 0.25));
        map.roundel(middle, 3, 1.0, (GlowGreen, 0.2));
        map.roundel(middle, 2, 1.0, (GlowGreen, 0.6));
    }
    map
}

fn grille() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.14));
    map.upright_cylinder([12, 0, 16, 64], 0.0, (Orange, 0.5));
    map.upright_cylinder([42, 0, 10, 64], 0.0, IRON);
    map.edit_area([0, 0, 64, 64], |at, texel| {
        if (at.x + 1) % 8 < 2 || (at.y + 2) % 16 < 4 {
            *texel = Texel { paint: PLATE, height: 1.0 };
        }
    });
    for edge in [[-3, 0, 6, 64], [0, -3, 64, 6]] {
        map.board(edge, 1.5, PLATE);
    }
    map.knob(0, 0, 2.0, CHROME);
    map.grime(0.25, 20);
    map
}

fn ceiling() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.32));
    for top in (12..60).step_by(12) {
        map.panel([0, top, 64, 4], 1.0, (Green, 0.37));
    }
    map.board([0, -5, 64, 10], 3.0, IRON);
    rivet_row(&mut map, 0);
    map.upright_cylinder([-4, 0, 8, 64], 5.0, (Orange, 0.54));
    map.upright_cylinder([-5, -2, 10, 4], 6.0, BRASS);
    map.grime(0.26, 21);
    map
}

fn lamp() -> HeightMap {
    let mut map = ceiling();
    map.roundel([32, 32], 21, 4.0, BRASS);
    for (radius, tone) in [(17, 0.45), (14, 0.72), (9, 0.9)] {
        map.roundel([32, 32], radius, 4.0, (GlowAmber, tone));
    }
    for along in [25, 37] {
        map.fill([along, 15, 2, 34], (Gold, 0.4));
        map.fill([15, along, 34, 2], (Gold, 0.4));
    }
    map
}

/// A pale pressure hatch, which a torch picks out from the green.
fn door() -> HeightMap {
    let mut map = HeightMap::new(64, 80, IRON);
    map.slab([4, 2, 56, 68], 8, -1.0, BLACK);
    map.slab([6, 4, 52, 64], 7, 3.0, (Bone, 0.66));
    for y in [18, 54] {
        map.pipe([3, y], [13, y], 2.0, BRASS);
        map.pipe([51, y], [61, y], 2.0, BRASS);
    }
    for x in (17..50).step_by(6) {
        map.knob(x, 63, 1.3, ENAMEL);
    }
    map.disc(32, 18, 9, 2.0, COPPER);
    map.disc(32, 18, 6, -2.0, (Teal, 0.2));
    map.hairline(&[[29, 19], [33, 15]], (Teal, 0.75));
    map.disc(32, 44, 14, -1.0, (Bone, 0.5));
    handwheel(&mut map, [32, 44], 12, (Red, 0.6));
    map.board([0, 71, 64, 9], 2.0, BLACK);
    map.stripes([0, 72, 64, 7], YELLOW);
    map.grime(0.26, 22);
    map
}

fn jamb() -> HeightMap {
    let mut map = HeightMap::new(64, 80, BLACK);
    map.upright_cylinder([29, 0, 6, 80], 0.0, (Steel, 0.5));
    for left in [0, 38] {
        map.board([left, 0, 26, 80], 3.0, IRON);
        map.stripes([left + 9, 0, 8, 80], YELLOW);
        for y in (4..80).step_by(8) {
            map.knob(left + 4, y, 1.5, RIVET);
            map.knob(left + 22, y, 1.5, RIVET);
        }
    }
    map.grime(0.28, 23);
    map
}

/// A grate's picture repeats upward, so this one is clear to eight cells.
fn rail() -> HeightMap {
    const ROWS: i32 = 512;
    let mut map = HeightMap::new(64, ROWS, HOLE);
    map.lying_cylinder([0, ROWS - 20, 64, 4], 0.0, (Gold, 0.68));
    for left in [12, 44] {
        map.upright_cylinder([left, ROWS - 32, 4, 32], 0.0, (Gold, 0.7));
    }
    map.lying_cylinder([0, ROWS - 36, 64, 4], 0.0, YELLOW);
    map.stripes([0, ROWS - 4, 64, 4], (Gold, 0.66));
    for left in [11, 43] {
        map.lying_cylinder([left, ROWS - 36, 6, 4], 0.0, (Gold, 0.56));
    }
    map.grime(0.15, 24);
    map
}
