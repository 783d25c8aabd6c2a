//! What the floor does when a player steps on it: signals, messages, and word of a seal.

use glam::Vec2;

use super::messages;
use crate::content::Cell;
use crate::sim::signals;
use crate::space::RayWalk;
use crate::world::{Event, PlayerId, World};

/// Every cell on the way counts, so that a line of them cannot be slipped through at a corner.
pub fn tread(world: &mut World, id: PlayerId, from: Vec2, to: Vec2, events: &mut Vec<Event>) {
    let actor = world[id].actor;
    if world.outcome.is_some() || !world[actor].is_alive() {
        return;
    }
    let shape = world.shape(actor);
    let doorway = Cell::around(to, shape.radius)
        .find(|&cell| world.grid[cell].door().is_some() && shape.overlaps(to, cell));
    for cell in cells_between(world, from, to) {
        messages::read(world, id, cell, events);
        // A door that a signal closes would wait for a player who was still in it, and who might step back out.
        let is_in_a_doorway = doorway.is_some() && world.grid[cell].door().is_none();
        if !is_in_a_doorway || world.grid[cell].sends_on() {
            signals::send_for_cell(world, cell, events);
        }
    }
    let cell = Cell::at(to);
    if world.is_sealed(cell) && world.grid[cell].door().is_none() && !world.is_sealed(Cell::at(from)) {
        events.push(Event::Refused { actor, cell, lock: None });
    }
}

fn cells_between(world: &World, from: Vec2, to: Vec2) -> Vec<Cell> {
    let mut walk = RayWalk::new(&world.grid, from, to - from);
    let mut cells = Vec::new();
    loop {
        let stretch = walk.advance();
        cells.push(stretch.ground);
        if stretch.leaves > 1.0 {
            return cells;
        }
    }
}
