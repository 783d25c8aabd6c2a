//! A stand-in for a fair player.
//!
//! It knows the floor plan, and what opens and closes what, as someone does on a second try. It uses a secret
//! only if it must, and it learns of enemies and supplies only by seeing them, which takes light.

mod armoury;
mod errand;
mod errands;
mod gunner;
mod limits;
mod marksman;
mod supplies;
#[cfg(test)]
mod tests;
mod torch;
mod wayfinding;

use glam::{Vec2, Vec3};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::legs::Legs;
use crate::content::{Bearing, Cell, Ticks, WeaponKind};
use crate::sim::{self, Usable};
use crate::space::Walker;
use crate::survey;
use crate::world::{Command, Dice, PlayerId, Tilt, Turn, Viewer, WeaponChoice};
use errand::{Errand, Purpose};
use errands::Errands;
use gunner::{Gunner, Stance};
use limits::{REACTION, limited};

const CENTRED_WITHIN: f32 = 0.2;
const LOOKS_ROUND_AT: f32 = 120_f32.to_radians() * Ticks::DT;
/// How far behind the middle of its cell it starts a leap from rest.
const RUN_UP: f32 = 0.1;
const NEARER_BY: f32 = 1.0;
/// How long it goes on turning toward a hit from out of sight.
const STARTLED_FOR: Ticks = Ticks::of(1.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Bot {
    dice: Dice,
    legs: Legs,
    gunner: Gunner,
    errands: Errands,
    /// Where an unseen hit came from, and when.
    startled: Option<(Vec2, Ticks)>,
}

impl Bot {
    /// `seed` is the game's. Each player's bot makes its own luck from it.
    pub fn new(seed: u64, player: PlayerId) -> Self {
        Self {
            dice: Dice::seed_from_u64(!seed ^ u64::from(player.0) << 56),
            legs: Legs::default(),
            gunner: Gunner::default(),
            errands: Errands::default(),
            startled: None,
        }
    }

    pub fn command(&mut self, me: Viewer) -> Command {
        let command = self.move_and_fight(me);
        Command { switch_torch: torch::wants_switching(me, self.gunner.has_a_foe_in_view()), ..command }
    }

    fn move_and_fight(&mut self, me: Viewer) -> Command {
        self.errands.keep_up(me, &mut self.dice);
        if self.errands.is_pressing(me) {
            return self.run_errand(me);
        }
        let attacker = self.attacker_out_of_sight(me);
        let stance = self.gunner.engage(me, &self.errands.grid(me), &self.errands.spared, &mut self.dice);
        // Whatever is nearer comes first, be it the one in its sights or the one at its back.
        let comes_first = |stance: &Stance| {
            attacker.is_none_or(|from| stance.distance <= me.body.distance_to(from) + NEARER_BY)
        };
        if let Some(stance) = stance.filter(comes_first) {
            if attacker.is_some() {
                self.startled = None;
            }
            let legs = self.legs.command(me, stance.footwork, limited(stance.turn));
            Command {
                look: Tilt::of(limited(stance.tilt)),
                run: !stance.is_sneaking,
                fire: stance.fire,
                weapon: stance.weapon.map(WeaponChoice::Slot),
                operate: false,
                ..legs
            }
        } else if let Some(from) = attacker {
            Command { turn: Turn::of(limited(me.body.turn_to(from))), ..Command::default() }
        } else {
            self.run_errand(me)
        }
    }

    /// Where a recent hit came from, once it has had time to react.
    fn attacker_out_of_sight(&mut self, me: Viewer) -> Option<Vec2> {
        let now = me.world.now;
        let is_still_startled = self.startled.is_some_and(|(_, when)| now - when < STARTLED_FOR + REACTION);
        if !is_still_startled {
            let blow =
                me.body.blow.filter(|blow| blow.when == now && blow.by.is_some_and(|by| by != me.actor));
            self.startled = blow.map(|blow| (blow.from, blow.when));
        }
        let (from, when) = self.startled?;
        (now - when >= REACTION).then_some(from)
    }

    fn run_errand(&mut self, me: Viewer) -> Command {
        let Some(errand) = self.errands.current(me, &mut self.dice) else { return Command::default() };
        let is_there = me.cell() == errand.cell || errand.is_in_mid_leap(me);
        let on_the_spot = if is_there { self.carry_out(me, errand) } else { None };
        on_the_spot.unwrap_or_else(|| self.walk(me, errand))
    }

    /// `None` if it has first to get to the middle of the cell.
    fn carry_out(&self, me: Viewer, errand: Errand) -> Option<Command> {
        let world = me.world;
        let is_centred = me.body.distance_to(world.grid.middle(errand.cell)) <= CENTRED_WITHIN;
        let shoot = |mark: Vec3| {
            let is_in_reach = is_centred || marksman::weapon(me).kind() == WeaponKind::Melee;
            is_in_reach.then(|| marksman::shoot(me, mark))
        };
        match errand.purpose {
            Purpose::Arrive => None,
            Purpose::Watch => {
                is_centred.then_some(Command { turn: Turn::of(LOOKS_ROUND_AT), ..Command::default() })
            }
            Purpose::Throw(switch) => {
                let turn = me.body.turn_to(switch.middle());
                let is_in_reach = turn.abs() >= 0.1 || sim::usable(me).is_some();
                is_in_reach.then_some(Command {
                    turn: Turn::of(limited(turn)),
                    operate: turn.abs() < 0.1,
                    ..Command::default()
                })
            }
            Purpose::Break(cell) => shoot(survey::mark_in(&world.grid, cell, None)),
            Purpose::Shoot(id) => {
                let prey = world.actors.get(id.index())?;
                let command = shoot(prey.eye())?;
                Some(Command {
                    fire: command.fire && !prey.is_beyond_harm() && me.body.has_a_shot_at(prey, &world.grid),
                    ..command
                })
            }
            Purpose::Revive(_) => {
                let operate = matches!(sim::usable(me), Some(Usable::Fallen(_)));
                Some(Command { operate, turn: Turn::of(LOOKS_ROUND_AT), ..Command::default() })
            }
            Purpose::Leap(landing) => Some(self.leap(me, errand, landing)),
        }
    }

    /// It gets in line at the back of its cell, so as to take off at a run.
    fn leap(&self, me: Viewer, errand: Errand, landing: Cell) -> Command {
        let ahead = (landing.middle() - errand.cell.middle()).normalize_or_zero();
        let from_the_middle = me.body.spot() - errand.cell.middle();
        let aside = from_the_middle.dot(ahead.perp());
        let speed = me.body.velocity.truncate().dot(ahead);
        let along = from_the_middle.dot(ahead);
        let speed_needed = if along <= 0.0 { 0.0 } else { 1.0 + along * 4.0 };
        let has_a_run_up = along <= -RUN_UP || speed > speed_needed;
        let goes = errand.is_in_mid_leap(me) || (has_a_run_up && aside.abs() <= CENTRED_WITHIN);
        let heading = if goes {
            (ahead - ahead.perp() * aside).normalize_or_zero()
        } else {
            ((-from_the_middle - ahead * RUN_UP * 1.5) * 2.0).clamp_length_max(1.0)
                - me.body.velocity.truncate() * 0.1
        };
        self.legs.command(me, heading, limited(me.body.turn_to(landing.middle())))
    }

    fn walk(&mut self, me: Viewer, errand: Errand) -> Command {
        let walker = Walker { knows_secrets: errand.through_secrets, ..me.walker() };
        let Some(heading) = self.legs.heading(me, &self.errands.grid(me), errand.cell, &walker) else {
            self.errands.abandon();
            return Command::default();
        };
        let legs = self.legs.command(me, heading, limited(me.body.facing.turn_to(Bearing::along(heading))));
        Command { weapon: armoury::to_carry(me).map(|gun| WeaponChoice::Slot(gun.slot)), ..legs }
    }
}
