//! What a player can get done before a timer runs out.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::dijkstra_reach;

use super::chores::Chore;
use super::layout::{Layout, Move, Outset, Prospect};
use super::patches::{Knack, PatchId, Step};
use super::standing::Standing;
use super::stands::Stand;
use crate::content::{Cell, Ticks};
use crate::space::TileKind;

/// Times are in hundredths of a second.
type Time = u32;
const PER_TICK: Time = 2;

/// How fast a player is taken to be, beside a body at a flat run from cell to cell.
struct Pace {
    share: f32,
    /// Lost in setting off, or won by reaching out at each end.
    delay: i32,
    is_held_up: bool,
}

const SURE: Pace = Pace { share: 0.8, delay: 90, is_held_up: true };
const UTMOST: Pace = Pace { share: 1.1, delay: -70, is_held_up: false };

// What holds up a player who is no more than sure of foot.
const AT_A_DOOR: Time = 80;
const AT_A_LIFT: Time = 600;
const AT_A_LEAP: Time = 150;
const IN_WATER: Time = 15;
const ON_UNSTEADY_FLOOR: Time = 15;
const AT_A_BREAKABLE: Time = 400;

pub fn run(layout: &Layout, outset: &Outset) -> Prospect {
    let map = &layout.map;
    let standing = &outset.standing;
    let is_fast = layout.skill.has(Knack::Speed);
    let mut runner =
        Runner { layout, standing, pace: if is_fast { UTMOST } else { SURE }, steps: BTreeMap::new() };
    let limit = standing.time_left().unwrap_or_default();
    let own_patch = map.patch_of[outset.cell].filter(|_| outset.is_vague && is_fast);
    let sources = own_patch.map_or(vec![outset.cell], |patch| map.patches[patch.0].cells.clone());
    let delay = runner.pace.delay;
    let onward = |place: &Option<(Cell, bool)>| match *place {
        None => sources.iter().map(|&cell| (Some((cell, false)), 0)).collect(),
        Some((_, true)) => Vec::new(),
        Some((cell, false)) => runner.onward(cell),
    };

    let mut prospect = Prospect::default();
    let mut patches: BTreeSet<PatchId> = BTreeSet::new();
    let mut stands: BTreeMap<Cell, Vec<&Stand>> = BTreeMap::new();
    let mut done = BTreeSet::new();
    for item in dijkstra_reach(&None, onward) {
        let Some((cell, sets_something_off)) = item.node else { continue };
        let time = if item.total_cost == 0 {
            Ticks(0)
        } else {
            Ticks(item.total_cost.saturating_add_signed(delay) / PER_TICK)
        };
        if time >= limit {
            break;
        }
        prospect.work += 8;
        let later = |time: Ticks| after(layout, standing, time);
        prospect.has_an_exit |= map.is_an_open_exit(cell, standing);
        if sets_something_off {
            prospect.brinks.push(cell);
            prospect.moves.push((Move::Enter(cell), layout.on_entering(cell, later(time))));
            continue;
        }
        if let Some(patch) = map.patch_of[cell]
            && patches.insert(patch)
        {
            layout.stands[patch.0].iter().for_each(|stand| stands.entry(stand.cell).or_default().push(stand));
            prospect.moves.push((Move::Wait(cell), Outset { cell, is_vague: true, standing: later(limit) }));
        }
        for stand in stands.remove(&cell).into_iter().flatten() {
            if is_worth_trying(layout, stand, standing) && done.insert(stand.lever.flag) {
                prospect.moves.push(layout.on_doing(stand, later(time)));
            } else if !layout.workings.logic.is_relevant(stand.lever.flag) {
                prospect.asides.push(stand.lever.flag);
            }
        }
    }
    prospect.patches = patches.into_iter().collect();
    prospect
}

fn after(layout: &Layout, standing: &Standing, time: Ticks) -> Standing {
    let mut later = standing.clone();
    later.let_pass(&layout.workings.logic, time);
    later
}

/// There is no saying how long a fight will take.
fn is_worth_trying(layout: &Layout, stand: &Stand, standing: &Standing) -> bool {
    let is_fast = layout.skill.has(Knack::Speed);
    let is_quick = matches!(stand.lever.chore, Chore::Step(_) | Chore::Throw(_));
    (is_quick || is_fast)
        && layout.workings.logic.is_relevant(stand.lever.flag)
        && layout.can_use(stand, standing, |_| is_fast)
}

struct Runner<'a> {
    layout: &'a Layout<'a>,
    standing: &'a Standing,
    pace: Pace,
    /// Those out of each patch that has been come to, by the cell that they leave.
    steps: BTreeMap<PatchId, BTreeMap<Cell, Vec<Step>>>,
}

impl Runner<'_> {
    /// Each cell that is one stride away, with whether going there is a move of its own, and the time that it takes.
    fn onward(&mut self, from: Cell) -> Vec<(Option<(Cell, bool)>, Time)> {
        let map = &self.layout.map;
        let Some(patch) = map.patch_of[from] else { return Vec::new() };
        let is_level =
            |a: Cell, b: Cell| map.patch_of[b] == Some(patch) && map.grid.can_step(&map.player, a, b);
        let sides = from.sides();
        let mut cells: Vec<Cell> = sides.into_iter().filter(|&side| is_level(from, side)).collect();
        for side in 0..4 {
            let corner = from.moved(Cell::CORNERS[side]);
            let ways_round =
                [sides[side], sides[(side + 1) % 4]].map(|by| is_level(from, by) && is_level(by, corner));
            if ways_round == [true; 2] || (ways_round.contains(&true) && !self.pace.is_held_up) {
                cells.push(corner);
            }
        }
        let mut onward: Vec<_> =
            cells.into_iter().map(|to| (Some((to, false)), self.time_for(from, to))).collect();
        let steps = self.steps.entry(patch).or_insert_with(|| by_cell(&map.patches[patch.0].steps));
        for step in
            steps.get(&from).cloned().into_iter().flatten().filter(|&step| map.can_take(step, self.standing))
        {
            let is_a_move =
                map.trips(step.to, self.standing) || map.sends_on(step.to, self.standing).is_some();
            onward.push((Some((step.to, is_a_move)), self.time_for(from, step.to)));
        }
        onward
    }

    fn time_for(&self, from: Cell, to: Cell) -> Time {
        let map = &self.layout.map;
        let speed = map.player.leaps_at.unwrap_or_default().max(0.1) * self.pace.share;
        let running = (from.middle().distance(to.middle()) / speed * 100.0) as Time;
        let here = &map.level.terrain[to];
        let held_up = match map.grid[to].kind {
            _ if !self.pace.is_held_up => 0,
            TileKind::Door(door) if !here.is_sealed || door.lock.is_some() => AT_A_DOOR,
            TileKind::Lift(_) => AT_A_LIFT,
            _ if from.moves_to(to) > 1 => AT_A_LEAP,
            _ if map.has_a_breakable[to] && !self.has_broken(to) => AT_A_BREAKABLE,
            _ if here.water => IN_WATER,
            _ => 0,
        };
        let is_unsteady = self.pace.is_held_up && map.grid[to].is_unsteady;
        running + held_up + if is_unsteady { ON_UNSTEADY_FLOOR } else { 0 }
    }

    fn has_broken(&self, cell: Cell) -> bool {
        let map = &self.layout.map;
        !map.tripwires_at(cell).is_empty() && !map.trips(cell, self.standing)
    }
}

fn by_cell(steps: &[Step]) -> BTreeMap<Cell, Vec<Step>> {
    let mut by_cell: BTreeMap<Cell, Vec<Step>> = BTreeMap::new();
    steps.iter().for_each(|&step| by_cell.entry(step.from).or_default().push(step));
    by_cell
}
