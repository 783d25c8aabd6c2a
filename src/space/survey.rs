//! What would disappoint a player of a level that loads.

use super::graph::Graph;
use super::grid::{Grid, KeyRing, STEP_HEIGHT, TileKind, Walker};
use super::progress::Progress;
use crate::content::{Cell, Code, Faults, Finding, Level, Placed, Roam, Rules};

struct Survey<'a> {
    level: &'a Level,
    rules: &'a Rules,
    grid: &'a Grid,
    player: Walker,
    progress: Progress,
    faults: Faults,
}

/// Surveys the level as it is under the difficulty named `profile`.
pub fn survey(
    level: &Level,
    rules: &Rules,
    grid: &Grid,
    graph: &Graph,
    player: Walker,
    profile: &str,
) -> Vec<Finding> {
    let progress = Progress::new(level, rules, grid, player, profile);
    let mut survey = Survey { level, rules, grid, player, progress, faults: Faults::default() };
    // Everything beyond a fault that bars the exit would only repeat it.
    if survey.exit() {
        survey.things(profile);
        survey.creatures();
    }
    for &cell in graph.missed_edits() {
        let message = format!("there is no such control point or link at {cell}; `broodcall map` shows them");
        survey.report(Code::NoSuchPoint, cell, message);
    }
    survey.faults.0
}

impl Survey<'_> {
    fn report(&mut self, code: Code, cell: Cell, message: String) {
        if !self.level.allows(code) {
            self.faults.add(|| self.level.finding(code, cell, message));
        }
    }

    /// Says whether nothing bars the way.
    fn exit(&mut self) -> bool {
        match self.grid.tiles().cells().find(|&cell| self.grid[cell].kind == TileKind::Exit) {
            None if !self.level.kind.needs_an_exit() => {}
            None => self.report(
                Code::NoExit,
                self.level.start,
                "the level has no exit; put `X` where it ends".into(),
            ),
            Some(exit) if !self.progress.can_finish => {
                let (cell, obstacle) = self.obstacle(exit);
                self.report(
                    Code::Unfinishable,
                    cell,
                    format!("the exit at {exit} cannot be reached: {obstacle}"),
                );
                return false;
            }
            Some(_) => {}
        }
        for cell in std::mem::take(&mut self.progress.traps) {
            let message = format!(
                "a player who gets to {cell} can no longer finish; add steps, a lift or a teleporter"
            );
            self.report(Code::Stranded, cell, message);
        }
        true
    }

    fn things(&mut self, profile: &str) {
        for thing in self.level.things.iter().filter(|thing| thing.omission.spares(profile)) {
            if !self.progress.reached[thing.cell] && self.rules.things[thing.kind].gives.is_some() {
                let name = self.rules.things.name(thing.kind);
                self.report(
                    Code::Unreachable,
                    thing.cell,
                    format!("the player cannot reach this `{name}`; open a way to it"),
                );
            }
        }
    }

    fn creatures(&mut self) {
        let mut opened = self.grid.clone();
        opened.tiles().cells().for_each(|cell| opened[cell].unseal());
        // Each part of the level that the player cannot reach is flooded once, however many stand in it.
        let mut can_leave = self.progress.reached.map(None, |_, &reached| reached.then_some(true));
        for placed in &self.level.creatures {
            let (species, name) =
                (&self.rules.species[placed.species], self.rules.species.name(placed.species));
            let (needs, has) =
                (species.body.height, self.grid[placed.cell].ceiling - self.grid[placed.cell].floor);
            if has < needs {
                let message = format!("`{name}` is {needs} tall and has {has} of headroom; raise `ceiling`");
                self.report(Code::DoesNotFit, placed.cell, message);
                continue;
            }
            if can_leave[placed.cell].is_none() {
                let walker = self.walker_of(placed);
                let cells: Vec<Cell> = opened.flood(placed.cell, &walker).map(|(cell, _)| cell).collect();
                let is_free = cells.iter().any(|&cell| self.progress.reached[cell]);
                cells.into_iter().for_each(|cell| can_leave[cell] = can_leave[cell].or(Some(is_free)));
            }
            let means_to =
                placed.roam.unwrap_or(species.destination.roam) != Roam::Stay && species.body.flies.is_none();
            if means_to && can_leave[placed.cell] == Some(false) {
                let message =
                    format!("this `{name}` cannot get to the player; open a way, or add `roam = \"stay\"`");
                self.report(Code::CannotLeave, placed.cell, message);
            }
        }
    }

    fn walker_of(&self, placed: &Placed) -> Walker {
        let body = &self.rules.species[placed.species].body;
        let (radius, height, opens_doors) = (body.radius, body.height, body.opens_doors);
        Walker {
            radius,
            height,
            opens_doors,
            keys: KeyRing::ALL,
            knows_secrets: true,
            leaves_by_exits: false,
        }
    }

    /// The first thing that bars the way, on a way to `exit` that heeds nothing but walls.
    fn obstacle(&self, exit: Cell) -> (Cell, String) {
        let grid = self.grid;
        // A door is more likely to be the way that was meant than a window is.
        let toll =
            |cell: Cell| if grid[cell].ceiling - grid[cell].floor < self.player.height { 1000 } else { 1 };
        let onward = |cell: &Cell| {
            cell.sides().into_iter().filter(|&side| !grid[side].is_wall()).map(|side| (side, toll(side)))
        };
        let way = pathfinding::prelude::dijkstra(&exit, onward, |&cell| self.progress.reached[cell])
            .map(|(way, _)| way);
        let Some(&[.., cell, from]) = way.as_deref() else {
            return (exit, "it is walled off".to_owned());
        };
        let rise = grid[cell].floor - grid[from].floor;
        let tag = self.level.terrain[from].tag.as_ref();
        let what = match (grid[cell].kind, grid[from].kind) {
            (TileKind::Door(door), _) if door.sealed => {
                format!("the switch for the door at {cell} is out of reach")
            }
            (_, TileKind::Lift(_)) if tag.is_some_and(|tag| !self.progress.obtainable.tags.contains(tag)) => {
                format!("the switch for the lift at {from} is out of reach")
            }
            (TileKind::Door(door), _) if let Some(key) = door.lock => {
                match self.progress.obtainable.keys.has(key) {
                    true => {
                        format!("the door at {cell} needs the {key} key, and there is no way back from it")
                    }
                    false => format!(
                        "the door at {cell} needs the {key} key, and there is none on this side of it"
                    ),
                }
            }
            _ if grid[cell].prop.is_some() => format!("a solid thing blocks {cell}"),
            (_, TileKind::Teleporter(_)) => format!("the teleporter at {from} is in the way"),
            (_, TileKind::Lift(lift)) if grid[cell].floor > lift.top + STEP_HEIGHT => {
                format!(
                    "the lift at {from} rises to {}, short of the floor of {} at {cell}",
                    lift.top, grid[cell].floor
                )
            }
            (_, TileKind::Floor) if rise > STEP_HEIGHT => {
                format!("the step up to {cell} is {rise} high, and the most is 0.3")
            }
            _ => format!("there is less than {} of headroom into {cell}", self.player.height),
        };
        (cell, what)
    }
}
