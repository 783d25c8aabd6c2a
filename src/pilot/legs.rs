//! Walking the player along a route, through doors.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::Cell;
use crate::sim::{self, Usable};
use crate::space::{Route, Walker};
use crate::world::{ActorId, Command, World};

/// It slows within this distance of its goal, so as to stop on it.
const BRAKES_WITHIN: f32 = 0.7;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Legs {
    route: Option<(Cell, Route)>,
}

impl Legs {
    /// The way to go just now, no longer than 1, or `None` if there is no route.
    pub fn heading(&mut self, world: &World, goal: Cell, walker: &Walker) -> Option<Vec2> {
        let player = &world[ActorId::PLAYER];
        if player.cell() == goal {
            self.route = None;
            return Some(((goal.middle() - player.spot()) / BRAKES_WITHIN).clamp_length_max(1.0));
        }
        let steer = |route: &mut Route| route.steer(&world.grid, player.spot(), walker);
        let known =
            self.route.as_mut().filter(|(planned, _)| *planned == goal).and_then(|(_, route)| steer(route));
        let point = match known {
            Some(point) => point,
            None => steer(&mut self.route.insert((goal, world.grid.route(player.cell(), goal, walker)?)).1)?,
        };
        Some((point - player.spot()).normalize_or_zero())
    }

    /// The command that turns by `turn` and moves along `heading`, opening any door on the route.
    pub fn command(&self, world: &World, heading: Vec2, turn: f32) -> Command {
        let facing = world[ActorId::PLAYER].facing.turned(turn);
        let is_next = |cell: Cell| {
            self.route
                .as_ref()
                .is_some_and(|(_, route)| route.ahead().iter().take(3).any(|&next| next == cell))
        };
        let is_closed =
            |cell: Cell| world.grid[cell].rise < 0.0 || world.grid[cell].roof() == world.grid[cell].floor;
        Command {
            forward: heading.dot(facing.ahead()),
            strafe: heading.dot(facing.right()),
            turn,
            run: true,
            operate: matches!(sim::usable(world), Some(Usable::Door(cell, _)) if is_next(cell) && is_closed(cell)),
            ..Command::default()
        }
    }
}
