//! Laying out a chart's page.

use glam::Vec2;

use super::heat::Heat;
use super::{contents, legend};
use crate::assets::{Art, Ramp, Ui};
use crate::content::{Cell, Id, Species};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::render::frame::{Frame, Size, Tint};
use crate::render::maps::plan::Plan;
use crate::render::maps::wiring;
use crate::space::Grid;
use crate::world::World;

const SCALE: usize = 2;
const MARGIN: i32 = 20;
const TITLE_HEIGHT: i32 = 12;
const NUMBERED_EVERY: usize = 5;
const NARROWEST_LIST: i32 = 240;
const LINE_HEIGHT: i32 = 8;
const MOST_EVENTS_LISTED: usize = 60;
const MOST_LINES_EACH: usize = 4;
const INDENT: &str = "   ";

pub fn draw_chart(world: &World, heat: Option<&Heat>, art: &Art) -> Frame {
    let tiles = world.grid.tiles();
    let species = species_present(world);
    let notes = heat.map(|heat| heat.notes(world));
    let cell_size = (1600 / tiles.width().max(tiles.height())).clamp(3, 10);
    let area =
        Rect::new(MARGIN, MARGIN + TITLE_HEIGHT, tiles.width() * cell_size, tiles.height() * cell_size);
    let width = area.width + MARGIN * 2 + legend::WIDTH;
    let ui = &art.ui;
    let events = list_events(world, area.width.max(NARROWEST_LIST), ui);
    let width = width.max(if events.is_empty() { 0 } else { NARROWEST_LIST + MARGIN * 2 + legend::WIDTH });
    let beside_the_legend = area.height + events.len() as i32 * LINE_HEIGHT;
    let height = area.y + beside_the_legend.max(legend::height(&species, notes.as_deref())) + MARGIN / 2;
    let plan = Plan::fitted(area, &world.grid);
    let first_swatch = Vec2::new((width - legend::WIDTH) as f32, area.y as f32 + 2.5);

    let mut frame = Frame::new(Size { width: width as usize * SCALE, height: height as usize * SCALE });
    frame.set_tint(&art.palette, Tint::default());
    let canvas = &mut Canvas::scaled(SCALE, &mut frame);
    canvas.text(Pen::new(&ui.font, Ramp::Gold, Align::Left), MARGIN, 6, &world.stage.level.name);
    draw_rulers(&world.grid, cell_size, &plan, ui, canvas);
    contents::draw(world, &species, heat, &plan, ui, canvas);
    legend::draw(&world.stage.rules, &species, notes.as_deref(), first_swatch, ui, canvas);
    for (row, line) in (1..).zip(&events) {
        let pen = Pen::new(&ui.tiny, Ramp::Bone, Align::Left);
        canvas.text(pen, MARGIN, area.y + area.height + row * LINE_HEIGHT - 2, line);
    }
    frame
}

/// As lines that fit `width`.
fn list_events(world: &World, width: i32, ui: &Ui) -> Vec<String> {
    let events = &world.stage.level.events;
    let mut lines = Vec::new();
    for event in events.iter().take(MOST_EVENTS_LISTED) {
        let wrapped =
            ui.tiny.wrap(&format!("on {}", wiring::describe(world, event)), width - ui.tiny.width(INDENT));
        let indents = std::iter::once("").chain(std::iter::repeat(INDENT));
        lines.extend(
            indents.zip(wrapped).take(MOST_LINES_EACH).map(|(indent, line)| format!("{indent}{line}")),
        );
    }
    if events.len() > MOST_EVENTS_LISTED {
        lines.push(format!("and {} more", events.len() - MOST_EVENTS_LISTED));
    }
    lines
}

fn species_present(world: &World) -> Vec<Id<Species>> {
    let mut species: Vec<Id<Species>> = world.creatures().map(|(_, actor)| actor.species).collect();
    species.sort_by_key(|id| id.index());
    species.dedup();
    species
}

/// The numbers of columns along the top, and of rows down the left. Small cells get fewer.
fn draw_rulers(grid: &Grid, cell_size: i32, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let tiles = grid.tiles();
    let pen = Pen::new(&ui.tiny, Ramp::Slate, Align::Centre);
    let every = NUMBERED_EVERY * (8 / cell_size).max(1) as usize;
    for index in (0..tiles.width().max(tiles.height())).step_by(every) {
        let at = plan.place(Cell::new(index, index).middle()).as_ivec2();
        let number = index.to_string();
        if index < tiles.width() {
            canvas.text(pen, at.x + 1, MARGIN + TITLE_HEIGHT - 8, &number);
        }
        if index < tiles.height() {
            canvas.text(pen, MARGIN / 2 + 1, at.y - 2, &number);
        }
    }
}
