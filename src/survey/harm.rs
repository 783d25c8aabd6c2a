//! Floor that hurts too much to be crossed.

use pathfinding::prelude::dijkstra_reach;

use crate::content::{Cell, Plane};
use crate::world::Viewer;

/// The cells so far into harmful floor that a player at a run could not get there and out again alive.
pub fn deadly_cells(me: Viewer) -> Option<Plane<bool>> {
    let world = me.world;
    let terrain = &world.stage.level.terrain;
    let walker = me.walker();
    let speed = world.species(me.actor).gait.run.max(0.1);
    let is_open =
        |cell: Cell| !terrain[cell].is_wall() && !terrain[cell].is_screen() && !terrain[cell].is_duct();
    let shores: Vec<Cell> =
        terrain.cells().filter(|&cell| is_open(cell) && terrain[cell].damage == 0).collect();
    let unsealed = world.grid.unsealed();
    let onward = |place: &Option<Cell>| -> Vec<(Option<Cell>, u64)> {
        let Some(cell) = *place else { return shores.iter().map(|&shore| (Some(shore), 0)).collect() };
        let can_cross =
            |&side: &Cell| unsealed.can_step(&walker, cell, side) || unsealed.can_step(&walker, side, cell);
        let harmful = cell.sides().into_iter().filter(|&side| terrain[side].damage > 0).filter(can_cross);
        // From the middle of one cell to the middle of the next, and back.
        harmful.map(|side| (Some(side), (terrain[cell].damage + terrain[side].damage) as u64)).collect()
    };
    let mut deadly = terrain.map(false, |_, _| false);
    let mut has_any = false;
    for item in dijkstra_reach(&None, onward) {
        if let Some(cell) = item.node
            && item.total_cost as f32 / speed >= me.body.full_health as f32
        {
            deadly[cell] = true;
            has_any = true;
        }
    }
    has_any.then_some(deadly)
}
