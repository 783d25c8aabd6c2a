//! The map of what the player has seen.

use glam::{IVec2, Vec2};

use super::inks;
use super::plan::Plan;
use crate::assets::{Ink, Ramp, Ui, suit_ramp};
use crate::content::{Cell, Feature, Plane};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::render::layout::view_area;
use crate::space::{Grid, TileKind};
use crate::world::{Thing, Viewer, World};

/// Pixels for each cell.
const ZOOMS: [f32; 7] = [2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0];
const PANS_PIXELS_PER_SECOND: f32 = 160.0;
/// It leaves the left of the view to captions.
const OBJECTIVE_WIDTH: i32 = 150;
const MOST_OBJECTIVE_LINES: usize = 7;

#[derive(Clone, Copy)]
pub struct MapView {
    /// Of the middle from the player, in cells.
    offset: Vec2,
    zoom: usize,
}

impl Default for MapView {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, zoom: 3 }
    }
}

impl MapView {
    pub fn zoom(&mut self, steps: i32) {
        self.zoom = self.zoom.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1);
    }

    /// By this many seconds' worth along each axis.
    pub fn pan(&mut self, seconds: Vec2) {
        self.offset += seconds * PANS_PIXELS_PER_SECOND / ZOOMS[self.zoom];
    }
}

pub fn draw_automap(viewer: Viewer, seen: &Plane<bool>, view: MapView, ui: &Ui, canvas: &mut Canvas) {
    let Viewer { world, body, .. } = viewer;
    let area = view_area(canvas);
    let plan = Plan::centred(area, body.spot() + view.offset, ZOOMS[view.zoom]);
    canvas.clipped(area, |canvas| {
        plan.draw_where(&world.grid, |cell| is_known(&world.grid, seen, cell), canvas);
        for cell in plan.cells(&world.grid).filter(|&cell| seen[cell]) {
            mark_feature(world, cell, &plan, ui, canvas);
        }
        for thing in world.things.iter().filter(|thing| !thing.gone && seen[thing.cell]) {
            mark_pickup(world, thing, &plan, canvas);
        }
        mark_the_party(viewer, &plan, canvas);
        plan.figure(body.spot(), body.facing, inks::PLAYER, canvas);
        let pen = Pen::new(&ui.font, Ramp::Slate, Align::Right);
        let name = ui.font.shorten(&world.stage.level.name, OBJECTIVE_WIDTH);
        canvas.label(pen, area.width - 4, area.height - 11, &name);
        if let Some(objective) = world.plot.objective(&world.stage.level) {
            draw_objective(objective, area, ui, canvas);
        }
    });
}

/// Wherever they are, and whatever they have marked.
fn mark_the_party(viewer: Viewer, plan: &Plan, canvas: &mut Canvas) {
    for member in viewer.world.party() {
        let ink = suit_ramp(member.id).ink(0.9);
        if let Some(marker) = member.player.marker {
            canvas.ring(plan.place(marker.at.truncate()), 4.0, 1, ink);
        }
        if member.id != viewer.id {
            plan.figure(member.body.spot(), member.body.facing, ink, canvas);
        }
        if !member.body.is_alive() {
            canvas.ring(plan.place(member.body.spot()), 6.0, 1, Ramp::GlowRed.ink(0.6));
        }
    }
}

/// On a panel above the level's name.
fn draw_objective(objective: &str, area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let width = (area.width - 8).min(OBJECTIVE_WIDTH);
    let lines = ui.font.wrap_within(objective, width - 12, MOST_OBJECTIVE_LINES).len() as i32;
    let height = 18 + lines * ui.font.line_height();
    let panel = Rect::new(area.width - 4 - width, area.height - 15 - height, width, height);
    let inside = panel.inset(6);
    canvas.panel(panel);
    canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Left), inside.x, inside.y - 1, "Objective");
    let pen = Pen::new(&ui.font, Ramp::Gold, Align::Left);
    canvas.paragraph(pen, inside.corner() + IVec2::Y * 7, inside.width, MOST_OBJECTIVE_LINES, objective);
}

/// A wall, or a door that passes for one, is known from the open floor beside it.
fn is_known(grid: &Grid, seen: &Plane<bool>, cell: Cell) -> bool {
    let looks_solid = |cell: Cell| grid[cell].is_wall() || grid[cell].door().is_some_and(|door| door.hidden);
    if looks_solid(cell) {
        Cell::around(cell.middle(), 1.0).any(|near| seen[near] && !looks_solid(near) && !grid.is_shut(near))
    } else {
        seen[cell]
    }
}

/// A lock, an exit, which is red while it is sealed, or a switch that is still to be thrown.
fn mark_feature(world: &World, cell: Cell, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let tile = &world.grid[cell];
    let is_a_switch = world.stage.level.terrain[cell].is_switch();
    let at = plan.place(cell.middle());
    if let Some(door) = tile.door()
        && !door.hidden
        && let Some(key) = door.lock
    {
        plan.lock(cell, key, ui, canvas);
    } else if tile.kind == TileKind::Exit {
        canvas.text(Pen::new(&ui.tiny, Ramp::GlowGreen, Align::Centre), at.x as i32, at.y as i32 - 2, "Exit");
    } else if world.stage.level.terrain[cell].feature == Feature::Exit {
        canvas.text(Pen::new(&ui.tiny, Ramp::GlowRed, Align::Centre), at.x as i32, at.y as i32 - 2, "Exit");
    } else if is_a_switch && !world.thrown_switches.contains(&cell) {
        canvas.blob(at, 5, Ink::CLEAR);
        canvas.blob(at, 3, Ramp::GlowAmber.ink(0.7));
    }
}

fn mark_pickup(world: &World, thing: &Thing, plan: &Plan, canvas: &mut Canvas) {
    let Some(gift) = &world.stage.rules.things[thing.kind].gives else { return };
    let at = plan.place(thing.cell.middle());
    match gift.key {
        Some(key) => {
            canvas.blob(at, 2, inks::of_key(key));
            canvas.ring(at, 4.0, 1, inks::of_key(key));
        }
        None => canvas.blob(at, 2, Ramp::Green.ink(0.7)),
    }
}
