//! Saying what keeps the player from an exit.

use pathfinding::prelude::dijkstra;

use super::patches::Inventory;
use super::reachability::Reachability;
use crate::content::{Cell, Level};
use crate::space::grid::{Grid, STEP_HEIGHT, TileKind, Walker};

pub struct Obstacle {
    pub cell: Cell,
    pub description: String,
}

/// The first thing that bars the way, on a way to `exit` that heeds nothing but walls.
pub fn before_exit(
    exit: Cell,
    level: &Level,
    grid: &Grid,
    player: &Walker,
    reach: &Reachability,
) -> Obstacle {
    // A door is more likely to be the way that was meant than a window is.
    let cost = |cell: Cell| if grid[cell].headroom() < player.height { 1000 } else { 1 };
    let onward = |cell: &Cell| {
        cell.sides().into_iter().filter(|&side| !grid[side].is_wall()).map(|side| (side, cost(side)))
    };
    let way_back = dijkstra(&exit, onward, |&cell| reach.reached[cell]).map(|(way, _)| way);
    match way_back.as_deref() {
        Some(&[.., cell, from]) => {
            let description = why_barred(from, cell, level, grid, player, &reach.obtainable);
            Obstacle { cell, description }
        }
        _ => Obstacle { cell: exit, description: "it is walled off".to_owned() },
    }
}

/// Why the player cannot step between two cells that are side by side.
fn why_barred(
    from: Cell,
    to: Cell,
    level: &Level,
    grid: &Grid,
    player: &Walker,
    obtainable: &Inventory,
) -> String {
    let floor = grid[to].floor;
    let rise = floor - grid[from].floor;
    let lacks_switch = level.terrain[from].tag.as_ref().is_some_and(|tag| !obtainable.tags.contains(tag));
    match (grid[from].kind, grid[to].kind) {
        (_, TileKind::Door(door)) if door.sealed => {
            format!("the switch for the door at {to} is out of reach")
        }
        (TileKind::Lift(_), _) if lacks_switch => {
            format!("the switch for the lift at {from} is out of reach")
        }
        (_, TileKind::Door(door)) if let Some(key) = door.lock => {
            if obtainable.keys.has(key) {
                format!("the door at {to} needs the {key} key, and there is no way back from it")
            } else {
                format!("the door at {to} needs the {key} key, and there is none on this side of it")
            }
        }
        _ if grid[to].prop.is_some() => format!("a solid thing blocks {to}"),
        (TileKind::Teleporter(_), _) => format!("the teleporter at {from} is in the way"),
        (TileKind::Lift(lift), _) if floor > lift.top + STEP_HEIGHT => {
            format!("the lift at {from} rises to {}, short of the floor of {floor} at {to}", lift.top)
        }
        (TileKind::Floor, _) if rise > STEP_HEIGHT => {
            format!("the step up to {to} is {rise} high, and the most is 0.3")
        }
        _ => format!("there is less than {} of headroom into {to}", player.height),
    }
}
