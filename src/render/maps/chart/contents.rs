//! What a chart shows of the level itself.

use pathfinding::prelude::bfs_reach;

use super::heat::Heat;
use super::marks;
use crate::assets::{Ink, Ramp, Ui};
use crate::content::{Cell, Feature, Id, Species, ThingKind};
use crate::render::canvas::{Align, Canvas, Pen};
use crate::render::maps::plan::Plan;
use crate::render::maps::{inks, wiring};
use crate::space::{Tile, TileKind};
use crate::world::World;

/// A smaller stretch of floor, such as a step, has no room for its height.
const LABELLED_FROM_CELLS: usize = 4;
/// In pixels for each cell. On a smaller plan, a creature's letter would hide its neighbours.
const BADGES_ABOVE: f32 = 5.0;
const ROOM_TINTS: [Ramp; 5] = [Ramp::Slate, Ramp::Brown, Ramp::Violet, Ramp::Olive, Ramp::Steel];

/// `species` is in the order of the legend. Heat takes the place of the graph and the names, which would hide it.
pub fn draw(
    world: &World,
    species: &[Id<Species>],
    heat: Option<&Heat>,
    plan: &Plan,
    ui: &Ui,
    canvas: &mut Canvas,
) {
    draw_ground(world, plan, canvas);
    draw_teleports(world, plan, canvas);
    if heat.is_none() {
        plan.graph(&world.stage.graph, &world.grid, canvas);
    }
    draw_heights(world, plan, ui, canvas);
    draw_things(world, plan, canvas);
    draw_locks(world, plan, ui, canvas);
    draw_actors(world, species, plan, ui, canvas);
    match heat {
        Some(heat) => heat.draw(plan, canvas),
        None => wiring::draw(world, plan, ui, canvas),
    }
}

fn draw_ground(world: &World, plan: &Plan, canvas: &mut Canvas) {
    plan.draw(&world.grid, canvas);
    for cell in world.grid.tiles().cells() {
        if world.stage.level.terrain[cell].is_switch() {
            canvas.fill(plan.square(cell).inset(1), marks::SWITCH);
        } else if !world.grid[cell].is_wall() {
            plan.draw_cell(&world.grid, cell, |ground| ink_of_ground(world, ground), canvas);
        }
    }
}

fn ink_of_ground(world: &World, cell: Cell) -> Ink {
    let tile = &world.grid[cell];
    let terrain = &world.stage.level.terrain[cell];
    if terrain.is_a_pad() {
        inks::of_tile(&Tile { kind: TileKind::of_a_pad(&terrain.feature, true), ..*tile })
    } else if tile.door().is_some_and(|door| door.hidden) {
        marks::SECRET
    } else if tile.is_safe_floor() && terrain.water {
        marks::WATER
    } else if tile.is_safe_floor()
        && let Some(room) = world.stage.rooms.of(cell)
    {
        inks::of_floor(tile, ROOM_TINTS[room.0 as usize % ROOM_TINTS.len()])
    } else {
        inks::of_tile(tile)
    }
}

fn draw_teleports(world: &World, plan: &Plan, canvas: &mut Canvas) {
    for cell in world.grid.tiles().cells() {
        if let Feature::Teleporter(to) = world.stage.level.terrain[cell].feature {
            canvas.line(plan.place(cell.middle()), plan.place(to.middle()), 3, Ramp::Violet.ink(0.8));
        }
    }
}

/// Writes its height on each stretch of level floor that is not at 0.
fn draw_heights(world: &World, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let grid = &world.grid;
    let level = &world.stage.level;
    let pen = Pen::new(&ui.tiny, Ramp::Gold, Align::Centre);
    let is_dry_floor = |cell: Cell| level.is_floor(cell) && !level.terrain[cell].water;
    let mut unlabelled = grid.tiles().map(false, |cell, tile| is_dry_floor(cell) && tile.floor != 0.0);
    for first in unlabelled.cells() {
        if !unlabelled[first] {
            continue;
        }
        let height = grid[first].floor;
        let is_level = |&side: &Cell| unlabelled[side] && grid[side].floor == height;
        let stretch: Vec<Cell> = bfs_reach(first, |cell| cell.sides().into_iter().filter(is_level)).collect();
        for &cell in &stretch {
            unlabelled[cell] = false;
        }
        if stretch.len() >= LABELLED_FROM_CELLS {
            let at = plan.place(stretch[stretch.len() / 2].middle()).as_ivec2();
            canvas.text(pen, at.x, at.y - 2, &height.to_string());
        }
    }
}

fn draw_things(world: &World, plan: &Plan, canvas: &mut Canvas) {
    for thing in &world.things {
        let (ink, size) = ink_and_size(&world.stage.rules.things[thing.kind]);
        let at = plan.place(thing.cell.middle());
        canvas.blob(at, size + 2, Ink::CLEAR);
        canvas.blob(at, size, ink);
    }
}

fn ink_and_size(thing: &ThingKind) -> (Ink, i32) {
    match &thing.gives {
        Some(gift) if let Some(key) = gift.key => (inks::of_key(key), 6),
        Some(_) => (marks::PICKUP, 3),
        None if thing.solid.is_some() => (marks::PROP, 4),
        None => (marks::PROP, 1),
    }
}

fn draw_locks(world: &World, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    for cell in world.grid.tiles().cells() {
        if let Some(key) = world.grid[cell].door().and_then(|door| door.lock) {
            plan.lock(cell, key, ui, canvas);
        }
    }
}

fn draw_actors(world: &World, species: &[Id<Species>], plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    for (_, actor) in world.living() {
        if actor.is_player() {
            plan.figure(actor.spot(), actor.facing, inks::PLAYER, canvas);
            continue;
        }
        plan.figure(actor.spot(), actor.facing, marks::CREATURE, canvas);
        if plan.pixels_per_cell > BADGES_ABOVE
            && let Some(index) = species.iter().position(|&id| id == actor.species)
        {
            marks::draw_badge(index, plan.place(actor.spot()), ui, canvas);
        }
    }
}
