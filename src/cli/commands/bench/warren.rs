//! The level that `bench sim` plays.

use anyhow::{Result, ensure};

use crate::content::{Cell, Source};

/// The side of each room, with one wall.
const ROOM: i32 = 8;

/// Rooms joined by doors and arches, with the player in the middle and aliens spread evenly.
pub fn warren(aliens: usize, side: i32) -> Result<Source> {
    let middle = side / 2 / ROOM * ROOM + ROOM / 2;
    let glyph = |Cell { col, row }: Cell| match (col % ROOM, row % ROOM) {
        _ if col.min(row) == 0 || col.max(row) == side - 1 => '#',
        _ if (col, row) == (middle, middle) => '@',
        (0, 4) | (4, 0) if (col / ROOM + row / ROOM) % 3 == 0 => '+',
        (0, 3..=4) | (3..=4, 0) if (col / ROOM + row / ROOM) % 3 != 0 => '.',
        (0, _) | (_, 0) => '#',
        _ => '.',
    };
    let line = |row: i32| (0..side).map(move |col| glyph(Cell::new(col, row))).chain(['\n']);
    let mut map: Vec<char> = (0..side).flat_map(line).collect();
    let floor: Vec<usize> = (0..map.len()).filter(|&index| map[index] == '.').collect();
    ensure!(aliens <= floor.len(), "{aliens} aliens do not fit; give a larger --side");
    for alien in 0..aliens {
        map[floor[alien * floor.len() / aliens]] = if alien % 5 == 0 { 's' } else { 'd' };
    }
    let map = String::from_iter(map);
    let text = format!("format = 1\nname = 'Warren'\nmap = '''\n{map}'''");
    Ok(Source::new("warren", text.as_bytes()))
}
