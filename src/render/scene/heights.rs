//! A tile's heights as they are between two ticks.

use crate::space::{Tile, TileKind};

#[derive(Clone, Copy)]
pub struct Heights {
    pub floor: f32,
    /// The ceiling, or the underside of a door that fills its cell.
    pub lid: f32,
    pub door_edge: f32,
}

impl Heights {
    pub fn of(tile: &Tile, blend: f32) -> Self {
        let behind = tile.rise * (1.0 - blend);
        match tile.kind {
            TileKind::Door(door) => {
                let door_edge = door.edge - behind;
                let lid = if door.panel.is_some() { tile.ceiling } else { door_edge };
                Self { floor: tile.floor, lid, door_edge }
            }
            _ => Self { floor: tile.floor - behind, lid: tile.ceiling, door_edge: tile.ceiling },
        }
    }
}
