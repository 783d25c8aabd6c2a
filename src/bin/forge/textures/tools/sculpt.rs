//! Rounded, wet shapes, which bevels cannot give. Places and heights are in texels.

use glam::{IVec2, Vec2, Vec3};

use crate::height_map::{HOLE, HeightMap, Paint, Texel};

/// A map one cell wide that is worked out texel by texel, given each one's place in texels and from 0 to 1.
pub fn sculpted(rows: i32, texel_at: impl Fn(Vec2, Vec2) -> Texel) -> HeightMap {
    let size = Vec2::new(64.0, rows as f32);
    let mut map = HeightMap::new(64, rows, HOLE);
    map.edit_texels(|at, texel| *texel = texel_at(at, at / size));
    map
}

impl HeightMap {
    /// A dome on `base`, or a bowl if `rise` is negative.
    pub fn oval(&mut self, [x, y, wide, tall]: [f32; 4], base: f32, rise: f32, paint: Paint) -> &mut Self {
        self.edit_texels(|at, texel| {
            let spare = 1.0 - ((at - Vec2::new(x, y)) / Vec2::new(wide, tall)).length_squared();
            if spare > 0.0 {
                *texel = Texel { paint, height: base + rise * spare.sqrt() };
            }
        })
    }

    /// A round cord through points of x, y and radius, which lies on `base` and under anything higher.
    pub fn cord(&mut self, points: &[[f32; 3]], base: f32, paint: Paint) -> &mut Self {
        for ends in points.windows(2) {
            self.edit_under_pipe(ends[0], ends[1], |bulge, _, texel| {
                if base + bulge > texel.height {
                    *texel = Texel { paint, height: base + bulge };
                }
            });
        }
        self
    }

    /// Turns the heights into smooth shade and glints, and leaves the map flat.
    pub fn gloss(&mut self, shine: f32) -> &mut Self {
        let before = self.clone();
        let light = Vec3::new(-0.45, -0.6, 0.66);
        let mirror = (light + Vec3::Z).normalize();
        self.edit_texels(|at, texel| {
            let above = |x, y| before.texel_at(at + IVec2::new(x, y).as_vec2()).height - texel.height;
            let normal = Vec3::new(above(-1, 0) - above(1, 0), above(0, -1) - above(0, 1), 2.0).normalize();
            let hollow = (0..49).map(|near| above(near % 7 - 4, near / 7 - 4).clamp(0.0, 6.0)).sum::<f32>();
            let shade = (0.62 + 0.58 * normal.dot(light).max(-0.2)) * (1.0 - hollow * 0.0016);
            let glint = libm::powf(normal.dot(mirror).max(0.0), 50.0) * shine;
            let tone = texel.paint.1;
            if tone >= 0.0 && !texel.glows() {
                texel.paint.1 = tone * shade + glint * tone.min(0.5) * 2.0;
            }
            texel.height = 0.0;
        })
    }
}
