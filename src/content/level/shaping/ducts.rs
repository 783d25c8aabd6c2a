//! Giving ducts their heights, so that they meet the rooms at their ends.

use std::collections::BTreeMap;
use std::sync::Arc;

use pathfinding::prelude::bfs_reach;

use crate::content::basics::{Cell, Plane};
use crate::content::level::layers::Entries;
use crate::content::level::terrain::Terrain;

const DUCT_HEIGHT: f32 = 0.6;
/// In each cell, on the way down from a higher room.
const DESCENT: f32 = 0.25;
const DUCT_LIGHT: f32 = 0.3;

pub fn slope(terrain: &mut Plane<Arc<Terrain>>, entries: &Entries) {
    let mut floors: BTreeMap<Cell, f32> = BTreeMap::new();
    for first in terrain.cells_where(|here| here.is_duct()) {
        if !floors.contains_key(&first) {
            let run: Vec<Cell> = bfs_reach(first, |&cell| ducts_beside(terrain, cell)).collect();
            floors.extend(floors_of(&run, terrain));
        }
    }
    for (&cell, floor) in &mut floors {
        *floor = entries[cell].as_ref().and_then(|entry| entry.floor).unwrap_or(*floor);
    }
    for (&cell, &floor) in &floors {
        // A body may be on any two cells of a slope at once.
        let nearby = Cell::around(cell.middle(), 1.0).filter_map(|near| floors.get(&near));
        let highest = nearby.fold(floor, |a, &b| a.max(b)).min(floor + DESCENT * 2.0);
        let duct = Arc::make_mut(&mut terrain[cell]);
        duct.floor = floor;
        duct.ceiling = highest + DUCT_HEIGHT;
        duct.sky = false;
        duct.light = duct.light.or(Some(DUCT_LIGHT));
    }
}

fn ducts_beside(terrain: &Plane<Arc<Terrain>>, cell: Cell) -> impl Iterator<Item = Cell> + use<'_> {
    cell.sides().into_iter().filter(|&side| terrain[side].is_duct())
}

/// A run lies as low as its lowest room, and climbs to each of the others.
fn floors_of(run: &[Cell], terrain: &Plane<Arc<Terrain>>) -> BTreeMap<Cell, f32> {
    let rooms_beside = |cell: Cell| cell.sides().into_iter().filter(|&side| terrain[side].is_open());
    let mouths = run.iter().flat_map(|&cell| rooms_beside(cell).map(move |room| (cell, terrain[room].floor)));
    let mut to_raise: Vec<(Cell, f32)> = mouths.collect();
    to_raise.sort_by(|a, b| a.1.total_cmp(&b.1));
    let lowest = to_raise.first().map_or(0.0, |&(_, floor)| floor);
    let mut floors: BTreeMap<Cell, f32> = run.iter().map(|&cell| (cell, lowest)).collect();
    while let Some((cell, floor)) = to_raise.pop() {
        if floors[&cell] < floor {
            floors.insert(cell, floor);
            to_raise.extend(ducts_beside(terrain, cell).map(|next| (next, floor - DESCENT)));
        }
    }
    floors
}
