//! An arrow round the middle of the view, on the side that each hit came from, or gashes for one in the face.

use std::f32::consts::PI;

use glam::Vec2;

use super::notices::{HitTaken, Notices};
use crate::assets::Ramp;
use crate::render::canvas::{Canvas, Rect};
use crate::world::Viewer;

/// As a share of the view's height.
const RADIUS: f32 = 0.38;
/// From an arrow's point to the ends of its arms, across and back, in pixels.
const ARROW_ARM: Vec2 = Vec2::new(13.0, 8.0);
const ARROW_THICKNESS: i32 = 3;
/// What strikes from this near, and this nearly ahead, fills the view and needs no pointing out.
const FACE_TO_FACE_WITHIN: f32 = 1.5;
const FACE_TO_FACE_ANGLE: f32 = 30_f32.to_radians();
/// The ends of each, from the middle of the view, as shares of its height. They keep clear of the striker.
const GASHES: [[Vec2; 2]; 3] = [
    [Vec2::new(-0.56, -0.02), Vec2::new(-0.24, 0.36)],
    [Vec2::new(-0.66, 0.0), Vec2::new(-0.28, 0.47)],
    [Vec2::new(-0.67, 0.13), Vec2::new(-0.39, 0.48)],
];
const GASH_WIDTH: f32 = 0.034;
/// How far a gash bows from the straight, as a share of the view's height.
const GASH_BOW: f32 = 0.035;
/// How far along a gash each drip starts, and how far it runs, as a share of the view's height.
const DRIPS: [(f32, f32); 3] = [(0.3, 0.05), (0.52, 0.1), (0.71, 0.03)];

pub fn draw(viewer: Viewer, notices: &Notices, view: Rect, canvas: &mut Canvas) {
    for hit in &notices.hits {
        let age = viewer.world.now - hit.when;
        let freshness = 1.0 - age.seconds() / HitTaken::SHOWS_FOR.seconds();
        let distance = viewer.body.distance_to(hit.from);
        let is_underfoot = distance < 0.01;
        let turn = if is_underfoot { PI } else { viewer.body.turn_to(hit.from) };
        if distance <= FACE_TO_FACE_WITHIN && turn.abs() <= FACE_TO_FACE_ANGLE {
            GASHES.into_iter().for_each(|ends| gash(ends, freshness, view, canvas));
        } else {
            arrow(turn, freshness, view, canvas);
        }
    }
}

/// It tapers to a point at each end, and closes and drips as it ages.
fn gash(ends: [Vec2; 2], freshness: f32, view: Rect, canvas: &mut Canvas) {
    let height = view.height as f32;
    let [from, to] = ends.map(|end| view.middle() + end * height);
    let swell = |along: f32| 4.0 * along * (1.0 - along);
    let middle_at = |along: f32| from.lerp(to, along) - Vec2::X * height * GASH_BOW * swell(along);
    for (along, length) in DRIPS {
        let start = middle_at(along);
        let end = start + Vec2::Y * height * length * (1.3 - freshness);
        canvas.line(start, end, 1, Ramp::Red.ink(0.3));
        canvas.blob(end, 2, Ramp::Red.ink(0.4));
    }
    let rows = (to.y - from.y) as i32;
    for row in 0..=rows {
        let along = row as f32 / rows.max(1) as f32;
        let middle = middle_at(along);
        let torn = 1.0 + 0.22 * (middle.x * 0.9).sin() + 0.16 * (middle.y * 0.37).sin();
        let half_across = Vec2::X * height * GASH_WIDTH * swell(along) * torn * freshness.sqrt() / 2.0;
        let layers = [
            (1.0, Ramp::Red.ink(0.1)),
            (0.65, Ramp::Red.ink(0.38)),
            (0.2, Ramp::GlowRed.ink(freshness * 0.5)),
        ];
        for (share, ink) in layers {
            canvas.line(middle - half_across * share, middle + half_across * share, 1, ink);
        }
    }
}

/// It points outward at `turn`, clockwise from the top. Its dark rim sets it apart from blood in the scene.
fn arrow(turn: f32, freshness: f32, view: Rect, canvas: &mut Canvas) {
    let outward = Vec2::from_angle(turn).rotate(-Vec2::Y);
    let point = view.middle() + outward * (view.height as f32 * RADIUS + ARROW_ARM.y);
    let steps = ARROW_ARM.length() as i32 * 2;
    let rim = (ARROW_THICKNESS + 2, Ramp::Steel.ink(0.0));
    let face = (ARROW_THICKNESS, Ramp::GlowRed.ink(freshness * 0.7));
    for (thickness, ink) in [rim, face] {
        for step in -steps..=steps {
            let out = step as f32 / steps as f32;
            let at = point + outward.perp() * ARROW_ARM.x * out - outward * ARROW_ARM.y * out.abs();
            canvas.blob(at, thickness, ink);
        }
    }
}
