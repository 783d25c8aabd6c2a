//! The ways from cell to cell that a nimble player might find: leaps at an angle, and squeezes past props.
//!
//! They err on the side of the player, so that a level with none of them truly cannot be finished.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};

use crate::content::{Cell, Plane};
use crate::space::{Grid, RING, STEP_HEIGHT, Walker};

const FURTHEST_LEAP: f32 = 4.0;

/// One for each pair of patches that any joins.
pub fn all<Patch: Copy + Ord>(
    grid: &Grid,
    player: &Walker,
    patch_of: &Plane<Option<Patch>>,
) -> Vec<(Cell, Cell)> {
    let mut found: BTreeMap<(Patch, Patch), (Cell, Cell)> = BTreeMap::new();
    let mut consider = |from: Cell, to: Cell, is_possible: &dyn Fn() -> bool| {
        if let Some(pair) = patch_of[from].zip(patch_of[to])
            && pair.0 != pair.1
            && grid[to].door().is_none()
            && !found.contains_key(&pair)
            && is_possible()
        {
            found.insert(pair, (from, to));
        }
    };
    for cell in patch_of.cells() {
        for (a, b) in squeezes(grid, player, cell) {
            consider(a, b, &|| true);
            consider(b, a, &|| true);
        }
        for from in grounds_in(grid, cell).filter(|&ground| is_by_a_drop(grid, cell, ground)) {
            for far in Cell::around(cell.middle(), FURTHEST_LEAP) {
                for to in grounds_in(grid, far) {
                    consider(from, to, &|| could_leap(grid, player, (cell, from), (far, to)));
                }
            }
        }
    }
    found.into_values().collect()
}

fn grounds_in(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let wedge = grid[cell].slant.map(|slant| slant.wedge_owner(cell));
    [cell].into_iter().chain(wedge).filter(|&ground| !grid[ground].is_wall())
}

fn is_by_a_drop(grid: &Grid, cell: Cell, ground: Cell) -> bool {
    let nearby = cell.sides().into_iter().chain([cell]).flat_map(|near| grounds_in(grid, near));
    nearby.into_iter().any(|near| grid[near].floor < grid[ground].highest_floor() - STEP_HEIGHT)
}

/// Each end is a square, and the cell whose ground in it is meant.
fn could_leap(grid: &Grid, player: &Walker, (near, from): (Cell, Cell), (far, to): (Cell, Cell)) -> bool {
    let top = grid[from].highest_floor();
    let gap = ((far.middle() - near.middle()).abs() - 1.0).max(glam::Vec2::ZERO).length();
    let feet = top - player.fall_across(gap - player.radius * 2.0, 1.0);
    let landing = grid[to].lowest_floor();
    if landing > feet + STEP_HEIGHT
        || grid[to].ceiling - landing < player.height
        || near.sides().contains(&far)
    {
        return false;
    }
    let aside = (far.middle() - near.middle()).normalize_or_zero().perp() * 0.3;
    let is_open = |offset: glam::Vec2| {
        let [start, end] = [near, far].map(|cell| cell.middle() + offset);
        let has_room =
            |height: f32| grid.is_clear(start.extend(top + height), end.extend(feet.max(landing) + height));
        has_room(STEP_HEIGHT + 0.05)
            && has_room(player.height - 0.05)
            && has_no_obstacle(grid, start, end, top)
    };
    [aside, -aside].into_iter().any(is_open)
}

/// Sight passes what a body cannot.
fn has_no_obstacle(grid: &Grid, start: glam::Vec2, end: glam::Vec2, feet: f32) -> bool {
    let steps = (start.distance(end) * 4.0) as usize + 1;
    (1..steps).map(|step| &grid[Cell::at(start.lerp(end, step as f32 / steps as f32))]).all(|tile| {
        tile.material().is_none() && tile.prop.is_none_or(|prop| tile.floor + prop.height <= feet)
    })
}

/// The pairs of open cells round a prop between which there is room to get by it.
fn squeezes(grid: &Grid, player: &Walker, cell: Cell) -> Vec<(Cell, Cell)> {
    let here = &grid[cell];
    let Some(prop) = here.prop else { return Vec::new() };
    let is_walkable =
        |other: Cell| player.fits(&grid[other]) && grid[other].floor <= here.floor + STEP_HEIGHT;
    let is_open = |place: usize| {
        let other = cell.moved(RING[place % 8]);
        is_walkable(other) && grid[other].prop.is_none()
    };
    let has_a_gap = |place: usize| {
        let other = cell.moved(RING[place % 8]);
        let is_a_side = place.is_multiple_of(2);
        let room = match grid[other].prop.filter(|_| is_walkable(other)) {
            Some(neighbour) => (if is_a_side { 1.0 } else { SQRT_2 }) - neighbour.radius,
            None if is_a_side => 0.5,
            None => FRAC_1_SQRT_2,
        };
        room - prop.radius >= player.radius * 2.0
    };
    let next_open = |first: usize| (first + 1..first + 8).find(|&place| is_open(place) || !has_a_gap(place));
    let pairs = (0..8).filter(|&first| is_open(first)).filter_map(|first| {
        let last = next_open(first).filter(|&last| is_open(last) && last > first + 1)?;
        Some((cell.moved(RING[first]), cell.moved(RING[last % 8])))
    });
    pairs.collect()
}
