//! What is written on the view itself: names over teammates, a cross where one has fallen, and marked spots.

use glam::{Vec2, Vec3};

use crate::assets::{Ink, Ramp, Ui, suit_ramp};
use crate::render::canvas::{Align, Canvas, Pen};
use crate::render::frame::Frame;
use crate::render::scene::{Camera, View};
use crate::world::{Marker, Roster, Viewer};

/// Nearer than this, a name would be over the top of the view.
const NAMED_BEYOND: f32 = 0.9;
/// Nearer than this, the offer to revive them takes its place.
const FALLEN_NAMED_BEYOND: f32 = 1.8;
const OVERHEAD: f32 = 0.08;
/// What is out of view is held this far in from the edge.
const MARGIN: f32 = 12.0;
/// A marker shrinks to its size in this time, to catch the eye.
const SETTLES_IN_SECONDS: f32 = 0.3;

/// Where things fall on the canvas.
struct Projector {
    camera: Camera,
    scale: f32,
}

pub fn draw_tags(viewer: Viewer, roster: &Roster, view: &View, ui: &Ui, frame: &mut Frame) {
    let camera = Camera::new(viewer, view, frame.size());
    let projector = Projector { camera, scale: frame.size().ui_scale() as f32 };
    let canvas = &mut Canvas::new(frame);
    for teammate in viewer.teammates() {
        let body = teammate.body;
        let feet = body.previous.lerp(body.feet, camera.blend);
        let pen = Pen::new(&ui.tiny, suit_ramp(teammate.id), Align::Centre);
        let name = roster.name(teammate.id);
        let named_beyond = if body.is_alive() { NAMED_BEYOND } else { FALLEN_NAMED_BEYOND };
        if viewer.body.distance_to(body.spot()) < named_beyond {
            continue;
        }
        if !body.is_alive() {
            let at = projector.within_view(feet + Vec3::Z * body.height * 0.7);
            draw_cross(at, suit_ramp(teammate.id), canvas);
            caption(pen, at - Vec2::Y * 12.0, &name, canvas);
        } else if viewer.body.has_sight_of(body, &viewer.world.grid)
            && let Some(at) = projector.if_in_view(feet + Vec3::Z * (body.height + OVERHEAD))
        {
            caption(pen, at - Vec2::Y * 6.0, &name, canvas);
        }
    }
    for marker_of in viewer.world.party() {
        if let Some(marker) = marker_of.player.marker {
            draw_marker(marker, suit_ramp(marker_of.id), &projector, ui, canvas);
        }
    }
}

impl Projector {
    fn size(&self) -> Vec2 {
        Vec2::new(self.camera.width as f32, self.camera.height as f32) / self.scale
    }

    /// What is behind the eye falls far off to its own side.
    fn place(&self, point: Vec3) -> Vec2 {
        let camera = &self.camera;
        let offset = point - camera.eye;
        let depth = offset.truncate().dot(camera.ahead);
        let aside = camera.ahead.perp_dot(offset.truncate());
        if depth <= 0.0 {
            return Vec2::new(f32::MAX.copysign(aside), self.size().y / 2.0);
        }
        let scale = camera.scale(depth);
        Vec2::new(camera.column(aside, scale), camera.horizon - offset.z * scale) / self.scale
    }

    fn within_view(&self, point: Vec3) -> Vec2 {
        self.place(point).min(self.size() - MARGIN).max(Vec2::splat(MARGIN))
    }

    fn if_in_view(&self, point: Vec3) -> Option<Vec2> {
        Some(self.place(point)).filter(|&at| at == self.within_view(point))
    }
}

/// It is moved in from the side, if it must be, to be read whole.
fn caption(pen: Pen, at: Vec2, text: &str, canvas: &mut Canvas) {
    let half = pen.font.width(text) / 2 + 2;
    let x = (at.x as i32).min(canvas.width - half).max(half);
    canvas.label(pen, x, at.y as i32, text);
}

fn draw_cross(at: Vec2, ramp: Ramp, canvas: &mut Canvas) {
    canvas.blob(at, 9, Ink::CLEAR);
    canvas.blob(at, 7, ramp.ink(0.6));
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line(at - arm * 2.0, at + arm * 2.0, 1, Ramp::Bone.ink(1.0));
    }
}

/// A diamond, with how far off it is.
fn draw_marker(marker: Marker, ramp: Ramp, projector: &Projector, ui: &Ui, canvas: &mut Canvas) {
    let at = projector.within_view(marker.at).floor() + 0.5;
    let age = projector.camera.time - marker.when.seconds();
    let radius = (5.0 + 14.0 * (1.0 - age / SETTLES_IN_SECONDS).clamp(0.0, 1.0)).round();
    for (radius, ink) in [(radius + 1.0, Ink::CLEAR), (radius, ramp.ink(0.95)), (radius - 1.0, ramp.ink(0.7))]
    {
        for corner in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
            canvas.line(at + corner * radius, at + corner.perp() * radius, 1, ink);
        }
    }
    let distance = marker.at.distance(projector.camera.eye);
    caption(Pen::new(&ui.tiny, ramp, Align::Centre), at + Vec2::Y * 9.0, &format!("{distance:.0}"), canvas);
}
