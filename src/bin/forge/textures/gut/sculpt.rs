//! Rounded, wet shapes, which bevels cannot give. Places and heights are in texels.

use std::cell::RefCell;

use glam::{IVec2, Vec2, Vec3};

use crate::height_map::{HeightMap, Paint, Texel};
use crate::noise;
use crate::ramp::Ramp;

pub trait Sculpt {
    /// Changes every texel, given the place of its middle.
    fn carve(&mut self, change: impl Fn(Vec2, &mut Texel)) -> &mut Self;

    /// A dome on `base`, or a bowl if `rise` is negative. It is given as x, y and two radii.
    fn oval(&mut self, oval: [f32; 4], base: f32, rise: f32, paint: Paint) -> &mut Self;

    /// A round cord through points of x, y and radius, which lies on `base` and under anything higher.
    fn cord(&mut self, points: &[[f32; 3]], base: f32, paint: Paint) -> &mut Self;

    /// A small drawing, in which a digit is a share of the paint's tone and a dot is nothing.
    fn stamp(&mut self, left: i32, top: i32, rows: &[&str], height: f32, paint: Paint) -> &mut Self;

    /// A copy of the texels, to look up by place. It tiles.
    fn texels(&mut self) -> Box<dyn Fn(Vec2) -> Texel>;

    /// Turns the heights into smooth shade and glints, and leaves the map flat.
    fn gloss(&mut self, shine: f32) -> &mut Self;
}

impl Sculpt for HeightMap {
    fn carve(&mut self, change: impl Fn(Vec2, &mut Texel)) -> &mut Self {
        self.edit_area([0, 0, 64, self.rows()], |at, texel| change(at.as_vec2() + 0.5, texel))
    }

    fn oval(&mut self, [x, y, wide, tall]: [f32; 4], base: f32, rise: f32, paint: Paint) -> &mut Self {
        self.carve(|at, texel| {
            let spare = 1.0 - ((at - Vec2::new(x, y)) / Vec2::new(wide, tall)).length_squared();
            if spare > 0.0 {
                *texel = Texel { paint, height: base + rise * spare.sqrt() };
            }
        })
    }

    fn cord(&mut self, points: &[[f32; 3]], base: f32, paint: Paint) -> &mut Self {
        for pair in points.windows(2) {
            let (from, to) = (Vec3::from(pair[0]), Vec3::from(pair[1]));
            let run = (to - from).truncate();
            let reach = from.z.max(to.z) + 1.0;
            let corner = (from.min(to).truncate() - reach).floor().as_ivec2();
            let extent = (run.abs() + reach * 2.0 + 1.0).as_ivec2();
            self.edit_area([corner.x, corner.y, extent.x, extent.y], |at, texel| {
                let point = (at + corner).as_vec2() + 0.5;
                let along = (point - from.truncate()).dot(run) / run.length_squared().max(1e-6);
                let core = from.lerp(to, along.clamp(0.0, 1.0));
                let spare = core.z * core.z - point.distance_squared(core.truncate());
                if spare > 0.0 && base + spare.sqrt() > texel.height {
                    *texel = Texel { paint, height: base + spare.sqrt() };
                }
            });
        }
        self
    }

    fn stamp(&mut self, left: i32, top: i32, rows: &[&str], height: f32, paint: Paint) -> &mut Self {
        self.edit_area([left, top, rows[0].len() as i32, rows.len() as i32], |at, texel| {
            if let Some(digit) = char::from(rows[at.y as usize].as_bytes()[at.x as usize]).to_digit(10) {
                *texel = Texel { paint: (paint.0, paint.1 * digit as f32 / 9.0), height };
            }
        })
    }

    fn texels(&mut self) -> Box<dyn Fn(Vec2) -> Texel> {
        let size = IVec2::new(64, self.rows());
        let texels = RefCell::new(Vec::new());
        self.carve(|_, texel| texels.borrow_mut().push(*texel));
        let texels = texels.into_inner();
        Box::new(move |at| {
            let at = at.floor().as_ivec2().rem_euclid(size);
            texels[(at.y * size.x + at.x) as usize]
        })
    }

    fn gloss(&mut self, shine: f32) -> &mut Self {
        let before = self.texels();
        let light = Vec3::new(-0.45, -0.6, 0.66);
        let mirror = (light + Vec3::Z).normalize();
        self.carve(|at, texel| {
            let above = |x: i32, y: i32| before(at + IVec2::new(x, y).as_vec2()).height - texel.height;
            let normal = Vec3::new(above(-1, 0) - above(1, 0), above(0, -1) - above(0, 1), 2.0).normalize();
            let hollow = (0..49).map(|near| above(near % 7 - 4, near / 7 - 4).clamp(0.0, 6.0)).sum::<f32>();
            let shade = (0.62 + 0.58 * normal.dot(light).max(-0.2)) * (1.0 - hollow * 0.0016);
            let glint = libm::powf(normal.dot(mirror).max(0.0), 50.0) * shine;
            let (ramp, tone) = texel.paint;
            if tone >= 0.0 && !ramp.step(0).glows() {
                texel.paint.1 = tone * shade + glint * tone.min(0.5) * 2.0;
            }
            texel.height = 0.0;
        })
    }
}

/// A map that is worked out texel by texel, given each one's place in texels and from 0 to 1.
pub fn field(rows: i32, texel_at: impl Fn(Vec2, Vec2) -> Texel) -> HeightMap {
    let mut map = HeightMap::new(64, rows, (Ramp::Steel, 0.0));
    map.carve(|at, texel| *texel = texel_at(at, at / Vec2::new(64.0, rows as f32)));
    map
}

/// A push of up to a half each way, which varies smoothly and tiles.
pub fn wobble(unit: Vec2, lumps: i32, seed: i32) -> Vec2 {
    let push = |seed| noise::smooth(unit, IVec2::splat(lumps), seed) - 0.5;
    Vec2::new(push(seed), push(seed + 40))
}

/// Whether a place is on a net of wandering lines.
pub fn is_on_vein(unit: Vec2, cells: IVec2, width: f32, seed: i32) -> bool {
    noise::voronoi(unit + wobble(unit, 8, seed) * 0.09, cells, seed).depth < width
}

/// Rises from 0 to 1 and falls again, like an arch, as `along` goes from one whole number to the next.
pub fn arch(along: f32) -> f32 {
    let aside = along.rem_euclid(1.0) * 2.0 - 1.0;
    (1.0 - aside * aside).sqrt()
}
