//! The moves that one kind of walker has from every cell, worked out ahead.

use super::buckets::Buckets;
use crate::content::{Cell, Plane};
use crate::space::flood::{Foothold, Step};
use crate::space::grid::{Grid, Walker};
use crate::space::headings::{Heading, Headings};
use crate::space::route::delay_at;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// Nothing leads on to it, though a body may find itself there.
    #[default]
    Barred,
    Ground,
    Teleporter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Square {
    pub role: Role,
    pub exits: Headings,
    delay: u8,
}

impl Square {
    /// It goes on going round where a lone prop was, so that breaking one does not undo all that is worked out from this.
    pub fn of(grid: &Grid, cell: Cell, walker: &Walker, moves: &mut Vec<Step>) -> Self {
        let tile = &grid[cell];
        if let Some(exits) = grid.level_ways(cell, walker.height) {
            return Self { role: Role::Ground, exits, delay: 0 };
        } else if tile.is_wall() {
            return Self::default();
        }
        let role = if tile.prop.is_some() || grid.had_a_lone_prop(cell) || !walker.fits(tile) {
            Role::Barred
        } else if tile.sends_on() {
            Role::Teleporter
        } else {
            Role::Ground
        };
        moves.clear();
        grid.list_moves(Foothold::at(cell), walker, None, moves);
        let exits = Headings::those(|heading| moves.iter().any(|step| step.to.cell == heading.out_of(cell)));
        let lone_props = Headings::ALL.filter(|heading| grid.had_a_lone_prop(heading.out_of(cell)));
        let exits = lone_props.fold(exits, Headings::going_round);
        Self { role, exits, delay: delay_at(tile) as u8 }
    }

    #[inline]
    pub fn cost_of_entering(self, heading: Heading) -> u32 {
        heading.length() + u32::from(self.delay)
    }
}

/// Which of some cells is the nearest to another, and how far off it is.
#[derive(Clone, Copy, Debug)]
pub struct Nearest {
    pub index: u32,
    pub cost: u32,
}

impl Nearest {
    const NONE: Self = Self { index: u32::MAX, cost: u32::MAX };
}

#[derive(Clone, Debug)]
pub struct Chart(pub Plane<Square>);

impl Chart {
    pub fn new(grid: &Grid, walker: &Walker) -> Self {
        let mut moves = Vec::new();
        Self(grid.tiles().map(Square::default(), |cell, _| Square::of(grid, cell, walker, &mut moves)))
    }

    /// For one whom nothing else stops.
    pub fn of_the_walls(grid: &Grid) -> Self {
        let is_open = grid.tiles().map(false, |_, tile| !tile.is_wall());
        Self(is_open.map(Square::default(), |cell, &is_ground| {
            let exits = Headings::spanning(cell.sides().map(|side| is_open[side]));
            if is_ground { Square { role: Role::Ground, exits, delay: 0 } } else { Square::default() }
        }))
    }

    /// Whether a step from `cell` is on to ground, and can be taken back.
    #[inline]
    pub fn is_two_way(&self, cell: Cell, heading: Heading) -> bool {
        let next = self.0[heading.out_of(cell)];
        next.role == Role::Ground && next.exits.has(heading.opposite())
    }

    /// For every cell, the nearest of `centres` that it can be walked to and back from.
    pub fn share_out(&self, centres: &[Cell]) -> Plane<Nearest> {
        let mut nearest = self.0.map(Nearest::NONE, |_, _| Nearest::NONE);
        let mut waiting = Buckets::default();
        for (index, &cell) in (0..).zip(centres) {
            nearest[cell] = Nearest { index, cost: 0 };
            if self.0[cell].role == Role::Ground {
                waiting.push(cell, 0);
            }
        }
        while let Some((cell, cost)) = waiting.pop() {
            let Nearest { index, cost: least } = nearest[cell];
            if least < cost {
                continue;
            }
            for heading in self.0[cell].exits {
                let next = heading.out_of(cell);
                let cost = cost + self.0[next].cost_of_entering(heading);
                if cost < nearest[next].cost && self.is_two_way(cell, heading) {
                    nearest[next] = Nearest { index, cost };
                    waiting.push(next, cost);
                }
            }
        }
        nearest
    }
}
