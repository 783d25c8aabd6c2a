//! A level's plan as a page for its author: numbered, with its rooms, heights, things, graph and a key.

use glam::Vec2;
use pathfinding::prelude::bfs_reach;

use super::canvas::{Align, Canvas, Pen, Rect};
use super::frame::{Frame, Size, Tint};
use super::hud;
use super::overlay::draw_graph;
use super::plan::{self, Plan};
use crate::assets::{Art, Ink, Ramp, Ui};
use crate::content::{Cell, Feature, Id, Species, ThingKind};
use crate::space::TileKind;
use crate::world::World;

const MARGIN: i32 = 20;
const KEY_WIDTH: i32 = 104;
const KEY_ROW: i32 = 9;
const NUMBERED_EVERY: usize = 5;
/// A smaller stretch of floor, such as a step, has no room for its height.
const LABELLED_FROM_CELLS: usize = 4;
const ROOM_TINTS: [Ramp; 5] = [Ramp::Slate, Ramp::Brown, Ramp::Violet, Ramp::Olive, Ramp::Steel];
const PLAYER: Ink = Ramp::Steel.step(15);
const CREATURE: Ink = Ramp::Red.step(8);
const PICKUP: Ink = Ramp::GlowGreen.step(3);
const PROP: Ink = Ramp::Bone.step(8);
const SECRET: Ink = Ramp::Pink.step(10);
const SWITCH: Ink = Ramp::GlowAmber.step(3);
const WATER: Ink = Ramp::Blue.step(4);
const MARKS: [(Ink, &str); 8] = [
    (WATER, "water"),
    (PLAYER, "start"),
    (PICKUP, "pickup"),
    (PROP, "prop"),
    (SECRET, "secret door"),
    (SWITCH, "switch"),
    (Ramp::Teal.step(10), "control point"),
    (Ink::CLEAR, ""),
];

pub fn draw_chart(world: &World, art: &Art) -> Frame {
    let (tiles, ui) = (world.grid.tiles(), &art.ui);
    let mut cast: Vec<Id<Species>> = world.creatures().map(|(_, actor)| actor.species).collect();
    cast.sort_by_key(|species| species.index());
    cast.dedup();
    let cell_size = (1600 / tiles.width().max(tiles.height())).clamp(3, 10);
    let area = Rect::new(MARGIN, MARGIN + 12, tiles.width() * cell_size, tiles.height() * cell_size);
    let key_height = (plan::KEY.len() + MARKS.len() + cast.len() + 4) as i32 * KEY_ROW;
    let (width, height) =
        (area.width + MARGIN * 2 + KEY_WIDTH, area.y + area.height.max(key_height) + MARGIN / 2);
    let mut frame = Frame::new(Size { width: width as usize * 2, height: height as usize * 2 });
    frame.set_tint(&art.palette, Tint::default());
    let (canvas, plan) = (&mut Canvas::scaled(2, &mut frame), Plan::fitted(area, &world.grid));

    canvas.text(Pen::new(&ui.font, Ramp::Gold, Align::Left), MARGIN, 6, &world.stage.level.name);
    let numbers = Pen::new(&ui.tiny, Ramp::Slate, Align::Centre);
    for index in
        (0..tiles.width().max(tiles.height())).step_by(NUMBERED_EVERY * (8 / cell_size).max(1) as usize)
    {
        let at = plan.place(Cell::new(index, index).middle()).as_ivec2();
        let places = [
            (index < tiles.width()).then_some((at.x, area.y - 8)),
            (index < tiles.height()).then_some((MARGIN / 2, at.y - 2)),
        ];
        for (x, y) in places.into_iter().flatten() {
            canvas.text(numbers, x + 1, y, &index.to_string());
        }
    }
    ground(world, &plan, canvas);
    draw_graph(&world.stage.graph, &plan, canvas);
    heights(world, &plan, ui, canvas);
    occupants(world, &cast, &plan, ui, canvas);
    key(world, &cast, Vec2::new((width - KEY_WIDTH) as f32, area.y as f32 + 2.5), ui, canvas);
    frame
}

fn ground(world: &World, plan: &Plan, canvas: &mut Canvas) {
    let stage = &world.stage;
    plan.draw(&world.grid, canvas);
    for cell in world.grid.tiles().cells() {
        let (terrain, tile) = (&stage.level.terrain[cell], &world.grid[cell]);
        match (&terrain.feature, stage.rooms.of(cell)) {
            (Feature::Switch(_), _) => canvas.fill(plan.square(cell).inset(1), SWITCH),
            _ if tile.door().is_some_and(|door| door.hidden) => canvas.fill(plan.square(cell), SECRET),
            _ if tile.kind != TileKind::Floor || tile.hurts => {}
            _ if terrain.water => canvas.fill(plan.square(cell), WATER),
            (_, Some(room)) => canvas.fill(
                plan.square(cell),
                ROOM_TINTS[room.0 as usize % ROOM_TINTS.len()].ink(plan::shade_of(tile)),
            ),
            _ => {}
        }
    }
    for cell in world.grid.tiles().cells() {
        if let TileKind::Teleporter(to) = world.grid[cell].kind {
            canvas.line(plan.place(cell.middle()), plan.place(to.middle()), 3, Ramp::Violet.ink(0.8));
        }
    }
}

/// Writes its height on each stretch of level floor that is not at 0.
fn heights(world: &World, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let (grid, level) = (&world.grid, &world.stage.level);
    let mut is_left = grid
        .tiles()
        .map(false, |cell, tile| level.is_floor(cell) && tile.floor != 0.0 && !level.terrain[cell].water);
    for first in is_left.cells() {
        if !is_left[first] {
            continue;
        }
        let is_level = |side: &Cell| is_left[*side] && grid[*side].floor == grid[first].floor;
        let cells: Vec<Cell> = bfs_reach(first, |cell| cell.sides().into_iter().filter(is_level)).collect();
        cells.iter().for_each(|&cell| is_left[cell] = false);
        if cells.len() >= LABELLED_FROM_CELLS {
            let at = plan.place(cells[cells.len() / 2].middle()).as_ivec2();
            canvas.text(
                Pen::new(&ui.tiny, Ramp::Gold, Align::Centre),
                at.x,
                at.y - 2,
                &grid[first].floor.to_string(),
            );
        }
    }
}

fn occupants(world: &World, cast: &[Id<Species>], plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    for thing in &world.things {
        let (ink, size) = mark_of(&world.stage.rules.things[thing.kind]);
        canvas.blob(plan.place(thing.cell.middle()), size + 2, Ink::CLEAR);
        canvas.blob(plan.place(thing.cell.middle()), size, ink);
    }
    for cell in world.grid.tiles().cells() {
        if let Some(key) = world.grid[cell].door().and_then(|door| door.lock) {
            hud::mark_lock(plan.place(cell.middle()), key, ui, canvas);
        }
    }
    for (_, actor) in world.living() {
        plan.figure(actor.spot(), actor.facing, if actor.is_player() { PLAYER } else { CREATURE }, canvas);
        if let Some(index) = cast
            .iter()
            .position(|&species| species == actor.species)
            .filter(|_| !actor.is_player() && plan.pixels_per_cell > 5.0)
        {
            badge(index, plan.place(actor.spot()), ui, canvas);
        }
    }
}

fn badge(index: usize, at: Vec2, ui: &Ui, canvas: &mut Canvas) {
    let letter = ('A'..='Z').cycle().nth(index).unwrap_or('?');
    canvas.blob(at, 7, CREATURE);
    canvas.text(
        Pen::new(&ui.tiny, Ramp::Bone, Align::Left),
        at.x.round() as i32 - 1,
        at.y.round() as i32 - 2,
        &letter.to_string(),
    );
}

fn key(world: &World, cast: &[Id<Species>], mut at: Vec2, ui: &Ui, canvas: &mut Canvas) {
    let mut explain = |meaning: &str, canvas: &mut Canvas| {
        canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Left), at.x as i32 + 8, at.y as i32 - 2, meaning);
        at.y += KEY_ROW as f32;
        at - Vec2::Y * KEY_ROW as f32
    };
    for (ink, meaning) in plan::KEY.into_iter().chain(MARKS) {
        let at = explain(meaning, canvas);
        canvas.blob(at, 7, ink);
    }
    for (index, &species) in cast.iter().enumerate() {
        badge(index, explain(world.stage.rules.species.name(species).as_str(), canvas), ui, canvas);
    }
    for note in ["", "each room has a tint", "a number is the height", "of a stretch of floor"] {
        explain(note, canvas);
    }
}

fn mark_of(thing: &ThingKind) -> (Ink, i32) {
    match thing.gives.as_ref().map(|gift| gift.key) {
        Some(Some(key)) => (plan::ink_of_key(key), 6),
        Some(None) => (PICKUP, 3),
        None => (PROP, if thing.solid.is_some() { 4 } else { 1 }),
    }
}
