//! Spreading the centres of regions evenly over the floor.

use glam::Vec2;

use super::chart::{Chart, Role};
use crate::content::{Cell, Plane};

/// A region has about this many cells, be it part of a hall or a length of corridor.
const USUAL_SIZE: usize = 256;
/// A scrap of fewer is left to the regions beside it.
const SMALLEST_SIZE: usize = 96;

/// All ground can be walked to and back from one of them.
pub fn pick(chart: &Chart) -> Vec<Cell> {
    let mut is_taken = chart.0.map(true, |_, square| square.role != Role::Ground);
    let mut centres = Vec::new();
    let mut cells = Vec::new();
    for first in chart.0.cells() {
        if is_taken[first] {
            continue;
        }
        grow(chart, first, &mut is_taken, &mut cells);
        if cells.len() >= SMALLEST_SIZE || is_cut_off(chart, &cells) {
            centres.push(middle_of(&cells));
        }
    }
    centres
}

/// Fills `cells` with the nearest to `first` that are not yet taken.
fn grow(chart: &Chart, first: Cell, is_taken: &mut Plane<bool>, cells: &mut Vec<Cell>) {
    cells.clear();
    cells.push(first);
    is_taken[first] = true;
    let mut done = 0;
    while done < cells.len() && cells.len() < USUAL_SIZE {
        let cell = cells[done];
        for heading in chart.0[cell].exits {
            let next = heading.out_of(cell);
            if !is_taken[next] && chart.is_two_way(cell, heading) {
                is_taken[next] = true;
                cells.push(next);
            }
        }
        done += 1;
    }
}

fn is_cut_off(chart: &Chart, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| {
        let mut two_way = chart.0[cell].exits.filter(|&heading| chart.is_two_way(cell, heading));
        two_way.all(|heading| cells.contains(&heading.out_of(cell)))
    })
}

pub fn middle_of(cells: &[Cell]) -> Cell {
    let mean = cells.iter().map(|cell| cell.middle()).sum::<Vec2>() / cells.len() as f32;
    let off_centre = |cell: &Cell| cell.middle().distance_squared(mean) as u32;
    cells.iter().copied().min_by_key(off_centre).unwrap_or_default()
}
