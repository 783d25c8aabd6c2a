//! Proof that a level can be finished, by walking it with the keys and switches that can be had.

use super::grid::{Grid, STEP_HEIGHT, TileKind, Walker};
use crate::content::{Cell, Code, Faults, Feature, Finding, Level, Name, Plane, Rules};

/// What would disappoint a player of a level that loads.
pub fn survey(level: &Level, rules: &Rules, grid: &Grid, player: Walker) -> Vec<Finding> {
    let (grid, player, reached) = explore(level, rules, grid.clone(), player);
    let mut faults = Faults::default();
    let exits: Vec<Cell> = reached.cells().filter(|&cell| grid[cell].kind == TileKind::Exit).collect();
    match exits.first() {
        None => faults
            .add(|| level.finding(Code::NoExit, level.start, "the level has no exit; put `X` where it ends")),
        Some(_) if exits.iter().any(|&exit| reached[exit]) => {}
        Some(&exit) => {
            let (cell, obstacle) = obstacle(&grid, &player, &reached, exit);
            faults.add(|| {
                level.finding(
                    Code::Unfinishable,
                    cell,
                    format!("the exit at {exit} cannot be reached: {obstacle}"),
                )
            });
        }
    }
    // Everything beyond a fault that bars the exit would only repeat it.
    if faults.0.iter().all(|finding| finding.code != Code::Unfinishable) {
        for &(cell, thing) in level
            .things
            .iter()
            .filter(|(cell, thing)| !reached[*cell] && rules.things[*thing].gives.is_some())
        {
            let message = format!("the player cannot reach this `{}`", rules.things.name(thing));
            faults.add(|| level.finding(Code::Unreachable, cell, message));
        }
    }
    for placed in &level.creatures {
        let (needs, has) =
            (rules.species[placed.species].body.height, grid[placed.cell].ceiling - grid[placed.cell].floor);
        if has < needs {
            let message = format!(
                "`{}` is {needs} tall and has {has} of headroom, so it cannot move",
                rules.species.name(placed.species)
            );
            faults.add(|| level.finding(Code::DoesNotFit, placed.cell, message));
        }
    }
    faults.0
}

/// Walks everywhere, again after each new key or switch. Gives the grid and player as they end up.
fn explore(level: &Level, rules: &Rules, mut grid: Grid, mut player: Walker) -> (Grid, Walker, Plane<bool>) {
    for &(cell, _) in level.things.iter().filter(|(_, thing)| rules.things[*thing].health.is_some()) {
        grid[cell].prop = None;
    }
    let mut reached = grid.tiles().map(false, |_, _| false);
    let mut thrown: Vec<&Name> = Vec::new();
    loop {
        let before = (player.keys, thrown.len());
        for (cell, _) in grid.flood(level.start, &player) {
            reached[cell] = true;
            for side in cell.sides() {
                match &level.terrain[side].feature {
                    Feature::Switch(tag) if !thrown.contains(&tag) => thrown.push(tag),
                    _ => {}
                }
            }
        }
        let gifts = level
            .things
            .iter()
            .filter(|(cell, _)| reached[*cell])
            .filter_map(|(_, thing)| rules.things[*thing].gives.as_ref());
        player.keys = gifts.filter_map(|gift| gift.key).fold(player.keys, |keys, key| keys.with(key));
        if before == (player.keys, thrown.len()) {
            return (grid, player, reached);
        }
        for cell in reached
            .cells()
            .filter(|&cell| level.terrain[cell].tag.as_ref().is_some_and(|tag| thrown.contains(&tag)))
        {
            grid[cell].unseal();
        }
    }
}

/// The first thing that bars the way, on a way to `exit` that heeds nothing but walls.
fn obstacle(grid: &Grid, player: &Walker, reached: &Plane<bool>, exit: Cell) -> (Cell, String) {
    let onward = |cell: &Cell| cell.sides().into_iter().filter(|&side| !grid[side].is_wall());
    let way = pathfinding::prelude::bfs(&exit, onward, |&cell| reached[cell]);
    let Some(&[.., cell, from]) = way.as_deref() else {
        return (exit, "it is walled off".to_owned());
    };
    let rise = grid[cell].floor - grid[from].floor;
    let what = match (grid[cell].kind, grid[from].kind) {
        (TileKind::Door(door), _) if door.sealed => {
            format!("the switch for the door at {cell} is out of reach")
        }
        (_, TileKind::Lift(lift)) if lift.sealed => {
            format!("the switch for the lift at {from} is out of reach")
        }
        (TileKind::Door(door), _) if let Some(key) = door.lock.filter(|_| !player.can_open(&door)) => {
            format!("the door at {cell} needs the {key} key, and there is none on this side of it")
        }
        _ if grid[cell].prop.is_some() => format!("a solid thing blocks {cell}"),
        (_, TileKind::Teleporter(_)) => format!("the teleporter at {from} is in the way"),
        _ if rise > STEP_HEIGHT => format!("the step up to {cell} is {rise} high, and the most is 0.3"),
        _ => format!("there is less than {} of headroom into {cell}", player.height),
    };
    (cell, what)
}
