//! Where the floor is so plain that moving, routes and sound need no closer look. Most of a large level is.

use super::tile::Tile;
use crate::content::{Level, Plane};
use crate::space::headings::Headings;

/// The ways out of each cell that has only walls, and floor just like its own, round it. Play changes none of those.
pub fn survey(level: &Level, tiles: &Plane<Tile>) -> Plane<Headings> {
    let heights = tiles.map(None, |cell, tile| {
        let is_bare = tile.prop.is_none() && tile.slant.is_none() && !level.terrain[cell].is_a_pad();
        (is_bare && tile.is_safe_floor() && tile.headroom() > 0.0).then_some((tile.floor, tile.ceiling))
    });
    heights.map(Headings::default(), |cell, own| {
        if own.is_none() {
            return Headings::default();
        }
        let alike = Headings::those(|heading| heights[heading.out_of(cell)] == *own);
        let unlike = Headings::those(|heading| {
            heights[heading.out_of(cell)] != *own && !tiles[heading.out_of(cell)].is_wall()
        });
        if unlike.is_none() { alike.cutting_no_corner() } else { Headings::default() }
    })
}
