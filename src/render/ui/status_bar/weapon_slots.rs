//! The number of each weapon slot: lit if it is in hand, and dim if it is empty.

use glam::IVec2;

use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen};
use crate::world::Viewer;

const FIRST: IVec2 = IVec2::new(268, 22);
const SPACING: i32 = 7;

pub fn draw(viewer: Viewer, bar: IVec2, ui: &Ui, canvas: &mut Canvas) {
    let weapons = &viewer.world.stage.rules.weapons;
    let last = weapons.iter().map(|(_, weapon)| weapon.slot.0).max().unwrap_or(0).min(7);
    for slot in 1..=last {
        let is_held = viewer.weapons().any(|(_, weapon)| weapon.slot.0 == slot);
        let (ramp, brightness) = if !is_held {
            (Ramp::Slate, 0.35)
        } else if viewer.weapon().slot.0 == slot {
            (Ramp::GlowAmber, 0.8)
        } else {
            (Ramp::Slate, 1.0)
        };
        let at = bar + FIRST + IVec2::X * i32::from(slot - 1) * SPACING;
        canvas.text(Pen::new(&ui.tiny, ramp, Align::Left).dimmed(brightness), at.x, at.y, &slot.to_string());
    }
}
