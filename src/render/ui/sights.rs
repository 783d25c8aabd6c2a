//! The crosshair.

use glam::Vec2;

use super::notices::Notices;
use crate::assets::{Ink, Ramp};
use crate::content::Ticks;
use crate::render::canvas::Canvas;
use crate::render::layout::view_area;
use crate::world::Viewer;

/// After a shot has hurt something, the crosshair is red and aslant for this long.
const CONFIRMS_FOR: Ticks = Ticks::of(0.15);

/// What belongs in the middle of the view, and gives way to a map.
pub fn draw_sights(viewer: Viewer, notices: &Notices, canvas: &mut Canvas) {
    let world = viewer.world;
    if world.outcome.is_some() {
        return;
    }
    if notices.dealt_damage.is_some_and(|when| world.now - when < CONFIRMS_FOR) {
        crosshair(Vec2::ONE, Ramp::GlowRed.ink(0.6), canvas);
    } else {
        crosshair(Vec2::X, Ramp::Bone.ink(0.9), canvas);
    }
}

fn crosshair(arm: Vec2, ink: Ink, canvas: &mut Canvas) {
    let middle = view_area(canvas).middle() + 0.5;
    for arm in [arm, -arm, arm.perp(), -arm.perp()] {
        canvas.line(middle + arm * 2.0, middle + arm * 3.0, 1, ink);
    }
}
