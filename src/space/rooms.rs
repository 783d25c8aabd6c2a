//! The rooms of a level: open floor parted by doors, windows and corridors, which are rooms too.

use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use crate::content::{Cell, Level, Plane};

/// A narrow way of no more cells than this is an arch or a niche of the room beside it.
const LONGEST_ARCH: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoomId(pub u32);

#[derive(Debug)]
pub struct Rooms {
    /// Walls, and all that is set in them, are in none.
    of_cell: Plane<Option<RoomId>>,
    adjoining: BTreeSet<(RoomId, RoomId)>,
    /// For each room, the first cell beyond each of its doors.
    beyond_doors: Vec<Vec<Cell>>,
}

impl Rooms {
    pub fn new(level: &Level) -> Self {
        let widths = level.terrain.map(None, |cell, _| width_at(level, cell));
        let mut rooms = Self {
            of_cell: widths.map(None, |_, _| None),
            adjoining: BTreeSet::new(),
            beyond_doors: Vec::new(),
        };
        // Wide floor first, so that an arch has a room to join.
        for width in [Width::Wide, Width::Narrow] {
            let is_alike = |cell: &Cell| widths[*cell] == Some(width);
            for first in widths.cells().filter(is_alike) {
                if rooms.of_cell[first].is_none() {
                    let cells = bfs_reach(first, |cell| cell.sides().into_iter().filter(is_alike));
                    rooms.add(cells.collect());
                }
            }
        }
        for cell in widths.cells() {
            rooms.note_neighbours(level, cell);
        }
        rooms
    }

    fn add(&mut self, cells: Vec<Cell>) {
        let beside = cells.iter().flat_map(|cell| cell.sides()).find_map(|side| self.of_cell[side]);
        let room = match beside {
            Some(room) if cells.len() <= LONGEST_ARCH => room,
            _ => self.new_room(),
        };
        for cell in cells {
            self.of_cell[cell] = Some(room);
        }
    }

    fn new_room(&mut self) -> RoomId {
        let room = RoomId(self.beyond_doors.len() as u32);
        self.beyond_doors.push(Vec::new());
        room
    }

    fn note_neighbours(&mut self, level: &Level, cell: Cell) {
        let Some(room) = self.of_cell[cell] else { return };
        for side in Cell::SIDES {
            let beside = cell.moved(side);
            let is_door = level.terrain[beside].is_door();
            let next = if is_door { beside.moved(side) } else { beside };
            if let Some(other) = self.of_cell[next]
                && other != room
            {
                self.adjoining.insert((room, other));
                if is_door {
                    self.beyond_doors[room.0 as usize].push(next);
                }
            }
        }
    }

    pub fn of(&self, cell: Cell) -> Option<RoomId> {
        self.of_cell[cell]
    }

    pub fn share(&self, a: Cell, b: Cell) -> bool {
        self.of(a).is_some() && self.of(a) == self.of(b)
    }

    /// Whether there is at least one whole room between two cells.
    pub fn are_two_apart(&self, a: Cell, b: Cell) -> bool {
        self.of(a).zip(self.of(b)).is_some_and(|(a, b)| a != b && !self.adjoining.contains(&(a, b)))
    }

    /// The first cell beyond each door of the room that holds `cell`.
    pub fn ways_out(&self, cell: Cell) -> &[Cell] {
        self.of(cell).map_or(&[], |room| &self.beyond_doors[room.0 as usize])
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    /// Part of a square of four cells of floor.
    Wide,
    Narrow,
}

/// Only floor has a width.
fn width_at(level: &Level, cell: Cell) -> Option<Width> {
    if !level.terrain[cell].is_open() {
        return None;
    }
    let is_whole_square = |&(cols, rows): &(i32, i32)| {
        [(cols, 0), (0, rows), (cols, rows)].iter().all(|&offset| level.terrain[cell.moved(offset)].is_open())
    };
    Some(if Cell::CORNERS.iter().any(is_whole_square) { Width::Wide } else { Width::Narrow })
}

#[cfg(test)]
mod tests {
    use crate::content::Cell;
    use crate::testing::world;

    #[test]
    fn doors_arches_and_corridors_part_rooms() {
        let world =
            world("##################\n#@..+......#...#.#\n#...#..#.......+.#\n##################", "");
        let rooms = &world.stage.rooms;
        let [first, second, third] = [(1, 1), (5, 2), (9, 1)].map(|(col, row)| Cell::new(col, row));
        assert!(
            rooms.share(first, Cell::new(3, 2)) && !rooms.share(first, second) && !rooms.share(second, third)
        );
        assert!(!rooms.are_two_apart(first, second) && rooms.are_two_apart(first, third));
        assert_eq!(rooms.ways_out(first), [Cell::new(5, 1)]);
    }
}
