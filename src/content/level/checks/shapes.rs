//! Warning of doors, slants and ducts that do not fit what is round them.

use pathfinding::prelude::bfs_reach;

use crate::content::basics::Cell;
use crate::content::files::{Code, Faults};
use crate::content::level::Level;

pub fn check(level: &Level, faults: &mut Faults) {
    let mut warn = |code: Code, cell: Cell, message: String| {
        if !level.allows(code) {
            faults.add(|| level.finding(code, cell, message));
        }
    };
    let mut is_traced = level.terrain.map(false, |_, _| false);
    for cell in level.terrain.cells() {
        let here = &level.terrain[cell];
        if here.is_door() && can_be_walked_round(level, cell) {
            let message = format!("the door at {cell} can be walked round; put a wall at each end of it");
            warn(Code::DoorInTheOpen, cell, message);
        }
        if here.slant.is_some_and(|slant| slant.is_a_guess) {
            let message = format!(
                "it is unclear which half of the slant at {cell} is solid; turn it the other way, or put a wall behind it"
            );
            warn(Code::UnclearSlant, cell, message);
        }
        if here.is_duct() && !is_traced[cell] {
            let is_duct = |side: &Cell| level.terrain[*side].is_duct();
            let run: Vec<Cell> = bfs_reach(cell, |cell| cell.sides().into_iter().filter(is_duct)).collect();
            run.iter().for_each(|&cell| is_traced[cell] = true);
            if run
                .iter()
                .flat_map(|cell| cell.sides())
                .all(|side| level.terrain[side].is_wall() || is_duct(&side))
            {
                warn(Code::NoEffect, cell, format!("the duct at {cell} leads nowhere; run it up to a room"));
            }
        }
    }
}

/// Whether the five cells from one side of it to the other are all floor, on either hand.
fn can_be_walked_round(level: &Level, door: Cell) -> bool {
    let is_floor = |offset: (i32, i32)| {
        let cell = door.moved(offset);
        level.is_floor(cell) && level.terrain[cell].floor == level.terrain[door].floor
    };
    (0..4).any(|first| {
        let sides = [0, 1, 2].map(|turns| Cell::SIDES[(first + turns) % 4]);
        let corners = [0, 1].map(|turns| Cell::CORNERS[(first + turns) % 4]);
        sides.into_iter().chain(corners).all(is_floor)
    })
}
