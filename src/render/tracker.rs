//! The motion tracker. It sees through walls, but not what keeps still.

use glam::Vec2;

use super::canvas::{Canvas, Rect};
use crate::assets::Ramp;
use crate::world::Viewer;

const RANGE: f32 = 16.0;
const SLOWEST_SEEN: f32 = 0.3;
const PIXELS_PER_CELL: Vec2 = Vec2::new(2.0, 1.15);
const SWEEP_SECONDS: f32 = 1.2;

/// Everything that is moving nearby, as cells to the player's right and ahead.
pub fn blips(viewer: Viewer) -> impl Iterator<Item = Vec2> {
    let world = viewer.world;
    let player = viewer.body;
    (world.living())
        .filter(move |&(id, actor)| {
            id != viewer.actor && actor.speed() > SLOWEST_SEEN && player.distance_to(actor.spot()) <= RANGE
        })
        .map(|(_, actor)| actor.spot() - player.spot())
        .map(|offset| Vec2::new(offset.dot(player.facing.right()), offset.dot(player.facing.ahead())))
}

pub fn draw(viewer: Viewer, screen: Rect, canvas: &mut Canvas) {
    let world = viewer.world;
    let whole = std::mem::replace(&mut canvas.clip, screen);
    let origin = screen.middle() + Vec2::new(0.5, 3.0);
    let place = |cells: Vec2| origin + cells * PIXELS_PER_CELL * Vec2::new(1.0, -1.0);
    let sweep = (world.now.seconds() / SWEEP_SECONDS).fract() * RANGE * 1.2;
    canvas.fill(screen, Ramp::Green.ink(0.07));
    for (radius, brightness) in [(5.0, 0.27), (10.0, 0.27), (15.0, 0.27), (sweep - 0.6, 0.3), (sweep, 0.5)] {
        for degrees in (0..360).step_by(2) {
            canvas.blob(
                place(Vec2::from_angle((degrees as f32).to_radians()) * radius),
                1,
                Ramp::Green.ink(brightness),
            );
        }
    }
    for side in [-1.0, 1.0] {
        canvas.line(origin, place(Vec2::new(side * 13.0, 16.0)), 2, Ramp::Green.ink(0.4));
    }
    canvas.blob(origin, 1, Ramp::GlowAmber.ink(1.0));
    let (first, last) = (
        Vec2::new(screen.x as f32, screen.y as f32) + 1.0,
        screen.middle() * 2.0 - Vec2::new(screen.x as f32, screen.y as f32) - 1.0,
    );
    for blip in blips(viewer) {
        let is_swept = (0.0..5.0).contains(&(sweep - blip.length()));
        let ramp = if blip.length() < 4.0 { Ramp::GlowRed } else { Ramp::GlowGreen };
        canvas.blob(
            place(blip).clamp(first, last),
            2 + i32::from(is_swept),
            ramp.ink(if is_swept { 0.9 } else { 0.5 }),
        );
    }
    canvas.clip = whole;
}
