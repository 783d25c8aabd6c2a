//! Signs of life: leaves, eyes and claw marks.

use super::places::{Point, bounds, middle_of};
use crate::height_map::{HeightMap, Paint, Texel};
use crate::ramp::Ramp;

impl HeightMap {
    /// It is pointed, and one half is in shade.
    pub fn leaf(&mut self, root: Point, tip: Point, radius: f32, height: f32, paint: Paint) -> &mut Self {
        let stem = middle_of(tip) - middle_of(root);
        self.edit_by_middles(bounds(&[root, tip], radius as i32 + 1), |at, texel| {
            let from_root = at - middle_of(root);
            let along = from_root.dot(stem) / stem.length_squared();
            let aside = from_root.perp_dot(stem.normalize());
            let half_width = radius * 4.0 * along * (1.0 - along) + 0.3;
            if (0.0..=1.0).contains(&along) && aside.abs() < half_width {
                let light = if aside * stem.x > 0.0 { 1.1 } else { 0.86 };
                *texel = Texel { paint: (paint.0, paint.1 * light), height };
            }
        })
    }

    /// A pair that shines in the dark.
    pub fn peering_eyes(&mut self, at: Point, glow: Ramp) -> &mut Self {
        self.doodle(at, &["##....##", ".##..##."], (glow, 0.55))
    }

    /// Three gouges side by side, each with a pale lip.
    pub fn claw_marks(&mut self, from: Point, to: Point, gap: i32, ramp: Ramp) -> &mut Self {
        let radius = gap as f32 * 0.2;
        for claw in 0..3 {
            let shifted = |[x, y]: Point, lip: i32| [x + claw * gap + lip, y - claw % 2 * 3];
            self.leaf(shifted(from, 1), shifted(to, 1), radius, 2.0, (ramp, 0.92));
            self.leaf(shifted(from, 0), shifted(to, 0), radius, -2.0, (ramp, 0.22));
        }
        self
    }
}
