//! Doors and lifts. None of them ever crushes anyone.

mod doors;
mod lifts;
mod occupants;

pub use doors::{door_ahead, open, seal_door, shut, unseal_door};

use crate::space::TileKind;
use crate::world::{Event, World};
use doors::{is_at_rest, work_door};
use lifts::work_lift;

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    let stage = world.stage.clone();
    for (index, cells) in stage.movers.iter().enumerate() {
        world.movers[index].previous = world.movers[index].height;
        let tile = world.grid[cells[0]];
        let sound = match tile.kind {
            TileKind::Lift(lift) => work_lift(world, index, cells, lift),
            TileKind::Door(door) if is_at_rest(world, door) && tile.rise == 0.0 => continue,
            _ => work_door(world, index, cells),
        };
        if let Some(kind) = sound {
            events.push(Event::Mechanism { cell: cells[0], kind });
        }
        world.movers[index].stamp(cells, &mut world.grid);
        if !world.grid[cells[0]].serves_as(&tile) {
            cells.iter().for_each(|&cell| world.revise_the_atlases(cell));
        }
    }
}
