//! From what the legend says of each cell to its terrain. Some cells take their shape from their neighbours.

mod draft;
mod ducts;
mod screens;
mod slants;

use std::sync::Arc;

use super::areas::Areas;
use super::layers::Entries;
use super::terrain::Terrain;
use crate::content::basics::{Cell, Plane};
use crate::content::rules::{Id, Rules, Style};
use draft::Draft;

/// The terrain of every cell. Plain cells with the same entry share one.
pub fn terrain(
    entries: &Entries,
    areas: &Areas,
    rules: &Rules,
    level_style: Id<Style>,
) -> Plane<Arc<Terrain>> {
    let draft = Draft::new(entries, areas, rules, level_style);
    let mut terrain = draft.cells.map(draft.cells[Cell::OUTSIDE].clone(), |cell, alone| {
        fitted(&draft, cell).map_or_else(|| alone.clone(), Arc::new)
    });
    ducts::slope(&mut terrain, entries);
    terrain
}

/// `None` if the cell is the same whatever lies beside it.
fn fitted(draft: &Draft, cell: Cell) -> Option<Terrain> {
    let entry = draft.entries[cell].as_ref()?;
    if entry.is_slanted() {
        return Some(slants::fit(draft, cell, entry));
    }
    let alone = &draft.cells[cell];
    if !alone.is_framed && !alone.is_screen() {
        return None;
    }
    let room = draft.highest_room_beside(cell);
    let in_its_frame = match room {
        Some(room) if alone.is_framed => Some(draft.make_beside(entry, &draft.cells[room])),
        _ => None,
    };
    if alone.is_screen() {
        let terrain = in_its_frame.unwrap_or_else(|| draft.make_on(entry, room));
        return Some(screens::join(draft, cell, terrain));
    }
    in_its_frame
}
