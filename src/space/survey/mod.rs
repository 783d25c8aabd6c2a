//! What would disappoint a player of a level that loads.

mod obstacle;
mod patches;
mod reachability;

use super::graph::Graph;
use super::grid::{Grid, KeyRing, TileKind, Walker};
use crate::content::{Cell, Code, Faults, Finding, Level, Roam, Rules, Species};
use obstacle::Obstacle;
use reachability::Reachability;

/// Surveys the level as it is under the difficulty named `profile`.
pub fn survey(
    level: &Level,
    rules: &Rules,
    grid: &Grid,
    graph: &Graph,
    player: Walker,
    profile: &str,
) -> Vec<Finding> {
    let reach = &Reachability::new(level, rules, grid, player, profile);
    let mut survey = Survey { level, rules, grid, reach, faults: Faults::default() };
    let exit = grid.tiles().cells().find(|&cell| grid[cell].kind == TileKind::Exit);
    if exit.is_none() && level.kind.needs_an_exit() {
        survey.report(Code::NoExit, level.start, "the level has no exit; put `X` where it ends".into());
    }
    if let Some(exit) = exit
        && !reach.can_finish
    {
        let Obstacle { cell, description } = obstacle::before_exit(exit, level, grid, &player, reach);
        let message = format!("the exit at {exit} cannot be reached: {description}");
        survey.report(Code::Unfinishable, cell, message);
    } else {
        // Beyond a fault that bars the exit, these would only repeat it.
        survey.check_traps();
        survey.check_pickups(profile);
        survey.check_creatures();
    }
    survey.check_graph_edits(graph);
    survey.faults.0
}

struct Survey<'a> {
    level: &'a Level,
    rules: &'a Rules,
    grid: &'a Grid,
    reach: &'a Reachability,
    faults: Faults,
}

impl Survey<'_> {
    fn report(&mut self, code: Code, cell: Cell, message: String) {
        if !self.level.allows(code) {
            self.faults.add(|| self.level.finding(code, cell, message));
        }
    }

    fn check_traps(&mut self) {
        for &cell in &self.reach.traps {
            let message = format!(
                "a player who gets to {cell} can no longer finish; add steps, a lift or a teleporter"
            );
            self.report(Code::Stranded, cell, message);
        }
    }

    fn check_pickups(&mut self, profile: &str) {
        for thing in self.level.things.iter().filter(|thing| thing.omission.spares(profile)) {
            if !self.reach.reached[thing.cell] && self.rules.things[thing.kind].gives.is_some() {
                let name = self.rules.things.name(thing.kind);
                let message = format!("the player cannot reach this `{name}`; open a way to it");
                self.report(Code::Unreachable, thing.cell, message);
            }
        }
    }

    fn check_creatures(&mut self) {
        let unsealed = self.grid.unsealed();
        // Each part of the level that the player cannot reach is flooded once, however many stand in it.
        let mut can_leave = self.reach.reached.map(None, |_, &reached| reached.then_some(true));
        for placed in &self.level.creatures {
            let species = &self.rules.species[placed.species];
            let name = self.rules.species.name(placed.species);
            let height = species.body.height;
            let headroom = self.grid[placed.cell].headroom();
            if headroom < height {
                let message =
                    format!("`{name}` is {height} tall and has {headroom} of headroom; raise `ceiling`");
                self.report(Code::DoesNotFit, placed.cell, message);
                continue;
            }
            if can_leave[placed.cell].is_none() {
                let walker = walker_with_every_key(species);
                let cells: Vec<Cell> = unsealed.flood(placed.cell, &walker).map(|(cell, _)| cell).collect();
                let meets_the_player = cells.iter().any(|&cell| self.reach.reached[cell]);
                for cell in cells {
                    can_leave[cell].get_or_insert(meets_the_player);
                }
            }
            let roams = placed.roam.unwrap_or(species.destination.roam) != Roam::Stay;
            let walks = species.body.flies.is_none();
            if roams && walks && can_leave[placed.cell] == Some(false) {
                let message =
                    format!("this `{name}` cannot get to the player; open a way, or add `roam = \"stay\"`");
                self.report(Code::CannotLeave, placed.cell, message);
            }
        }
    }

    fn check_graph_edits(&mut self, graph: &Graph) {
        for &cell in graph.missed_edits() {
            let message =
                format!("there is no such control point or link at {cell}; `broodcall map` shows them");
            self.report(Code::NoSuchPoint, cell, message);
        }
    }
}

fn walker_with_every_key(species: &Species) -> Walker {
    Walker {
        radius: species.body.radius,
        height: species.body.height,
        opens_doors: species.body.opens_doors,
        crawls: species.body.crawls,
        keys: KeyRing::ALL,
        knows_secrets: true,
        leaves_by_exits: false,
    }
}
