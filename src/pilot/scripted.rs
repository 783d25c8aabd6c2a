//! A player who follows a script.

use super::legs::Legs;
use crate::content::{Bearing, Cell, Code, Finding, Order, Script, Ticks};
use crate::space::TileKind;
use crate::world::{ActorId, Command, World};

const ARRIVED_WITHIN: f32 = 0.08;
const GUARDS_WITHIN: f32 = 12.0;

pub struct Scripted {
    script: Script,
    next: usize,
    /// When the order in hand was begun.
    began: Option<Ticks>,
    legs: Legs,
}

/// How an order stands after one more tick of it.
enum Step {
    Going(Command),
    Last(Command),
    Done,
}

impl Scripted {
    pub fn new(script: Script) -> Self {
        Self { script, next: 0, began: None, legs: Legs::default() }
    }

    pub fn command(&mut self, world: &World) -> Result<Command, Finding> {
        while let Some(&order) = self.script.orders.get(self.next) {
            let step = self.follow(order, world)?;
            if let Step::Going(command) = step {
                return Ok(command);
            }
            (self.next, self.began) = (self.next + 1, None);
            if let Step::Last(command) = step {
                return Ok(command);
            }
        }
        Ok(Command::default())
    }

    fn follow(&mut self, order: Order, world: &World) -> Result<Step, Finding> {
        let (player, idle) = (&world[ActorId::PLAYER], Command::default());
        let elapsed = world.now - *self.began.get_or_insert(world.now);
        Ok(match order {
            Order::Walk(goal) => self.walk(world, goal)?,
            Order::Face(bearing) => Step::Last(Command { turn: player.facing.turn_to(bearing), ..idle }),
            Order::Weapon(slot) => Step::Last(Command { weapon: Some(slot), ..idle }),
            Order::Use => Step::Last(Command { operate: true, ..idle }),
            Order::Fire if world.player.ready <= world.now + Ticks(1) => {
                Step::Last(Command { fire: true, ..idle })
            }
            Order::Fire => Step::Going(idle),
            Order::Guard(_) if let Some(foe) = nearest_foe(world) => {
                Step::Going(Command { turn: player.turn_to(world[foe].spot()), fire: true, ..idle })
            }
            Order::Wait(time) | Order::Guard(time) if elapsed < time => Step::Going(idle),
            Order::Wait(_) | Order::Guard(_) => Step::Done,
        })
    }

    fn walk(&mut self, world: &World, goal: Cell) -> Result<Step, Finding> {
        let player = &world[ActorId::PLAYER];
        let was_sent_on = world.grid[goal].kind == TileKind::Teleporter(player.cell());
        if was_sent_on || (player.distance_to(goal.middle()) <= ARRIVED_WITHIN && player.speed() < 1.0) {
            return Ok(Step::Done);
        }
        let heading = self
            .legs
            .heading(world, goal, &world.player_walker())
            .filter(|_| world.grid[goal].prop.is_none());
        let Some(heading) = heading else {
            let why = if world.grid[goal].is_wall() {
                "it is not floor"
            } else {
                "a wall, lock, prop or high step is in the way"
            };
            return Err(self.script.finding(
                self.next,
                Code::NoRoute,
                format!("cannot walk from {} to {goal}: {why}", player.cell()),
            ));
        };
        if player.cell() == goal {
            let braking = heading - player.velocity.truncate() * 0.1;
            return Ok(Step::Going(self.legs.command(world, braking, 0.0)));
        }
        Ok(Step::Going(self.legs.command(world, heading, player.facing.turn_to(Bearing::along(heading)))))
    }
}

fn nearest_foe(world: &World) -> Option<ActorId> {
    let player = &world[ActorId::PLAYER];
    let reach = world.weapon().range.min(GUARDS_WITHIN);
    (world.living())
        .map(|(id, actor)| (id, player.distance_to(actor.spot())))
        .filter(|&(id, distance)| {
            distance <= reach && world.is_hostile(id) && player.has_sight_of(&world[id], &world.grid)
        })
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(id, _)| id)
}
