//! Parts that the ship's working decks have in common: pipes, signs, scrawls and levers.

use glam::{IVec2, Vec2};

use crate::font::Font;
use crate::height_map::{Area, HeightMap, Paint, Texel};
use crate::ramp::Ramp::*;

pub const BLACK: Paint = (Steel, 0.1);
pub const CHROME: Paint = (Steel, 0.72);
pub const YELLOW: Paint = (Gold, 0.76);

/// A wall as the years have left it.
pub fn aged(mut map: HeightMap, amount: f32, seed: i32) -> HeightMap {
    map.grime(amount, seed).vignette();
    map
}

/// A flat plate that stands `height` off the wall, and hides the relief behind it.
pub fn mount(map: &mut HeightMap, area: Area, height: f32, paint: Paint) -> &mut HeightMap {
    map.edit_area(area, |_, texel| *texel = Texel { paint, height })
}

/// A round plate, likewise.
pub fn roundel(map: &mut HeightMap, [x, y]: [i32; 2], radius: i32, height: f32, paint: Paint) {
    map.edit_area([x - radius, y - radius, radius * 2, radius * 2], |at, texel| {
        if (at.as_vec2() + 0.5 - radius as f32).length() < radius as f32 {
            *texel = Texel { paint, height };
        }
    });
}

/// How bright a polished cylinder is, from 0 at its lit side to 1 at the other.
fn sheen(across: f32) -> f32 {
    let streak = (1.0 - (across - 0.3).abs() * 6.0).max(0.0);
    1.08 - (across - 0.33) * (across - 0.33) * 1.35 + streak * 0.26
}

/// A polished cylinder that lies across an area. Its ends are square, so that it tiles.
pub fn lying(map: &mut HeightMap, area: Area, height: f32, (ramp, tone): Paint) -> &mut HeightMap {
    map.edit_area(area, |at, texel| {
        *texel = Texel { paint: (ramp, tone * sheen((at.y as f32 + 0.5) / area[3] as f32)), height };
    })
}

/// The same, on end.
pub fn upright(map: &mut HeightMap, area: Area, height: f32, (ramp, tone): Paint) -> &mut HeightMap {
    map.edit_area(area, |at, texel| {
        *texel = Texel { paint: (ramp, tone * sheen((at.x as f32 + 0.5) / area[2] as f32)), height };
    })
}

/// A line of paint one texel wide, through each point in turn.
pub fn stroke(map: &mut HeightMap, points: &[[i32; 2]], paint: Paint) {
    for pair in points.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(IVec2::from);
        let steps = (to - from).abs().max_element().max(1);
        for step in 0..=steps {
            let at = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2();
            map.fill([at.x, at.y, 1, 1], paint);
        }
    }
}

/// Lines of small capitals, centred on `x`.
pub fn caption(map: &mut HeightMap, x: i32, top: i32, lines: &[&str], paint: Paint) {
    for (row, line) in (0..).zip(lines) {
        map.text(Font::Tiny, x, top + row * 7, line, paint);
    }
}

/// The point at `turns` clockwise from the top of a circle.
pub fn on_circle([x, y]: [i32; 2], radius: f32, turns: f32) -> [i32; 2] {
    let (sin, cos) = libm::sincosf(turns * std::f32::consts::TAU);
    (Vec2::new(x as f32 + sin * radius, y as f32 - cos * radius)).round().as_ivec2().into()
}

/// A power lever in a striped surround, under a lamp that tells its state.
pub fn lever(map: &mut HeightMap, is_on: bool, casing: Paint) {
    let (lamp, handle, label) = if is_on { (GlowGreen, 43, "ON") } else { (GlowRed, 67, "OFF") };
    mount(map, [13, 18, 38, 60], 7.0, BLACK).stripes([14, 19, 36, 58], YELLOW);
    map.slab([17, 22, 30, 52], 2, 2.0, casing).panel([19, 25, 26, 13], -1.0, (lamp, 0.2));
    map.fill([20, 26, 24, 11], BLACK).text(Font::Bold, 32, 28, label, (lamp, 0.6));
    for x in [26, 38] {
        map.panel([x - 2, 41, 4, 29], -2.0, BLACK).pipe([x, 55], [x, handle], 1.6, (Steel, 0.9));
        map.knob(x, 55, 2.8, CHROME);
    }
    map.pipe([23, handle], [41, handle], 3.0, (Red, 0.68));
}
