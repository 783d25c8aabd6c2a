//! The status bar, and what is written over the view.

use glam::{IVec2, Vec2};
use strum::IntoEnumIterator;

use super::canvas::{Align, Canvas, Pen, Rect};
use super::notices::{HIT_SHOWS_FOR, Notices};
use super::tracker;
use crate::assets::{Bitmap, Ramp, Ui};
use crate::content::{Key, Ticks};
use crate::world::{Viewer, World};

pub const BAR_HEIGHT: i32 = 32;
const BAR_WIDTH: i32 = 320;
const LOW_HEALTH: f32 = 0.3;

/// What belongs in the middle of the view, and gives way to a map.
pub fn draw_sights(viewer: Viewer, notices: &Notices, canvas: &mut Canvas) {
    let world = viewer.world;
    if world.outcome.is_none() {
        crosshair(
            world,
            notices,
            Rect { height: canvas.height - BAR_HEIGHT, ..canvas.whole() }.middle(),
            canvas,
        );
    }
}

/// Each key has a shape as well as a colour.
pub fn mark_lock(at: Vec2, key: Key, ui: &Ui, canvas: &mut Canvas) {
    let icon = key_icon(key, ui);
    canvas.picture(&icon, at.x as i32 - icon.width as i32 / 2, at.y as i32 - icon.height as i32 / 2);
}

fn key_icon(key: Key, ui: &Ui) -> Bitmap {
    let width = ui.keys.width / 3;
    ui.keys.crop(key as usize * width, 0, width, ui.keys.height)
}

pub fn draw_hud(viewer: Viewer, notices: &Notices, ui: &Ui, canvas: &mut Canvas) {
    let world = viewer.world;
    let view = Rect { height: canvas.height - BAR_HEIGHT, ..canvas.whole() };
    if world.outcome.is_none() {
        hit_marks(viewer, notices, view, canvas);
    }
    let mut margin = 8;
    if world.stage.level.kind.is_scored() {
        let clock = viewer.time_alive().on_a_clock();
        canvas.text(
            Pen::new(&ui.large, Ramp::Gold, Align::Right),
            view.width - 4,
            4,
            &viewer.player.tally.score.to_string(),
        );
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), view.width - 4, 21, &clock);
        margin += 72;
    }
    let mut y = 4;
    for line in &notices.messages {
        y = canvas.paragraph(
            Pen::new(&ui.font, Ramp::Gold, Align::Left),
            IVec2::new(4, y),
            view.width - margin,
            4,
            &line.text,
        ) + 1;
    }
    for (index, line) in (1..).zip(notices.captions.iter().rev()) {
        canvas.text(Pen::new(&ui.font, Ramp::Teal, Align::Left), 4, view.height - 1 - index * 10, &line.text);
    }
    draw_status_bar(viewer, ui, canvas);
}

fn crosshair(world: &World, notices: &Notices, middle: Vec2, canvas: &mut Canvas) {
    let has_scored = notices.scored.is_some_and(|when| world.now - when < Ticks::of(0.15));
    let (ink, arm) =
        if has_scored { (Ramp::GlowRed.ink(0.6), Vec2::ONE) } else { (Ramp::Bone.ink(0.9), Vec2::X) };
    for arm in [arm, -arm, arm.perp(), -arm.perp()] {
        canvas.line(middle + 0.5 + arm * 2.0, middle + 0.5 + arm * 3.0, 1, ink);
    }
}

/// An arc round the middle of the view, on the side that each hit came from.
fn hit_marks(viewer: Viewer, notices: &Notices, view: Rect, canvas: &mut Canvas) {
    let world = viewer.world;
    let player = viewer.body;
    for &(from, when) in &notices.hits {
        let fresh = 1.0 - (world.now - when).seconds() / HIT_SHOWS_FOR.seconds();
        let turn = if player.distance_to(from) < 0.01 { std::f32::consts::PI } else { player.turn_to(from) };
        for step in -14_i32..=14 {
            let direction = Vec2::from_angle(turn + step as f32 * 0.02).rotate(-Vec2::Y);
            let (inner, thickness) = (view.height as f32 * 0.27, (15 - step.abs()) as f32 * 0.4);
            let ends = [inner, inner + thickness].map(|radius| view.middle() + direction * radius);
            canvas.line(ends[0], ends[1], 1, Ramp::GlowRed.ink(fresh * 0.7));
        }
    }
}

pub fn draw_status_bar(viewer: Viewer, ui: &Ui, canvas: &mut Canvas) {
    let world = viewer.world;
    let (left, top) = ((canvas.width - BAR_WIDTH) / 2, canvas.height - BAR_HEIGHT);
    canvas.fill(Rect::new(0, top, canvas.width, BAR_HEIGHT), Ramp::Slate.ink(0.2));
    let plate = ui.plate.width as i32;
    for index in 0..=left / plate {
        canvas.picture(&ui.plate, left - (index + 1) * plate, top);
        canvas.picture(&ui.plate, left + BAR_WIDTH + index * plate, top);
    }
    canvas.picture(&ui.bar, left, top);

    let (player, body, rules) = (viewer.player, viewer.body, &world.stage.rules);
    let rounds = player.rounds(viewer.weapon());
    let ammo = viewer.weapon().ammo.as_ref().map_or(viewer.weapon().name.as_str(), |kind| kind.as_str());
    let gauges = [
        (
            33,
            "Health",
            body.health.to_string(),
            if body.health_share() <= LOW_HEALTH { Ramp::GlowRed } else { Ramp::GlowAmber },
        ),
        (
            93,
            "Armour",
            player.armour.to_string(),
            if player.armour > 0 { Ramp::GlowCyan } else { Ramp::Slate },
        ),
        (
            227,
            ammo,
            rounds.map_or("--".to_owned(), |rounds| rounds.to_string()),
            if rounds == Some(0) { Ramp::GlowRed } else { Ramp::GlowAmber },
        ),
    ];
    for (x, label, value, ramp) in gauges {
        let brightness = if ramp == Ramp::Slate { 0.5 } else { 0.85 };
        canvas.text(
            Pen::new(&ui.large, ramp, Align::Centre).dimmed(brightness),
            left + x + 1,
            top + 6,
            &value,
        );
        canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Centre).dimmed(0.9), left + x, top + 22, label);
    }
    for key in Key::iter().filter(|&key| world.keys.has(key)) {
        canvas.picture(&key_icon(key, ui), left + 265 + key as i32 * 16, top + 6);
    }
    for slot in 1..=rules.weapons.iter().map(|(_, weapon)| weapon.slot.0).max().unwrap_or(0).min(7) {
        let (ramp, brightness) = match player.weapons.iter().any(|&id| rules.weapons[id].slot.0 == slot) {
            true if viewer.weapon().slot.0 == slot => (Ramp::GlowAmber, 0.8),
            true => (Ramp::Slate, 1.0),
            false => (Ramp::Slate, 0.35),
        };
        canvas.text(
            Pen::new(&ui.tiny, ramp, Align::Left).dimmed(brightness),
            left + 261 + i32::from(slot) * 7,
            top + 22,
            &slot.to_string(),
        );
    }
    tracker::draw(viewer, Rect::new(left + 126, top + 3, 68, 27), canvas);
}
