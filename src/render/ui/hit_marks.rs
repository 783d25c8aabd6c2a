//! An arc round the middle of the view, on the side that each hit came from.

use std::f32::consts::PI;

use glam::Vec2;

use super::notices::{HitTaken, Notices};
use crate::assets::{Ink, Ramp};
use crate::render::canvas::{Canvas, Rect};
use crate::world::Viewer;

/// As a share of the view's height.
const RADIUS: f32 = 0.27;
const STROKES_EACH_SIDE: i32 = 14;
const RADIANS_PER_STROKE: f32 = 0.02;

pub fn draw(viewer: Viewer, notices: &Notices, view: Rect, canvas: &mut Canvas) {
    for hit in &notices.hits {
        let age = viewer.world.now - hit.when;
        let freshness = 1.0 - age.seconds() / HitTaken::SHOWS_FOR.seconds();
        let is_underfoot = viewer.body.distance_to(hit.from) < 0.01;
        let turn = if is_underfoot { PI } else { viewer.body.turn_to(hit.from) };
        arc(turn, Ramp::GlowRed.ink(freshness * 0.7), view, canvas);
    }
}

/// It is thickest at `turn`, clockwise from the top.
fn arc(turn: f32, ink: Ink, view: Rect, canvas: &mut Canvas) {
    let inner = view.height as f32 * RADIUS;
    for stroke in -STROKES_EACH_SIDE..=STROKES_EACH_SIDE {
        let direction = Vec2::from_angle(turn + stroke as f32 * RADIANS_PER_STROKE).rotate(-Vec2::Y);
        let outer = inner + (STROKES_EACH_SIDE + 1 - stroke.abs()) as f32 * 0.4;
        canvas.line(view.middle() + direction * inner, view.middle() + direction * outer, 1, ink);
    }
}
