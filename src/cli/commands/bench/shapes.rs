//! The levels that `bench sim` and `bench check` are given. Each shape brings out another cost.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum, value_parser};

use crate::content::{Campaign, Cell, Game, MOST_CREATURES, Source};

/// The side of each room, with one wall.
const ROOM: i32 = 8;
/// How far across and down its room a teleporter is.
const PAD: i32 = 2;
const UPHEAVALS: i32 = 60;

#[derive(Clone, Copy, PartialEq, ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    /// Rooms joined by doors and arches
    Warren,
    /// Corridors that cross at every fourth cell
    Lattice,
    /// One corridor, which winds to and fro
    Corridor,
    /// Open floor
    Field,
    /// A warren in which the player is behind bars
    Cage,
    /// A warren with a door in every wall and pickups in every room
    Doors,
    /// A warren in which every other creature is one that hunts the aliens
    War,
    /// A field of barrels, one of which goes off at the start
    Barrels,
    /// Rooms and doors, with a teleporter in each room that sends to the next
    Teleporters,
    /// A warren with windows, in which events keep changing the light, sealing doors and breaking glass
    Upheaval,
}

#[derive(Args)]
pub struct MadeLevel {
    /// The level's plan
    #[arg(long, value_name = "NAME", default_value = "warren")]
    pub shape: Shape,
    /// How many there are
    #[arg(long, value_name = "N", default_value = "2000", value_parser = value_parser!(u16).range(..=MOST_CREATURES as i64))]
    pub aliens: u16,
    /// The level's width and height in cells
    #[arg(long, value_name = "N", default_value = "160", value_parser = value_parser!(i32).range(17..=512))]
    pub side: i32,
}

impl MadeLevel {
    /// The player is in the middle, and the aliens are spread evenly.
    pub fn game(&self) -> Result<Game> {
        let line = |row: i32| (0..self.side).map(move |col| self.glyph(Cell::new(col, row))).chain(['\n']);
        let mut map: Vec<char> = (0..self.side).flat_map(line).collect();
        let floor: Vec<usize> = (0..map.len()).filter(|&index| map[index] == '.').collect();
        let aliens = usize::from(self.aliens);
        ensure!(aliens <= floor.len(), "{aliens} aliens do not fit; give a larger --side");
        for alien in 0..aliens {
            map[floor[alien * floor.len() / aliens]] = self.creature(alien);
        }
        let map = String::from_iter(map);
        let text = format!("format = 1\nname = '{}'\nmap = '''\n{map}'''\n{}", self.shape, self.tables());
        Ok(Game { campaign: Campaign::of(Source::new("bench", text.as_bytes())), ..Game::open(None)? })
    }

    fn start(&self) -> Cell {
        let middle = self.side / 2 / ROOM * ROOM + ROOM / 2;
        match self.shape {
            Shape::Lattice | Shape::Corridor => Cell::new(middle + 1, middle + 1),
            _ => Cell::new(middle, middle),
        }
    }

    fn glyph(&self, cell: Cell) -> char {
        let Cell { col, row } = cell;
        let turning = if row % 4 == 0 { 1 } else { self.side - 2 };
        match self.shape {
            _ if col.min(row) == 0 || col.max(row) == self.side - 1 => '#',
            _ if cell == self.start() => '@',
            Shape::Lattice if col % 4 != 1 && row % 4 != 1 => '#',
            Shape::Corridor if row % 2 == 0 && col != turning => '#',
            Shape::Cage if cell.moves_to(self.start()) == 1 => '|',
            Shape::Warren | Shape::Cage | Shape::War => in_a_warren(cell),
            Shape::Doors => among_doors(cell),
            Shape::Barrels if (col, row) == (1, 1) => 'O',
            Shape::Barrels if col % 2 == 1 && row % 2 == 1 => 'o',
            Shape::Teleporters if (col, row) == (1, 1) => 'X',
            Shape::Teleporters => self.pad_in(cell).map_or(among_doors(cell), pad_glyph),
            Shape::Upheaval => self.amid_upheaval(cell),
            _ => '.',
        }
    }

    fn amid_upheaval(&self, cell: Cell) -> char {
        match in_a_warren(cell) {
            '+' if cell.moves_to(self.start()) < ROOM * 3 => 'D',
            '#' if (cell.col % ROOM, cell.row % ROOM) == (0, 6) => '!',
            glyph => glyph,
        }
    }

    fn creature(&self, nth: usize) -> char {
        match self.shape {
            Shape::War if nth % 2 == 1 => 'g',
            _ if nth.is_multiple_of(5) => 's',
            _ => 'd',
        }
    }

    /// What follows the map.
    fn tables(&self) -> String {
        match self.shape {
            Shape::War => include_str!("war.toml").to_owned(),
            Shape::Barrels => include_str!("barrels.toml").to_owned(),
            Shape::Teleporters => self.teleporters(),
            Shape::Upheaval => self.upheavals(),
            _ => String::new(),
        }
    }

    /// One every second. Each changes the doors, the glass of another row of rooms, and the light of half or all.
    fn upheavals(&self) -> String {
        let last = self.side - 1;
        let mut areas = format!("west = [[0, 0], [{}, {last}]]\n", last / 2);
        let mut events = String::new();
        for second in 1..=UPHEAVALS {
            let row = second % self.whole_rooms_across() * ROOM + 6;
            areas += &format!("row_{second} = [[0, {row}], [{last}, {row}]]\n");
            let doors = ["open", "close"][second as usize % 2];
            let light = ["'restore'", "'red', area = 'west'", "0.3", "'red'"][second as usize % 4];
            let deeds = format!("{doors} = 'near', light = {light} }}, {{ break = 'row_{second}'");
            events += &format!("[[events]]\non = 'start'\nafter = {second}\ndo = [{{ {deeds} }}]\n");
        }
        format!("[legend]\nD = {{ door = 'plain', tag = 'near', sealed = false }}\n[areas]\n{areas}{events}")
    }

    fn whole_rooms_across(&self) -> i32 {
        (self.side - 1) / ROOM
    }

    /// Which pad is in `cell`, in reading order.
    fn pad_in(&self, Cell { col, row }: Cell) -> Option<i32> {
        let across = self.whole_rooms_across();
        let has_one = (col % ROOM, row % ROOM) == (PAD, PAD) && col.max(row) / ROOM < across;
        has_one.then_some(row / ROOM * across + col / ROOM)
    }

    fn teleporters(&self) -> String {
        let across = self.whole_rooms_across();
        let entry = |pad: i32| {
            let next = (pad + 1) % (across * across);
            let landing = [next % across, next / across].map(|room| room * ROOM + PAD);
            format!("'{}' = {{ teleport = {landing:?} }}\n", pad_glyph(pad))
        };
        format!("[legend]\n{}", (0..across * across).map(entry).collect::<String>())
    }
}

fn in_a_warren(Cell { col, row }: Cell) -> char {
    let has_doors = (col / ROOM + row / ROOM) % 3 == 0;
    match (col % ROOM, row % ROOM) {
        (0, 4) | (4, 0) if has_doors => '+',
        (0, 3..=4) | (3..=4, 0) if !has_doors => '.',
        (0, _) | (_, 0) => '#',
        _ => '.',
    }
}

fn among_doors(Cell { col, row }: Cell) -> char {
    match (col % ROOM, row % ROOM) {
        (0, 4) | (4, 0) => '+',
        (0, _) | (_, 0) => '#',
        (1 | 7, 1) => 'h',
        (1 | 7, 7) => 'a',
        _ => '.',
    }
}

/// Each needs one of its own, and Chinese has enough.
fn pad_glyph(pad: i32) -> char {
    char::from_u32(0x4E00 + pad as u32).expect("these are all characters")
}
