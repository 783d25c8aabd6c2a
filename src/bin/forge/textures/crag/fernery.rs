//! Bamboo and fronds, grown thick over the rock.

use std::f32::consts::{PI, TAU};

use super::materials::{CLIFF_ROWS, rock, rubble};
use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise::hash;
use crate::ramp::Ramp::*;
use crate::textures::tools::{Point, scatter, toward};

/// Its joints are 32 rows apart, so it runs on from a wall into what is above.
fn cane(map: &mut HeightMap, left: i32, width: i32, height: f32, (ramp, tone): Paint) {
    let first_joint = (hash(left, 0, 140) * 32.0) as i32;
    map.edit_area([left, 0, width, map.rows()], |at, texel| {
        let round = 1.0 - ((at.x as f32 + 0.5) / width as f32 - 0.35).abs() * 0.75;
        let paint = match (at.y + first_joint) % 32 {
            0 => (Olive, tone * round * 1.35),
            1 => (ramp, tone * round * 0.55),
            down => (ramp, tone * round * (1.08 - down as f32 * 0.005)),
        };
        *texel = Texel { paint, height };
    });
}

fn thicket(rows: i32) -> HeightMap {
    let mut map = rock(rows);
    map.edit_all(|_, texel| texel.paint.1 *= 0.62);
    for left in [5, 16, 21, 32, 44, 49, 60] {
        cane(&mut map, left, 3, 2.5, (Green, 0.44));
    }
    for (left, width, tone) in [(0, 5, 0.72), (10, 6, 0.8), (25, 7, 0.74), (38, 4, 0.66), (52, 6, 0.82)] {
        cane(&mut map, left, width, 3.5, (Green, tone));
    }
    for ([x, y], random) in scatter(rows / 7, [64, rows - 16], 141) {
        for leaf in 0..3 {
            let tip = toward([x, y + 2], random * 1.9 + leaf as f32 * 0.55, 13.0);
            map.leaf([x, y + 2], tip, 1.5, 5.0, (Green, 0.56 + leaf as f32 * 0.08));
        }
    }
    map
}

/// It sets off at `angle` and droops as it goes.
fn frond(map: &mut HeightMap, root: Point, angle: f32, pairs: i32, height: f32, paint: Paint) {
    let droop = libm::cosf(angle) * 0.2;
    let mut at = root;
    for pair in 0..pairs {
        let heading = angle + droop * pair as f32;
        let next = toward(at, heading, 4.0);
        let length = 2.5 + (pairs - pair).min(6) as f32 * 0.9;
        for side in [-1.1, 1.1] {
            map.leaf(next, toward(next, heading + side, length), 1.0, height, paint);
        }
        map.strip(&[at, next], 0.6, height, (Olive, paint.1 * 1.15));
        at = next;
    }
}

pub fn wall() -> HeightMap {
    let mut map = thicket(96);
    for (x, angle) in [(14, -2.1), (18, -1.1), (46, -1.9), (50, -0.9)] {
        frond(&mut map, [x, 90], angle, 6, 6.5, (Green, 0.6));
    }
    map
}

pub fn upper() -> HeightMap {
    thicket(CLIFF_ROWS)
}

pub fn tree_fern() -> HeightMap {
    let mut map = rock(96);
    map.edit_area([25, 28, 14, 68], |at, texel| {
        let scar = (at.y + (at.x % 6 - 3).abs()) % 5;
        *texel = Texel { paint: (Brown, 0.7 - at.x as f32 * 0.02), height: 4.0 + scar as f32 * 0.3 };
    });
    for (index, angle) in (0..).zip([-1.9, -1.25, -2.5, -0.65, 3.1, 0.05]) {
        frond(&mut map, [32, 32], angle, 7, 6.0 + index as f32 * 0.5, (Green, 0.58 + index as f32 * 0.03));
    }
    map
}

pub fn trim(rows: i32) -> HeightMap {
    let mut map = rubble(rows);
    map.patches(0.4, 142, Green);
    for ([x, _], random) in scatter(26, [64, 1], 143) {
        map.leaf([x, 0], toward([x, 0], 0.6 + random * 1.9, 7.0), 1.4, 2.0, (Green, 0.5 + random * 0.2));
    }
    map
}

pub fn litter() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Olive, 0.28));
    for (index, (root, random)) in (0..).zip(scatter(280, [64, 64], 144)) {
        let (ramp, tone) = [(Olive, 0.42), (Bone, 0.4), (Olive, 0.48), (Olive, 0.36)][index % 4];
        let paint = (ramp, tone + hash(root[0], root[1], 145) * 0.08);
        map.leaf(root, toward(root, random * TAU, 10.0), 1.7, index as f32 * 0.003, paint);
    }
    map
}

pub fn canopy() -> HeightMap {
    let mut map = HeightMap::new(64, 64, (Green, 0.16));
    for (index, (root, random)) in (0..).zip(scatter(22, [64, 64], 146)) {
        frond(&mut map, root, random * TAU, 8, index as f32 * 0.12, (Green, 0.3 + index as f32 * 0.012));
    }
    map
}

/// The rock shows here, with ferns rooted in it.
pub fn fronds() -> HeightMap {
    let mut map = rock(96);
    map.patches(0.25, 147, Green);
    cane(&mut map, 0, 5, 3.5, (Green, 0.72));
    cane(&mut map, 59, 4, 3.5, (Green, 0.6));
    for (root, pairs) in [([32, 36], 7), ([31, 88], 9)] {
        for (index, angle) in (0..).zip([-1.6, -2.1, -1.05, -2.6, -0.5]) {
            let paint = (Green, 0.62 + index as f32 * 0.04);
            frond(&mut map, root, angle, pairs - index / 2, 5.0 + index as f32 * 0.5, paint);
        }
    }
    map
}

/// They glow, as bait.
pub fn orchids() -> HeightMap {
    let mut map = wall();
    map.strip(&[[28, 70], [24, 52], [30, 36], [42, 26]], 0.8, 7.0, (Olive, 0.7));
    for at in [[20, 53], [32, 38], [45, 26]] {
        for petal in 0..5 {
            let tip = toward(at, petal as f32 * TAU / 5.0 - PI / 2.0, 7.0);
            map.leaf(at, tip, 2.0, 8.0, (GlowPink, 0.6));
        }
        map.paint_oval(at, [1.6; 2], (GlowAmber, 0.7));
    }
    map
}

/// Something has snapped the canes, to see better.
pub fn watched() -> HeightMap {
    let mut map = wall();
    let gap = [[17, 24], [30, 20], [49, 23], [51, 42], [44, 54], [22, 55], [15, 43]];
    map.polygon(&gap, 1.0, (Green, 0.07));
    for snapped in [[[28, 60], [27, 53], [11, 62]], [[40, 60], [41, 52], [56, 58]]] {
        map.strip(&snapped, 2.0, 6.0, (Green, 0.72));
    }
    let leaves = [([18, 18], [25, 31]), ([33, 15], [29, 27]), ([48, 18], [42, 30]), ([12, 36], [22, 44])];
    for (root, tip) in leaves {
        map.leaf(root, tip, 1.8, 5.0, (Green, 0.66));
    }
    map.peering_eyes([26, 35], GlowAmber);
    map.peering_eyes([38, 43], GlowAmber);
    map
}
