//! What never changes in a grid, in a few bytes a cell. Most of a large level needs no closer look, and the tiles
//! themselves would not fit in a processor's cache.

use super::tile::Tile;
use crate::content::{Cell, Level, Plane};
use crate::space::headings::Headings;

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// Which of the plain tiles it is, if any.
    plain: u8,
    /// Every way out, if it has only walls and floor of its own height round it.
    level_ways: Headings,
    /// Whether it began with a prop in it that could be walked round, within the cells beside it.
    had_a_lone_prop: bool,
}

impl Entry {
    const UNKNOWN: Self = Self { plain: u8::MAX, level_ways: Headings::NONE, had_a_lone_prop: false };
}

#[derive(Clone, Debug)]
pub struct Digest {
    entries: Plane<Entry>,
    /// Wall, and each kind of bare floor.
    plain_tiles: Vec<Tile>,
}

impl Digest {
    pub fn new(level: &Level, tiles: &Plane<Tile>) -> Self {
        let mut plain_tiles = vec![Tile::WALL];
        let entries = tiles.map(Entry::UNKNOWN, |cell, tile| {
            let is_bare = tile.prop.is_none() && tile.slant.is_none() && !level.terrain[cell].is_a_pad();
            let is_plain = tile.is_wall() || (is_bare && tile.is_safe_floor() && tile.headroom() > 0.0);
            if is_plain {
                Entry { plain: place_among(&mut plain_tiles, tile), ..Entry::UNKNOWN }
            } else {
                Entry::UNKNOWN
            }
        });
        let mut digest = Self { entries, plain_tiles };
        for cell in tiles.cells() {
            digest.entries[cell].level_ways = digest.find_level_ways(cell).unwrap_or(Headings::NONE);
            digest.entries[cell].had_a_lone_prop =
                digest.has_a_lone_prop(cell, &tiles[cell]) && !level.terrain[cell].is_a_pad();
        }
        digest
    }

    fn find_level_ways(&self, cell: Cell) -> Option<Headings> {
        let own = self.plain_tile(cell).filter(|tile| !tile.is_wall())?;
        Some(self.floor_around(cell, own)?.cutting_no_corner())
    }

    fn has_a_lone_prop(&self, cell: Cell, tile: &Tile) -> bool {
        let is_a_way_round = |floor: Headings| floor.are_one_arc() && floor.count() > 2;
        tile.prop.is_some()
            && tile.slant.is_none()
            && self.floor_around(cell, tile).is_some_and(is_a_way_round)
    }

    /// The headings in which there is plain floor as high as `own`, if there is wall in all the rest.
    fn floor_around(&self, cell: Cell, own: &Tile) -> Option<Headings> {
        let mut floor = Headings::NONE;
        for heading in Headings::ALL {
            let other = self.plain_tile(heading.out_of(cell))?;
            if other.is_wall() {
                continue;
            } else if other.floor != own.floor || other.ceiling != own.ceiling {
                return None;
            }
            floor = floor.with(heading);
        }
        Some(floor)
    }

    #[inline]
    pub fn plain_tile(&self, cell: Cell) -> Option<&Tile> {
        self.plain_tiles.get(usize::from(self.entries[cell].plain))
    }

    #[inline]
    pub fn level_ways(&self, cell: Cell) -> Option<Headings> {
        Some(self.entries[cell].level_ways).filter(|ways| !ways.is_none())
    }

    pub fn had_a_lone_prop(&self, cell: Cell) -> bool {
        self.entries[cell].had_a_lone_prop
    }

    /// For a cell that has been changed after all.
    pub fn forget_around(&mut self, cell: Cell) {
        for near in Cell::around(cell.middle(), 1.0) {
            if self.entries.contains(near) {
                self.entries[near] = Entry::UNKNOWN;
            }
        }
    }
}

/// It is added if it is new and there is room.
fn place_among(known: &mut Vec<Tile>, tile: &Tile) -> u8 {
    let place = known.iter().position(|other| other == tile).unwrap_or(known.len());
    if place == known.len() && place < usize::from(Entry::UNKNOWN.plain) {
        known.push(*tile);
    }
    place as u8
}
