//! Sorting spots by their cells, with no comparing.

use glam::Vec2;

use crate::content::{Cell, LONGEST_SIDE};

/// One of some spots, and the cell that it is in.
#[derive(Clone, Copy, Default)]
pub struct Placed {
    pub index: u32,
    col: u16,
    row: u16,
}

impl Placed {
    pub fn cell(self) -> Cell {
        Cell::new(self.col.into(), self.row.into())
    }
}

/// Those in one cell stay in the order that they came in. All are within the map.
pub fn of(spots: impl Iterator<Item = Vec2>) -> Vec<Placed> {
    let place = |(spot, index): (Vec2, u32)| Placed { index, col: spot.x as u16, row: spot.y as u16 };
    let unsorted: Vec<Placed> = spots.zip(0..).map(place).collect();
    let by_column = sorted_by(&unsorted, |one| one.col);
    sorted_by(&by_column, |one| one.row)
}

fn sorted_by(all: &[Placed], key: impl Fn(&Placed) -> u16) -> Vec<Placed> {
    let mut next_place = [0_u32; LONGEST_SIDE];
    for one in all {
        next_place[usize::from(key(one))] += 1;
    }
    let mut total = 0;
    for place in &mut next_place {
        total += std::mem::replace(place, total);
    }
    let mut sorted = vec![Placed::default(); all.len()];
    for one in all {
        let place = &mut next_place[usize::from(key(one))];
        sorted[*place as usize] = *one;
        *place += 1;
    }
    sorted
}
