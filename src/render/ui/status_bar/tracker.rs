//! The motion tracker. It sees through walls, but not what keeps still.

use std::sync::LazyLock;

use glam::{IVec2, Vec2};

use crate::assets::{Ramp, suit_ramp};
use crate::render::canvas::{Canvas, Rect};
use crate::world::{Torch, Viewer};

const SCREEN: Rect = Rect::new(126, 3, 68, 27);
const PIXELS_PER_CELL: Vec2 = Vec2::new(2.0, 1.15);
const RANGE: f32 = 16.0;
const RED_WITHIN: f32 = 4.0;
const SLOWEST_SEEN: f32 = 0.3;
const SWEEP_SECONDS: f32 = 1.2;
/// A blip flares until the sweep is this many cells past it.
const FLARES_FOR: f32 = 5.0;

/// The direction of each dot of a ring.
static RING: LazyLock<[Vec2; 180]> =
    LazyLock::new(|| std::array::from_fn(|dot| Vec2::from_angle((dot as f32 * 2.0).to_radians())));

pub fn draw(viewer: Viewer, bar: IVec2, canvas: &mut Canvas) {
    let screen = SCREEN.moved(bar);
    let sweep = (viewer.world.now.seconds() / SWEEP_SECONDS).fract() * RANGE * 1.2;
    canvas.clipped(screen, |canvas| {
        draw_markings(screen, sweep, canvas);
        if viewer.player.torch_is_on {
            draw_beam(screen, canvas);
        }
        draw_party(viewer, screen, canvas);
        for blip in blips(viewer) {
            draw_blip(screen, blip, sweep, canvas);
        }
    });
}

/// Every creature that is moving nearby, as cells to the player's right and ahead.
pub fn blips(viewer: Viewer) -> impl Iterator<Item = Vec2> {
    let body = viewer.body;
    let moving = viewer
        .world
        .creatures()
        .filter(move |(_, actor)| actor.speed() > SLOWEST_SEEN && body.distance_to(actor.spot()) <= RANGE);
    moving.map(move |(_, actor)| as_seen_by(viewer, actor.spot()))
}

fn as_seen_by(Viewer { body, .. }: Viewer, spot: Vec2) -> Vec2 {
    let offset = spot - body.spot();
    Vec2::new(offset.dot(body.facing.right()), offset.dot(body.facing.ahead()))
}

/// A teammate is a cross, which no blip can be taken for, and shows at any distance, moving or not.
fn draw_party(viewer: Viewer, screen: Rect, canvas: &mut Canvas) {
    let place_of = |spot: Vec2| held_within(screen.inset(1), place(screen, as_seen_by(viewer, spot)));
    for member in viewer.world.party() {
        let ink = suit_ramp(member.id).ink(0.9);
        if let Some(marker) = member.player.marker {
            canvas.ring(place_of(marker.at.truncate()), 2.0, 1, ink);
        }
        if member.id != viewer.id {
            let at = place_of(member.body.spot());
            let arm = if member.body.is_alive() { Vec2::X } else { Vec2::ONE };
            canvas.line(at - arm, at + arm, 1, ink);
            canvas.line(at - arm.perp(), at + arm.perp(), 1, ink);
        }
    }
}

fn held_within(screen: Rect, at: Vec2) -> Vec2 {
    let inside = screen.inset(1);
    let top_left = inside.corner().as_vec2();
    at.clamp(top_left, top_left + Vec2::new(inside.width as f32, inside.height as f32))
}

/// Where a point that is `cells` to the right and ahead falls on the screen.
fn place(screen: Rect, cells: Vec2) -> Vec2 {
    let origin = screen.middle() + Vec2::new(0.5, 3.0);
    origin + cells * PIXELS_PER_CELL * Vec2::new(1.0, -1.0)
}

/// The range rings, the sweep, a wedge that points ahead, and the player.
fn draw_markings(screen: Rect, sweep: f32, canvas: &mut Canvas) {
    canvas.fill(screen, Ramp::Green.ink(0.07));
    for radius in [5.0, 10.0, 15.0] {
        draw_ring(screen, radius, 0.27, canvas);
    }
    draw_ring(screen, sweep - 0.6, 0.3, canvas);
    draw_ring(screen, sweep, 0.5, canvas);
    let origin = place(screen, Vec2::ZERO);
    for aside in [-13.0, 13.0] {
        canvas.line(origin, place(screen, Vec2::new(aside, RANGE)), 2, Ramp::Green.ink(0.4));
    }
    canvas.blob(origin, 1, Ramp::GlowAmber.ink(1.0));
}

fn draw_beam(screen: Rect, canvas: &mut Canvas) {
    for step in -4..=4 {
        let direction = Vec2::from_angle(Torch::HALF_CONE * step as f32 / 4.0).rotate(Vec2::Y);
        canvas.line(
            place(screen, direction),
            place(screen, direction * Torch::REACH),
            1,
            Ramp::Gold.ink(0.45),
        );
    }
}

fn draw_ring(screen: Rect, radius: f32, brightness: f32, canvas: &mut Canvas) {
    let ink = Ramp::Green.ink(brightness);
    for &direction in &*RING {
        canvas.blob(place(screen, direction * radius), 1, ink);
    }
}

/// One that would be off the screen is held at its edge.
fn draw_blip(screen: Rect, blip: Vec2, sweep: f32, canvas: &mut Canvas) {
    let at = held_within(screen, place(screen, blip));
    let ramp = if blip.length() < RED_WITHIN { Ramp::GlowRed } else { Ramp::GlowGreen };
    if (0.0..FLARES_FOR).contains(&(sweep - blip.length())) {
        canvas.blob(at, 3, ramp.ink(0.9));
    } else {
        canvas.blob(at, 2, ramp.ink(0.5));
    }
}
