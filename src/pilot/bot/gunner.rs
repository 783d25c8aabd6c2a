//! How the bot fights.

use std::collections::BTreeSet;

use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::armoury::{self, Foes};
use super::limits::{AIM_ERROR, REACTION};
use crate::content::{Ticks, Weapon, WeaponKind, WeaponSlot};
use crate::space::Grid;
use crate::world::{Actor, ActorId, Dice, Viewer};

const ENGAGES_WITHIN: f32 = 12.0;
const BACKS_AWAY_WITHIN: f32 = 3.5;
const CIRCLES_AT: f32 = 5.0;
/// It fires when it believes that it is this near to being on target.
const ON_TARGET: f32 = 2_f32.to_radians();
const LOOKS_AT_SLOPES_OVER: f32 = 1.0;
const WAVERS_EVERY: Ticks = Ticks::of(0.4);
/// After this long without hurting its foe it stops trying, for as long again.
const LOSES_HEART_AFTER: Ticks = Ticks::of(8.0);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Gunner {
    /// Each enemy in view, and when it came into view.
    in_view: Vec<(ActorId, Ticks)>,
    error: f32,
    sidestep: f32,
    last_progress: Ticks,
}

pub struct Stance {
    pub turn: f32,
    pub tilt: f32,
    pub distance: f32,
    pub footwork: Vec2,
    pub is_sneaking: bool,
    pub fire: bool,
    pub weapon: Option<WeaponSlot>,
}

impl Gunner {
    pub fn engage(
        &mut self,
        me: Viewer,
        grid: &Grid,
        spared: &BTreeSet<ActorId>,
        dice: &mut Dice,
    ) -> Option<Stance> {
        let id = self.choose_foe(me, spared)?;
        let foe = &me.world[id];
        let is_a_boss = me.world.species(id).is_a_boss();
        self.waver(me.world.now, is_a_boss, dice);
        let distance = me.body.distance_to(foe.spot());
        let in_view: Vec<ActorId> = self.in_view.iter().map(|&(id, _)| id).collect();
        let foes = Foes { target: id, in_view: &in_view };
        let for_a_takedown = armoury::for_a_takedown(me, &foes);
        let is_sneaking = for_a_takedown.is_some();
        let best = for_a_takedown.unwrap_or_else(|| armoury::for_a_fight(me, &foes));
        let footwork = if is_sneaking {
            Some(advance(me, foe.spot(), best, 0.0))
                .filter(|&step| is_safe(me, grid, step))
                .unwrap_or_default()
        } else if is_a_boss {
            self.circle(me, grid, foe.spot(), best)
        } else {
            self.footwork(me, grid, foe.spot(), best)
        };
        let is_out_of_reach = best.kind() == WeaponKind::Melee && distance > best.range;
        let is_too_far_to_go = distance > BACKS_AWAY_WITHIN && !is_sneaking;
        if is_out_of_reach && (is_too_far_to_go || footwork == Vec2::ZERO) {
            return None;
        }
        let turn = me.body.turn_to(foe.spot()) + self.error;
        let in_hand = me.weapon();
        let needs_the_best = is_sneaking || in_hand.kind() == WeaponKind::Launcher;
        let can_hit =
            distance <= in_hand.range + foe.radius && (best.slot == in_hand.slot || !needs_the_best);
        Some(Stance {
            turn,
            tilt: slope_to_look_at(me, foe) - me.player.look,
            distance,
            footwork,
            is_sneaking,
            fire: can_hit && turn.abs() <= ON_TARGET,
            weapon: (best.slot != in_hand.slot).then_some(best.slot),
        })
    }

    pub fn has_a_foe_in_view(&self) -> bool {
        !self.in_view.is_empty()
    }

    /// Now and then its aim goes out by another amount, and it may step the other way.
    fn waver(&mut self, now: Ticks, is_circling: bool, dice: &mut Dice) {
        if self.sidestep == 0.0 || now.0.is_multiple_of(WAVERS_EVERY.0) {
            self.error = dice.random_range(-AIM_ERROR..=AIM_ERROR);
            let side = if dice.random_bool(0.25) && !is_circling { -self.sidestep } else { self.sidestep };
            self.sidestep = side.signum();
        }
    }

    /// Into range, or back from a foe who is close, and to one side if there is room.
    fn footwork(&self, me: Viewer, grid: &Grid, foe: Vec2, weapon: &Weapon) -> Vec2 {
        let toward = (foe - me.body.spot()).normalize_or_zero();
        let advance = advance(me, foe, weapon, BACKS_AWAY_WITHIN);
        let sidestep = toward.perp() * self.sidestep * 0.4;
        [advance + sidestep, advance].into_iter().find(|&step| is_safe(me, grid, step)).unwrap_or_default()
    }

    /// Round a boss it runs flat out, and turns back only at a wall.
    fn circle(&mut self, me: Viewer, grid: &Grid, boss: Vec2, weapon: &Weapon) -> Vec2 {
        let across = (boss - me.body.spot()).normalize_or_zero().perp();
        let advance = advance(me, boss, weapon, CIRCLES_AT);
        let steps = [(1.0, advance), (1.0, Vec2::ZERO), (-1.0, advance), (-1.0, Vec2::ZERO)];
        let with_step = |(way, advance): (f32, Vec2)| (way, advance + across * self.sidestep * way);
        let Some((way, step)) = steps.into_iter().map(with_step).find(|&(_, step)| is_safe(me, grid, step))
        else {
            return self.footwork(me, grid, boss, weapon);
        };
        self.sidestep *= way;
        step
    }

    fn choose_foe(&mut self, me: Viewer, spared: &BTreeSet<ActorId>) -> Option<ActorId> {
        let world = me.world;
        let now = world.now;
        let distance = |id: ActorId| me.body.distance_to(world[id].spot());
        let since = |id: ActorId| {
            self.in_view.iter().find(|(known, _)| *known == id).map_or(now, |&(_, since)| since)
        };
        let is_a_foe_in_view = |&id: &ActorId| {
            distance(id) <= ENGAGES_WITHIN
                && world.is_hostile(id)
                && !spared.contains(&id)
                && !world[id].is_beyond_harm()
                && me.makes_out(id)
                && me.body.has_a_shot_at(&world[id], &world.grid)
        };
        self.in_view =
            world.creatures().map(|(id, _)| id).filter(is_a_foe_in_view).map(|id| (id, since(id))).collect();
        let noticed = self.in_view.iter().filter(|&&(_, since)| now - since >= REACTION).map(|&(id, _)| id);
        let foe = noticed.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let is_being_hit = |id: ActorId| world[id].blow.is_some_and(|blow| blow.when == now);
        let takes_heart_again = now - self.last_progress > LOSES_HEART_AFTER + LOSES_HEART_AFTER;
        if foe.is_none_or(is_being_hit) || takes_heart_again {
            self.last_progress = now;
        }
        if now - self.last_progress > LOSES_HEART_AFTER { None } else { foe }
    }
}

/// Level, unless the foe is too far above or below for a shot to bend to it.
fn slope_to_look_at(me: Viewer, foe: &Actor) -> f32 {
    let slope = (foe.chest().z - me.body.eye().z) / me.body.distance_to(foe.spot()).max(0.1);
    if slope.abs() > LOOKS_AT_SLOPES_OVER { slope } else { 0.0 }
}

fn advance(me: Viewer, foe: Vec2, weapon: &Weapon, backs_away_within: f32) -> Vec2 {
    let toward = (foe - me.body.spot()).normalize_or_zero();
    match me.body.distance_to(foe) {
        distance if distance > weapon.range => toward,
        distance if distance < backs_away_within && weapon.kind() == WeaponKind::Gun => toward * -0.8,
        _ => Vec2::ZERO,
    }
}

fn is_safe(me: Viewer, grid: &Grid, step: Vec2) -> bool {
    let here = me.body.spot();
    let to = here + step.normalize_or_zero() * 0.7;
    let cell = grid.cell_at(to);
    let is_shunned = grid[cell].prop.is_some() && me.world.grid[cell].prop.is_none();
    grid[cell].is_safe_floor() && !is_shunned && grid.is_straight_run(here, to, &me.walker())
}
