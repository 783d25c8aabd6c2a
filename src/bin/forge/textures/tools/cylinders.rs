//! Polished cylinders. Unlike a pipe's, their ends are square, so that they tile.

use crate::height_map::{Area, HeightMap, Paint, Texel};

impl HeightMap {
    pub fn lying_cylinder(&mut self, area: Area, height: f32, paint: Paint) -> &mut Self {
        self.edit_area(area, |at, texel| *texel = Texel { paint: polished(paint, at.y, area[3]), height })
    }

    pub fn upright_cylinder(&mut self, area: Area, height: f32, paint: Paint) -> &mut Self {
        self.edit_area(area, |at, texel| *texel = Texel { paint: polished(paint, at.x, area[2]), height })
    }
}

fn polished((ramp, tone): Paint, from_lit_side: i32, width: i32) -> Paint {
    let across = (from_lit_side as f32 + 0.5) / width as f32;
    let streak = (1.0 - (across - 0.3).abs() * 6.0).max(0.0);
    let sheen = 1.08 - (across - 0.33) * (across - 0.33) * 1.35 + streak * 0.26;
    (ramp, tone * sheen)
}
