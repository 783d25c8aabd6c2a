//! All that a player with time to spare can get to and come back from, and all that is gained there for nothing.

use std::collections::BTreeSet;

use super::chores::Gain;
use super::layout::{Layout, Move, Prospect};
use super::patches::{PatchId, Step};
use super::standing::Standing;
use super::stands::Stand;
use crate::content::Cell;

#[derive(Clone, Copy, PartialEq)]
enum Stakes {
    Real {
        overlooked: Option<Gain>,
    },
    /// Nothing is ever lost: every step can be taken back, and nothing stays closed.
    None,
}

/// All that is gained goes into `standing`. The player passes by whatever would gain `overlooked`.
pub fn explore(layout: &Layout, from: Cell, standing: &mut Standing, overlooked: Option<Gain>) -> Prospect {
    let mut region = Region::grown(layout, from, standing, Stakes::Real { overlooked });
    region.list_moves();
    region.prospect
}

/// More than any player could get to. So if it has no win, the level has none.
pub fn with_nothing_to_lose(layout: &Layout) -> (Prospect, Standing) {
    let mut standing = layout.start.standing.clone();
    let prospect = Region::grown(layout, layout.start.cell, &mut standing, Stakes::None).prospect;
    (prospect, standing)
}

struct Region<'a> {
    layout: &'a Layout<'a>,
    standing: &'a mut Standing,
    stakes: Stakes,
    walked: BTreeSet<PatchId>,
    untaken: Vec<Step>,
    unused: Vec<&'a Stand>,
    prospect: Prospect,
}

impl<'a> Region<'a> {
    fn grown(layout: &'a Layout, from: Cell, standing: &'a mut Standing, stakes: Stakes) -> Self {
        let prospect = Prospect::default();
        let mut region = Self {
            layout,
            standing,
            stakes,
            walked: BTreeSet::new(),
            untaken: Vec::new(),
            unused: Vec::new(),
            prospect,
        };
        region.settle();
        region.add(from);
        loop {
            region.take_steps();
            if !region.do_chores() {
                break;
            }
        }
        let mut first_cells = region.walked.iter().map(|patch| layout.map.patches[patch.0].cells[0]);
        region.prospect.has_an_exit =
            first_cells.any(|cell| layout.map.is_an_open_exit(cell, region.standing));
        region.prospect.patches = region.walked.iter().copied().collect();
        region
    }

    fn settle(&mut self) {
        self.standing.wait_out_the_timers(&self.layout.workings.logic);
        if self.stakes == Stakes::None {
            self.standing.reopen_all();
        }
    }

    fn add(&mut self, cell: Cell) {
        if let Some(patch) = self.layout.map.patch_of[cell]
            && self.walked.insert(patch)
        {
            self.untaken.extend(&self.layout.map.patches[patch.0].steps);
            self.unused.extend(&self.layout.stands[patch.0]);
        }
    }

    fn has(&self, cell: Cell) -> bool {
        self.layout.map.patch_of[cell].is_some_and(|patch| self.walked.contains(&patch))
    }

    fn take_steps(&mut self) {
        let map = &self.layout.map;
        let mut barred = Vec::new();
        while let Some(step) = self.untaken.pop() {
            self.prospect.work += 1;
            let landing = map.sends_on(step.to, self.standing);
            let is_free = landing.is_none()
                && !map.trips(step.to, self.standing)
                && map.can_take_back(step, self.standing);
            if !map.can_take(step, self.standing) {
                barred.push(step);
            } else if self.stakes == Stakes::None {
                self.add_with_nothing_to_lose(step, &mut barred);
            } else if is_free || map.is_an_open_exit(step.to, self.standing) {
                self.add(step.to);
            } else {
                barred.push(step);
            }
        }
        self.untaken = barred;
    }

    /// A teleporter with a tag may be floor at one time and work at another.
    fn add_with_nothing_to_lose(&mut self, step: Step, to_try_again: &mut Vec<Step>) {
        let map = &self.layout.map;
        let has_a_tag = map.level.terrain[step.to].tag.is_some();
        match map.sends_on(step.to, self.standing) {
            Some(landing) if has_a_tag => [step.to, landing].into_iter().for_each(|cell| self.add(cell)),
            Some(landing) => {
                *self.standing = self.layout.on_entering(step.to, self.standing.clone()).standing;
                self.settle();
                self.add(landing);
            }
            None if has_a_tag => {
                self.add(step.to);
                to_try_again.push(step);
            }
            None => self.add(step.to),
        }
    }

    /// Says whether there were any.
    fn do_chores(&mut self) -> bool {
        let logic = &self.layout.workings.logic;
        let mut has_done_any = false;
        for stand in std::mem::take(&mut self.unused) {
            self.prospect.work += 1;
            let is_free = match self.stakes {
                Stakes::Real { overlooked } => {
                    !logic.is_weighty(stand.lever.flag) && overlooked != Some(stand.lever.gain)
                }
                Stakes::None => true,
            };
            if is_free && self.can_use(stand) {
                self.standing.raise(logic, stand.lever.flag);
                self.settle();
                self.prospect.pulled.push(stand.lever);
                has_done_any = true;
            } else if !self.standing.has(stand.lever.flag) {
                self.unused.push(stand);
            }
        }
        has_done_any
    }

    fn can_use(&self, stand: &Stand) -> bool {
        self.layout.can_use(stand, self.standing, |door| self.has(door))
    }

    fn list_moves(&mut self) {
        let layout = self.layout;
        let map = &layout.map;
        self.untaken.sort_by_key(|step| (step.to, step.from));
        let mut entered: BTreeSet<Option<PatchId>> = BTreeSet::new();
        for &step in self.untaken.iter().filter(|&&step| map.can_take(step, self.standing)) {
            let is_a_teleporter = map.sends_on(step.to, self.standing).is_some();
            if self.has(step.to) && !is_a_teleporter {
                continue;
            }
            self.prospect.brinks.push(step.to);
            // Where a tripwire is crossed can decide a race.
            if entered.insert(map.patch_of[step.to]) || map.trips(step.to, self.standing) {
                self.prospect
                    .moves
                    .push((Move::Enter(step.to), layout.on_entering(step.to, self.standing.clone())));
            }
        }
        let mut listed = BTreeSet::new();
        for stand in &self.unused {
            let is_weighty = layout.workings.logic.is_weighty(stand.lever.flag);
            if is_weighty && self.can_use(stand) && listed.insert((stand.lever.flag, stand.cell)) {
                self.prospect.moves.push(layout.on_doing(stand, self.standing.clone()));
            }
        }
    }
}
