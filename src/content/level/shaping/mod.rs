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
    let in_its_frame = || {
        let room = &draft.cells[draft.highest_room_beside(cell)?];
        alone.is_framed.then(|| draft.make_beside(entry, room))
    };
    if alone.is_screen() {
        let bare = || draft.make_on(entry, draft.highest_room_beside(cell));
        let terrain = if alone.is_framed { in_its_frame().unwrap_or_else(bare) } else { bare() };
        return Some(screens::join(draft, cell, terrain));
    }
    if alone.is_framed { in_its_frame() } else { None }
}
