//! The AI overlay: the graph, and what each creature is doing, believes and can hear.

use glam::Vec2;

use super::canvas::{Align, Canvas, Pen, Rect};
use super::hud::BAR_HEIGHT;
use super::plan::Plan;
use crate::assets::{Ink, Ramp, Ui};
use crate::space::Graph;
use crate::world::{Actor, Mode, Noise, NoiseKind, Viewer, World};

const PIXELS_PER_CELL: f32 = 6.0;
/// Noises arrive at once, but are drawn spreading at this many cells a second.
const RIPPLE_SPEED: f32 = 40.0;
const MOST_LABELS: usize = 12;

pub fn mode_ramp(mode: Mode) -> Ramp {
    match mode {
        Mode::Sleep => Ramp::Steel,
        Mode::Roam => Ramp::GlowGreen,
        Mode::Search => Ramp::GlowCyan,
        Mode::Pursue => Ramp::GlowAmber,
        Mode::Lurk => Ramp::GlowPink,
        Mode::Fight => Ramp::GlowRed,
        Mode::Follow => Ramp::Blue,
        Mode::Flee => Ramp::Gold,
    }
}

pub fn draw_graph(graph: &Graph, plan: &Plan, canvas: &mut Canvas) {
    for point in graph.points() {
        for link in point.links.iter().filter(|link| graph[link.to].cell > point.cell) {
            canvas.line(
                plan.place(point.cell.middle()),
                plan.place(graph[link.to].cell.middle()),
                1,
                Ramp::Teal.ink(0.35),
            );
        }
    }
    for point in graph.points() {
        canvas.blob(
            plan.place(point.cell.middle()),
            if point.links.len() > 2 { 3 } else { 2 },
            Ramp::Teal.ink(0.65),
        );
    }
}

pub fn draw_overlay(viewer: Viewer, ui: &Ui, canvas: &mut Canvas) {
    let world = viewer.world;
    let player = viewer.body;
    let area = Rect { height: canvas.height - BAR_HEIGHT, ..canvas.whole() };
    let plan = Plan::centred(area, player.spot(), PIXELS_PER_CELL);
    let whole = std::mem::replace(&mut canvas.clip, area);
    plan.draw(&world.grid, canvas);
    draw_graph(&world.stage.graph, &plan, canvas);
    for noise in &world.noises {
        ripple(world, noise, &plan, canvas);
    }
    let mut creatures: Vec<&Actor> = world.creatures().map(|(_, actor)| actor).collect();
    creatures.retain(|actor| area.inset(-40).contains(plan.place(actor.spot()).as_ivec2()));
    creatures.sort_by(|a, b| player.distance_to(a.spot()).total_cmp(&player.distance_to(b.spot())));
    for actor in &creatures {
        intentions(actor, &plan, canvas);
    }
    let mut labels: Vec<Rect> = Vec::new();
    for actor in creatures.iter().take(MOST_LABELS) {
        let text = format!("{}: {}", actor.mind.mode(), actor.mind.reason);
        let (at, width) = (plan.place(actor.spot()).as_ivec2(), ui.tiny.width(&text) + 1);
        let mut label =
            Rect::new((at.x - width / 2).min(area.width - width).max(0), at.y + 5, width, ui.tiny.height + 2);
        while labels.iter().any(|other| {
            (other.y - label.y).abs() < label.height
                && other.x < label.x + width
                && label.x < other.x + other.width
        }) {
            label.y += 1;
        }
        canvas.fill(label, Ink::CLEAR);
        canvas.text(
            Pen::new(&ui.tiny, mode_ramp(actor.mind.mode()), Align::Left).dimmed(0.8),
            label.x + 1,
            label.y + 1,
            &text,
        );
        labels.push(label);
    }
    plan.figure(player.spot(), player.facing, Ramp::Steel.ink(1.0), canvas);
    canvas.clip = whole;
}

/// Its route as a line, and a dotted one to a cross where it believes its target to be.
fn intentions(actor: &Actor, plan: &Plan, canvas: &mut Canvas) {
    let (mind, here) = (&actor.mind, plan.place(actor.spot()));
    let ramp = mode_ramp(mind.mode());
    let route = mind.trip.iter().flat_map(|trip| &trip.route).flat_map(|route| route.ahead().iter().skip(1));
    let mut stops: Vec<Vec2> = route.map(|cell| cell.middle()).collect();
    stops.extend(actor.intent.toward.filter(|_| stops.is_empty()));
    let mut from = here;
    for stop in stops {
        canvas.line(std::mem::replace(&mut from, plan.place(stop)), plan.place(stop), 1, ramp.ink(0.1));
    }
    if let Some(belief) = mind.beliefs.contact.map(|contact| plan.place(contact.spot)) {
        canvas.line(here, belief, 4, ramp.ink(0.5));
        for arm in [Vec2::new(2.0, 2.0), Vec2::new(2.0, -2.0)] {
            canvas.line(belief - arm, belief + arm, 1, ramp.ink(0.7));
        }
    }
    plan.figure(actor.spot(), actor.facing, ramp.ink(0.6), canvas);
}

fn ripple(world: &World, noise: &Noise, plan: &Plan, canvas: &mut Canvas) {
    let front = (world.now - noise.when).seconds() * RIPPLE_SPEED;
    let ink = if noise.kind == NoiseKind::Racket { Ramp::Gold.ink(0.7) } else { Ramp::Pink.ink(0.8) };
    let Some(earshot) = &noise.earshot else {
        return canvas.ring(plan.place(noise.spot), front * plan.pixels_per_cell, 2, ink);
    };
    for heard in earshot.cells().iter().filter(|heard| heard.distance <= front) {
        canvas.blob(plan.place(heard.cell.middle()), if front - heard.distance < 2.0 { 4 } else { 1 }, ink);
    }
}
