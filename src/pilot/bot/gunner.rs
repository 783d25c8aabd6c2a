//! How the bot fights.

use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::limits::{AIM_ERROR, REACTION};
use crate::content::{Ticks, Weapon, WeaponKind, WeaponSlot};
use crate::world::{ActorId, Dice, Viewer};

const ENGAGES_WITHIN: f32 = 12.0;
const BACKS_AWAY_WITHIN: f32 = 3.5;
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
    pub fn engage(&mut self, me: Viewer, dice: &mut Dice) -> Option<Stance> {
        let foe = &me.world[self.choose_foe(me)?];
        self.waver(me.world.now, dice);
        let distance = me.body.distance_to(foe.spot());
        let best = best_weapon(me, distance);
        let footwork = self.footwork(me, foe.spot(), best);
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
    fn waver(&mut self, now: Ticks, dice: &mut Dice) {
        if self.sidestep == 0.0 || now.0.is_multiple_of(WAVERS_EVERY.0) {
            self.error = dice.random_range(-AIM_ERROR..=AIM_ERROR);
            let side = if dice.random_bool(0.25) { -self.sidestep } else { self.sidestep };
            self.sidestep = side.signum();
        }
    }

    /// Into range, or back from a foe who is close, and to one side if there is room.
    fn footwork(&self, me: Viewer, foe: Vec2, weapon: &Weapon) -> Vec2 {
        let here = me.body.spot();
        let grid = &me.world.grid;
        let toward = (foe - here).normalize_or_zero();
        let advance = match here.distance(foe) {
            distance if distance > weapon.range => toward,
            distance if distance < BACKS_AWAY_WITHIN && weapon.kind() == WeaponKind::Gun => toward * -0.8,
            _ => Vec2::ZERO,
        };
        let sidestep = toward.perp() * self.sidestep * 0.4;
        let is_safe = |step: &Vec2| {
            let to = here + step.normalize_or_zero() * 0.7;
            grid[grid.cell_at(to)].is_safe_floor() && grid.is_straight_run(here, to, &me.walker())
        };
        [advance + sidestep, advance].into_iter().find(is_safe).unwrap_or_default()
    }

    fn choose_foe(&mut self, me: Viewer) -> Option<ActorId> {
        let world = me.world;
        let now = world.now;
        let distance = |id: ActorId| me.body.distance_to(world[id].spot());
        let since = |id: ActorId| {
            self.in_view.iter().find(|(known, _)| *known == id).map_or(now, |&(_, since)| since)
        };
        let is_a_foe_in_view = |&id: &ActorId| {
            distance(id) <= ENGAGES_WITHIN
                && world.is_hostile(id)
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
