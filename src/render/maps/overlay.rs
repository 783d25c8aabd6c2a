//! The AI overlay: the graph, the level's events, and what each creature is doing, believes and can hear.

use glam::{IVec2, Vec2};

use super::inks::{self, mode_ink, mode_ramp};
use super::plan::Plan;
use super::wiring::{self, write_on_black};
use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Canvas, Rect};
use crate::render::layout::view_area;
use crate::world::{Actor, Noise, NoiseKind, Viewer, World};

const FEWEST_PIXELS_PER_CELL: f32 = 6.0;
const MOST_PIXELS_PER_CELL: f32 = 12.0;
/// Noises arrive at once, but are drawn spreading at this many cells a second.
const RIPPLE_SPEED: f32 = 40.0;
const MOST_LABELS: usize = 12;
const MOST_OF_EACH_LISTED: usize = 4;
const LONGEST_LINE: i32 = 304;
/// Those this near each other share a label, if it is the same.
const ONE_GROUP_WITHIN: f32 = 4.0;

pub fn draw_overlay(viewer: Viewer, ui: &Ui, canvas: &mut Canvas) {
    let Viewer { world, body, .. } = viewer;
    let area = view_area(canvas);
    let plan = Plan::centred(area, body.spot(), pixels_per_cell(world, area));
    let mut creatures: Vec<&Actor> = world.creatures().map(|(_, actor)| actor).collect();
    creatures.retain(|actor| area.inset(-40).contains(plan.place(actor.spot()).as_ivec2()));
    creatures.sort_by(|a, b| body.distance_to(a.spot()).total_cmp(&body.distance_to(b.spot())));

    canvas.clipped(area, |canvas| {
        plan.draw(&world.grid, canvas);
        plan.graph(&world.stage.graph, &world.grid, canvas);
        wiring::draw(world, &plan, ui, canvas);
        for noise in &world.noises {
            draw_noise(world, noise, &plan, canvas);
        }
        for actor in &creatures {
            draw_creature(actor, &plan, canvas);
        }
        draw_labels(&creatures, &plan, ui, canvas);
        plan.figure(body.spot(), body.facing, inks::PLAYER, canvas);
        draw_readout(viewer, area, ui, canvas);
    });
}

/// A small level is drawn larger, so that its labels keep apart.
fn pixels_per_cell(world: &World, area: Rect) -> f32 {
    let tiles = world.grid.tiles();
    let to_fit = (area.width / tiles.width()).min(area.height / tiles.height());
    (to_fit as f32).clamp(FEWEST_PIXELS_PER_CELL, MOST_PIXELS_PER_CELL)
}

/// Up from the bottom right corner: where the player is, the events that are due, and the latest signals.
fn draw_readout(Viewer { world, body, .. }: Viewer, area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let level = &world.stage.level;
    let cell = body.cell();
    let areas = level.areas.iter().filter(|(_, area)| area.contains(cell));
    let names: String = areas.map(|(name, _)| format!(", {name}")).collect();
    let mut lines = vec![(format!("column {}, row {}{names}", cell.col, cell.row), Ramp::Bone)];
    for timer in world.plot.timers.iter().take(MOST_OF_EACH_LISTED) {
        let event = wiring::describe(world, level.event(timer.event));
        lines.push((format!("in {:.1} s - {event}", (timer.due - world.now).seconds()), wiring::SIGNAL));
    }
    let mut sent: Vec<_> = world.plot.sent.iter().map(|(name, when)| (when, name)).collect();
    sent.sort();
    for (when, name) in sent.into_iter().rev().take(MOST_OF_EACH_LISTED) {
        lines.push((format!("sent {name} at {}", when.on_a_clock()), Ramp::Steel));
    }
    for (row, (line, ramp)) in (1..).zip(lines) {
        let line = ui.tiny.shorten(&line, LONGEST_LINE);
        let at =
            IVec2::new(area.width - ui.tiny.width(&line) - 3, area.height - 1 - row * (ui.tiny.height + 2));
        write_on_black(&line, at, ramp, ui, canvas);
    }
}

fn draw_noise(world: &World, noise: &Noise, plan: &Plan, canvas: &mut Canvas) {
    let front = (world.now - noise.when).seconds() * RIPPLE_SPEED;
    let ink = match noise.kind {
        // Three a second would hide all else.
        NoiseKind::Footfall => return,
        NoiseKind::Racket | NoiseKind::Decoy => Ramp::Gold.ink(0.7),
        NoiseKind::Scream(_) | NoiseKind::Report(_) => Ramp::Pink.ink(0.8),
        NoiseKind::WarCry(_) => Ramp::Red.ink(0.8),
    };
    let Some(earshot) = &noise.earshot else {
        canvas.ring(plan.place(noise.spot), front * plan.pixels_per_cell, 2, ink);
        return;
    };
    for heard in earshot.cells().iter().filter(|heard| heard.distance <= front) {
        let size = if front - heard.distance < 2.0 { 4 } else { 1 };
        canvas.blob(plan.place(heard.cell.middle()), size, ink);
    }
}

/// With its route as a line, a ring where it means to wait, and a dotted line to a cross where it
/// believes its target to be.
fn draw_creature(actor: &Actor, plan: &Plan, canvas: &mut Canvas) {
    let ink = |brightness: f32| mode_ink(actor.mind.mode(), brightness);
    let here = plan.place(actor.spot());
    let mut from = here;
    for stop in stops_ahead(actor) {
        let to = plan.place(stop);
        canvas.line(from, to, 1, ink(0.1));
        from = to;
    }
    if let Some(contact) = actor.mind.beliefs.contact {
        let belief = plan.place(contact.spot);
        canvas.line(here, belief, 4, ink(0.5));
        for arm in [Vec2::new(2.0, 2.0), Vec2::new(2.0, -2.0)] {
            canvas.line(belief - arm, belief + arm, 1, ink(0.7));
        }
    }
    if let Some(station) = actor.mind.task.stalking().and_then(|stalking| stalking.station) {
        canvas.ring(plan.place(station.spot), 4.0, 1, ink(0.6));
    }
    plan.figure(actor.spot(), actor.facing, ink(0.6), canvas);
}

/// The rest of its route or, with none, the spot that it is making for.
fn stops_ahead(actor: &Actor) -> Vec<Vec2> {
    let route = actor.mind.trip.as_ref().and_then(|trip| trip.route.as_ref());
    match route.map(|route| route.ahead()) {
        Some([_, rest @ ..]) if !rest.is_empty() => rest.iter().map(|cell| cell.middle()).collect(),
        _ => Vec::from_iter(actor.intent.toward),
    }
}

/// The mode and reason of the first few, each moved down until it is clear of those before it.
fn draw_labels(creatures: &[&Actor], plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let mut taken: Vec<Rect> = Vec::new();
    for (actor, count) in groups(creatures) {
        let several = if count > 1 { format!(" ({count})") } else { String::new() };
        let text = format!("{}: {}{several}", actor.mind.mode(), actor.mind.reason);
        let at = plan.place(actor.spot()).as_ivec2();
        let width = ui.tiny.width(&text) + 1;
        let left = (at.x - width / 2).min(canvas.width - width).max(0);
        let mut label = Rect::new(left, at.y + 5, width, ui.tiny.height + 2);
        while taken.iter().any(|other| other.overlaps(label)) {
            label.y += 1;
        }
        taken.push(label);
        write_on_black(&text, label.corner(), mode_ramp(actor.mind.mode()), ui, canvas);
    }
}

/// The first of each of the first few groups that are of one mind, and its size.
fn groups<'a>(creatures: &[&'a Actor]) -> Vec<(&'a Actor, usize)> {
    let mut groups: Vec<(&Actor, usize)> = Vec::new();
    for &actor in creatures {
        let is_its_own = |(first, _): &&mut (&Actor, usize)| {
            (first.mind.mode(), first.mind.reason) == (actor.mind.mode(), actor.mind.reason)
                && first.distance_to(actor.spot()) <= ONE_GROUP_WITHIN
        };
        if let Some((_, count)) = groups.iter_mut().find(is_its_own) {
            *count += 1;
        } else if groups.len() < MOST_LABELS {
            groups.push((actor, 1));
        }
    }
    groups
}
