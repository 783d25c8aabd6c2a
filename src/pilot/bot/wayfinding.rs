//! How the bot gets to an errand, when a walk is not enough.

use std::borrow::Cow;
use std::collections::BTreeSet;

use glam::Vec3;

use super::errand::{Errand, Purpose};
use super::marksman;
use crate::content::Cell;
use crate::space::{Grid, Walker};
use crate::survey::{self, Chore};
use crate::world::Viewer;

/// It shoots from this far off if it can, which is clear of a barrel's blast.
const STANDS_OFF: f32 = 4.0;
/// It would walk this many cells further to have one thing less to break.
const TOLL_TO_BREAK: f32 = 12.0;
/// Of those that it must kill, it weighs up only so many at once.
const MOST_TARGETS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Daring {
    None,
    Secrets,
    /// Breaking and leaping too.
    Anything,
}

/// The level with each of `shunned` barred.
pub fn shunning<'a>(me: Viewer<'a>, shunned: &BTreeSet<Cell>) -> Cow<'a, Grid> {
    let mut grid = Cow::Borrowed(&me.world.grid);
    for &cell in shunned.iter().filter(|&&cell| cell != me.cell() && me.world.grid.tiles().contains(cell)) {
        grid.to_mut().bar(cell);
    }
    grid
}

pub struct Wayfinder<'a> {
    me: Viewer<'a>,
    pub daring: Daring,
    /// As it is, and as it would be with all broken that it dares to break.
    grid: &'a Grid,
    cleared: Cow<'a, Grid>,
    walker: Walker,
}

impl<'a> Wayfinder<'a> {
    pub fn new(me: Viewer<'a>, grid: &'a Grid, daring: Daring) -> Self {
        let (cleared, walker) = match daring {
            Daring::None => (Cow::Borrowed(grid), Walker { knows_secrets: false, ..me.walker() }),
            Daring::Secrets => (Cow::Borrowed(grid), me.walker()),
            Daring::Anything => (Cow::Owned(grid.without_breakables()), me.leaper()),
        };
        Self { me, daring, grid, cleared, walker }
    }

    /// Every cell that it can get to, the nearest first.
    pub fn flood(&self) -> impl Iterator<Item = (Cell, f32)> {
        self.cleared.flood(self.me.cell(), &self.walker)
    }

    /// The errand itself or, if something must be broken or leapt on the way, the first such thing.
    pub fn first_leg_of(&self, errand: Errand) -> Option<Errand> {
        let through_secrets = self.daring != Daring::None;
        let errand = Errand { through_secrets, ..errand };
        if self.daring != Daring::Anything {
            return Some(errand);
        }
        let toll = |cell: Cell| if self.grid[cell].is_breakable() { TOLL_TO_BREAK } else { 0.0 };
        let route = self.cleared.route_with_tolls(self.me.cell(), errand.cell, &self.walker, toll)?;
        let leg = route.ahead().windows(2).find_map(|pair| {
            let (from, to) = (pair[0], pair[1]);
            let flanks = [Cell::new(from.col, to.row), Cell::new(to.col, from.row)];
            let is_a_stride = from.moves_to(to) == 1;
            let mut in_the_way = [to].into_iter().chain(flanks.into_iter().filter(|_| is_a_stride));
            if let Some(obstacle) = in_the_way.find(|&cell| cell != from && self.grid[cell].is_breakable()) {
                Some((self.place_to_break(obstacle, from), Purpose::Break(obstacle)))
            } else {
                (!is_a_stride && !self.grid[from].sends_on()).then_some((from, Purpose::Leap(to)))
            }
        });
        Some(leg.map_or(errand, |(cell, purpose)| Errand { cell, purpose, through_secrets }))
    }

    /// Somewhere with a clear shot from which it can go on to `beside`, as near to its stand-off as may be.
    fn place_to_break(&self, obstacle: Cell, beside: Cell) -> Cell {
        let walker = self.me.walker();
        let mark = survey::mark_in(self.grid, obstacle, None);
        let best = STANDS_OFF.min(marksman::weapon(self.me).range);
        let leads_on = self.grid.ways_in(beside, &walker, STANDS_OFF * 3.0);
        let within_reach = self.grid.flood(self.me.cell(), &walker).map(|(cell, _)| cell);
        let has_a_shot = |&cell: &Cell| {
            leads_on.length_from(cell).is_some()
                && self.grid[cell].is_safe_floor()
                && self.has_a_shot(cell, mark)
        };
        let misfit =
            |cell: &Cell| (((cell.middle().distance(obstacle.middle()) - best).abs() * 10.0) as u32, *cell);
        within_reach.filter(has_a_shot).min_by_key(misfit).unwrap_or(beside)
    }

    fn has_a_shot(&self, from: Cell, mark: Vec3) -> bool {
        survey::has_a_shot(&self.me.world.grid, &self.walker, from, mark)
    }

    /// The nearest place from which one of `chores` can be shot. It knows where they are, by ear and by tracker.
    pub fn to_shoot_at(&self, chores: &[Chore]) -> Option<Errand> {
        let world = self.me.world;
        let where_it_is = |chore: &Chore| match *chore {
            Chore::Break(cell) => Some((survey::mark_in(&world.grid, cell, None), Purpose::Break(cell))),
            Chore::Kill(prey) => prey.actor.map(|id| (world[id].eye(), Purpose::Shoot(id))),
            Chore::Step(_) | Chore::Throw(_) => None,
        };
        self.vantage(chores.iter().filter_map(where_it_is).collect())
    }

    /// For prey that is out of sight of anywhere: the nearest place from which its home can be shot.
    pub fn to_lie_in_wait_for(&self, chores: &[Chore]) -> Option<Errand> {
        let world = self.me.world;
        let where_it_lives = |chore: &Chore| {
            let Chore::Kill(prey) = *chore else { return None };
            let id = prey.actor?;
            Some((survey::mark_in(&world.grid, prey.home, Some(world[id].height)), Purpose::Shoot(id)))
        };
        self.vantage(chores.iter().filter_map(where_it_lives).collect())
    }

    fn vantage(&self, mut marks: Vec<(Vec3, Purpose)>) -> Option<Errand> {
        let distance = |&(mark, _): &(Vec3, Purpose)| self.me.body.distance_to(mark.truncate());
        marks.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let reach = marksman::weapon(self.me).range.max(1.0) + 0.3;
        let will_do = |cell: Cell, (mark, purpose): (Vec3, Purpose)| {
            let is_in_range = cell.middle().distance(mark.truncate()) <= reach;
            let is_with_it =
                matches!(purpose, Purpose::Shoot(_)) && self.grid.cell_at(mark.truncate()) == cell;
            is_with_it || (is_in_range && self.has_a_shot(cell, mark))
        };
        marks.chunks(MOST_TARGETS).find_map(|marks| {
            self.flood().find_map(|(cell, _)| {
                let &(_, purpose) = marks.iter().find(|&&mark| will_do(cell, mark))?;
                Some(Errand { purpose, ..Errand::to(cell) })
            })
        })
    }
}
