//! How visible the player is: an eye that opens, and a row of lamps, in the tracker's lower corners.

use glam::IVec2;

use crate::assets::{Ink, Ramp};
use crate::render::canvas::{Canvas, Rect};
use crate::world::{Viewer, Visibility};

const EYE: Rect = Rect::new(127, 22, 15, 7);
const LAMPS: Rect = Rect::new(178, 22, 15, 7);
const LAMP_COUNT: i32 = 5;

pub fn draw(viewer: Viewer, bar: IVec2, canvas: &mut Canvas) {
    let visibility = viewer.world.visibility(viewer.actor);
    let ink = match visibility {
        Visibility::FULL => Ramp::GlowAmber.ink(0.8),
        Visibility(0.4..) => Ramp::GlowAmber.ink(0.45),
        _ => Ramp::Slate.ink(0.75),
    };
    draw_eye(EYE.moved(bar), visibility, ink, canvas);
    draw_lamps(LAMPS.moved(bar), visibility, ink, canvas);
}

fn draw_eye(area: Rect, Visibility(openness): Visibility, ink: Ink, canvas: &mut Canvas) {
    canvas.fill(area, Ink::CLEAR);
    let middle = area.corner() + IVec2::new(area.width, area.height) / 2;
    for across in -6..=6_i32 {
        let bulge = 3.0 - (across * across) as f32 / 12.0;
        let lower_lid = (bulge * (0.5 + openness * 0.5)).round() as i32;
        let upper_lid = (bulge * (0.5 - openness * 1.5)).round() as i32;
        canvas.dot(middle.x + across, middle.y + lower_lid, ink);
        canvas.dot(middle.x + across, middle.y + upper_lid, ink);
        if across.abs() <= 1 {
            let top = upper_lid.max(-1);
            canvas.fill(Rect::new(middle.x + across, middle.y + top, 1, 2 - top), ink);
        }
    }
}

/// The first is lit by very little light, and the last only in full light.
fn draw_lamps(area: Rect, Visibility(share): Visibility, ink: Ink, canvas: &mut Canvas) {
    canvas.fill(area, Ink::CLEAR);
    let lit = if share >= 1.0 { LAMP_COUNT } else { (share * (LAMP_COUNT - 1) as f32 + 0.75) as i32 };
    for lamp in 0..LAMP_COUNT {
        let height = lamp + 2;
        let rect = Rect::new(area.x + 1 + lamp * 3, area.y + area.height - height, 2, height);
        canvas.fill(rect, if lamp < lit { ink } else { Ramp::Slate.ink(0.32) });
    }
}
