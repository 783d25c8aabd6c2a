//! A player who follows a script.

use super::legs::Legs;
use crate::content::{Bearing, Cell, Code, Finding, Order, Place, Script, Ticks};
use crate::space::TileKind;
use crate::world::{ActorId, Command, Tilt, Turn, Viewer, WeaponChoice};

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

    pub fn command(&mut self, me: Viewer) -> Result<Command, Finding> {
        while let Some(order) = self.script.orders.get(self.next).cloned() {
            let step = self.follow(order, me)?;
            if let Step::Going(command) = step {
                return Ok(command);
            }
            self.next += 1;
            self.began = None;
            if let Step::Last(command) = step {
                return Ok(command);
            }
        }
        Ok(Command::default())
    }

    fn follow(&mut self, order: Order, me: Viewer) -> Result<Step, Finding> {
        let Viewer { world, body, .. } = me;
        let idle = Command::default();
        let elapsed = world.now - *self.began.get_or_insert(world.now);
        Ok(match order {
            Order::Walk(place) => self.walk(me, &place)?,
            Order::Sneak(place) => match self.walk(me, &place)? {
                Step::Going(command) => Step::Going(Command { run: false, ..command }),
                over => over,
            },
            Order::Look(slope) => Step::Last(Command { look: Tilt::of(slope - me.player.look), ..idle }),
            Order::Torch { is_on } if is_on == me.player.torch_is_on => Step::Done,
            Order::Torch { .. } => Step::Last(Command { switch_torch: true, ..idle }),
            Order::Face(bearing) => {
                Step::Last(Command { turn: Turn::of(body.facing.turn_to(bearing)), ..idle })
            }
            Order::Weapon(slot) => Step::Last(Command { weapon: Some(WeaponChoice::Slot(slot)), ..idle }),
            Order::Mark => Step::Last(Command { mark: true, ..idle }),
            Order::Use => Step::Last(Command { operate: true, ..idle }),
            Order::Fire if me.player.ready <= world.now + Ticks(1) => {
                Step::Last(Command { fire: true, ..idle })
            }
            Order::Fire => Step::Going(idle),
            Order::Guard(_) if let Some(foe) = nearest_foe(me) => {
                Step::Going(Command { turn: Turn::of(body.turn_to(world[foe].spot())), fire: true, ..idle })
            }
            Order::Wait(time) | Order::Guard(time) if elapsed < time => Step::Going(idle),
            Order::Wait(_) | Order::Guard(_) => Step::Done,
        })
    }

    fn walk(&mut self, me: Viewer, place: &Place) -> Result<Step, Finding> {
        let goal = me.world.stage.level.areas.cell(place);
        let goal = goal.map_err(|message| self.script.finding(self.next, Code::UnknownName, message))?;
        let body = me.body;
        let tile = &me.world.grid[goal];
        let was_sent_on = tile.kind == TileKind::Teleporter(me.cell());
        let has_stopped_there =
            body.distance_to(me.world.grid.middle(goal)) <= ARRIVED_WITHIN && body.speed() < 1.0;
        if was_sent_on || has_stopped_there {
            return Ok(Step::Done);
        }
        let heading = match self.legs.heading(me, &me.world.grid, goal, &me.walker()) {
            Some(heading) if tile.prop.is_none() => heading,
            _ => return Err(self.no_route(me, goal)),
        };
        if me.cell() == goal {
            let braking = heading - body.velocity.truncate() * 0.1;
            return Ok(Step::Going(self.legs.command(me, braking, 0.0)));
        }
        Ok(Step::Going(self.legs.command(me, heading, body.facing.turn_to(Bearing::along(heading)))))
    }

    fn no_route(&self, me: Viewer, goal: Cell) -> Finding {
        let why = if me.world.grid[goal].is_wall() {
            "it is not floor"
        } else {
            "a wall, lock, prop or high step is in the way"
        };
        let message = format!("cannot walk from {} to {goal}: {why}", me.cell());
        self.script.finding(self.next, Code::NoRoute, message)
    }
}

fn nearest_foe(me: Viewer) -> Option<ActorId> {
    let Viewer { world, body, .. } = me;
    let reach = me.weapon().range.min(GUARDS_WITHIN);
    let distance = |id: ActorId| body.distance_to(world[id].spot());
    let can_be_shot = |&id: &ActorId| {
        distance(id) <= reach && world.is_hostile(id) && body.has_a_shot_at(&world[id], &world.grid)
    };
    world
        .creatures()
        .map(|(id, _)| id)
        .filter(can_be_shot)
        .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}
