//! An arc round the middle of the view, on the side that each hit came from, or gashes for one in the face.

use std::f32::consts::PI;

use glam::Vec2;

use super::notices::{HitTaken, Notices};
use crate::assets::{Ink, Ramp};
use crate::render::canvas::{Canvas, Rect};
use crate::world::Viewer;

/// As a share of the view's height.
const RADIUS: f32 = 0.38;
const STROKES_EACH_SIDE: i32 = 40;
const RADIANS_PER_STROKE: f32 = 0.006;
/// What strikes from this near, and this nearly ahead, fills the view and needs no pointing out.
const FACE_TO_FACE_WITHIN: f32 = 1.5;
const FACE_TO_FACE_ANGLE: f32 = 30_f32.to_radians();
/// The ends of each, from the middle of the view, as shares of its height.
const GASHES: [[Vec2; 2]; 3] = [
    [Vec2::new(-0.36, -0.06), Vec2::new(-0.02, 0.27)],
    [Vec2::new(-0.45, -0.04), Vec2::new(-0.02, 0.38)],
    [Vec2::new(-0.45, 0.07), Vec2::new(-0.13, 0.38)],
];
const GASH_WIDTH: f32 = 0.02;

pub fn draw(viewer: Viewer, notices: &Notices, view: Rect, canvas: &mut Canvas) {
    for hit in &notices.hits {
        let age = viewer.world.now - hit.when;
        let freshness = 1.0 - age.seconds() / HitTaken::SHOWS_FOR.seconds();
        let ink = Ramp::GlowRed.ink(freshness * 0.7);
        let distance = viewer.body.distance_to(hit.from);
        let is_underfoot = distance < 0.01;
        let turn = if is_underfoot { PI } else { viewer.body.turn_to(hit.from) };
        if distance <= FACE_TO_FACE_WITHIN && turn.abs() <= FACE_TO_FACE_ANGLE {
            GASHES.into_iter().for_each(|ends| gash(ends, ink, view, canvas));
        } else {
            arc(turn, ink, view, canvas);
        }
    }
}

/// It tapers to a point at each end.
fn gash(ends: [Vec2; 2], ink: Ink, view: Rect, canvas: &mut Canvas) {
    let height = view.height as f32;
    let [from, to] = ends.map(|end| view.middle() + end * height);
    let rows = (to.y - from.y) as i32;
    for row in 0..=rows {
        let along = row as f32 / rows.max(1) as f32;
        let half_across = Vec2::X * height * GASH_WIDTH * 2.0 * along * (1.0 - along);
        let middle = from.lerp(to, along);
        canvas.line(middle - half_across, middle + half_across, 1, ink);
    }
}

/// It is thickest at `turn`, clockwise from the top.
fn arc(turn: f32, ink: Ink, view: Rect, canvas: &mut Canvas) {
    let inner = view.height as f32 * RADIUS;
    for stroke in -STROKES_EACH_SIDE..=STROKES_EACH_SIDE {
        let direction = Vec2::from_angle(turn + stroke as f32 * RADIANS_PER_STROKE).rotate(-Vec2::Y);
        let outer = inner + (STROKES_EACH_SIDE + 1 - stroke.abs()) as f32 * 0.11;
        canvas.line(view.middle() + direction * inner, view.middle() + direction * outer, 1, ink);
    }
}
