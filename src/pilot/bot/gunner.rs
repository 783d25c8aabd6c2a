//! How the bot fights.

use std::collections::BTreeSet;

use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::limits::{AIM_ERROR, REACTION};
use crate::content::{Ticks, Weapon, WeaponKind, WeaponSlot};
use crate::space::Grid;
use crate::world::{ActorId, Dice, Viewer};

const ENGAGES_WITHIN: f32 = 12.0;
const BACKS_AWAY_WITHIN: f32 = 3.5;
const CIRCLES_AT: f32 = 5.0;
/// It fires when it believes that it is this near to being on target.
const ON_TARGET: f32 = 2_f32.to_radians();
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
    pub distance: f32,
    pub footwork: Vec2,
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
        let best = best_weapon(me, distance);
        let footwork = if is_a_boss {
            self.circle(me, grid, foe.spot(), best)
        } else {
            self.footwork(me, grid, foe.spot(), best)
        };
        let is_out_of_reach = best.kind() == WeaponKind::Melee && distance > best.range;
        if is_out_of_reach && (distance > BACKS_AWAY_WITHIN || footwork == Vec2::ZERO) {
            return None;
        }
        let turn = me.body.turn_to(foe.spot()) + self.error;
        let in_hand = me.weapon();
        let can_hit = distance <= in_hand.range + foe.radius && in_hand.kind() != WeaponKind::Launcher;
        Some(Stance {
            turn,
            distance,
            footwork,
            fire: can_hit && turn.abs() <= ON_TARGET,
            weapon: (best.slot != in_hand.slot).then_some(best.slot),
        })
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
                && me.sees(id)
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

/// The loaded weapon that would do most harm in a second at this distance. It leaves launchers alone.
fn best_weapon(me: Viewer<'_>, distance: f32) -> &Weapon {
    let worth = |weapon: &Weapon| {
        let hits = (0.45 / (distance * weapon.spread.radians() + 0.01)).min(1.0);
        let in_hand = if weapon.slot == me.weapon().slot { 1.5 } else { 1.0 };
        let rate =
            weapon.damage as f32 * weapon.pellets as f32 * hits / weapon.cooldown.seconds().max(Ticks::DT);
        if weapon.kind() == WeaponKind::Gun && distance <= weapon.range { rate * in_hand } else { 0.0 }
    };
    let held = me.weapons().map(|(_, weapon)| weapon);
    let usable = held.filter(|weapon| weapon.kind() != WeaponKind::Launcher && me.player.can_fire(weapon));
    usable.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(me.weapon())
}
