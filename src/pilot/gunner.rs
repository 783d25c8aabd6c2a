//! How the bot fights.

use glam::Vec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::bot::{AIM_ERROR, REACTION};
use crate::content::{Cell, Ticks, Weapon, WeaponKind, WeaponSlot};
use crate::space::TileKind;
use crate::world::{ActorId, Dice, World};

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
    pub fn engage(&mut self, world: &World, dice: &mut Dice) -> Option<Stance> {
        let foe = self.choose_foe(world)?;
        let (player, spot) = (&world[ActorId::PLAYER], world[foe].spot());
        if self.sidestep == 0.0 || world.now.0.is_multiple_of(WAVERS_EVERY.0) {
            self.error = dice.random_range(-AIM_ERROR..=AIM_ERROR);
            self.sidestep = if dice.random_bool(0.25) { -self.sidestep } else { self.sidestep }.signum();
        }
        let (distance, toward) = (player.distance_to(spot), (spot - player.spot()).normalize_or_zero());
        let best = best_weapon(world, distance);
        let advance = match distance {
            _ if distance > best.range => 1.0,
            _ if distance < BACKS_AWAY_WITHIN && best.kind() == WeaponKind::Gun => -0.8,
            _ => 0.0,
        };
        let is_safe = |step: &Vec2| {
            let to = player.spot() + step.normalize_or_zero() * 0.7;
            let tile = &world.grid[Cell::at(to)];
            tile.kind == TileKind::Floor
                && !tile.hurts
                && world.grid.is_straight_run(player.spot(), to, &world.player_walker())
        };
        let sidestep = toward.perp() * self.sidestep * 0.4;
        let footwork =
            [toward * advance + sidestep, toward * advance].into_iter().find(is_safe).unwrap_or_default();
        if best.kind() == WeaponKind::Melee
            && distance > best.range
            && (distance > BACKS_AWAY_WITHIN || footwork == Vec2::ZERO)
        {
            return None;
        }
        let turn = player.turn_to(spot) + self.error;
        Some(Stance {
            turn,
            distance,
            footwork,
            fire: turn.abs() <= ON_TARGET
                && distance <= world.weapon().range + world[foe].radius
                && world.weapon().kind() != WeaponKind::Launcher,
            weapon: (best.slot != world.weapon().slot).then_some(best.slot),
        })
    }

    fn choose_foe(&mut self, world: &World) -> Option<ActorId> {
        let (player, now) = (&world[ActorId::PLAYER], world.now);
        let since = |id: ActorId| {
            self.in_view.iter().find(|(known, _)| *known == id).map_or(now, |&(_, since)| since)
        };
        self.in_view = (world.living())
            .filter(|&(id, actor)| {
                player.distance_to(actor.spot()) <= ENGAGES_WITHIN
                    && world.is_hostile(id)
                    && world.is_in_view(id)
            })
            .map(|(id, _)| (id, since(id)))
            .collect();
        let noticed = self.in_view.iter().filter(|&&(_, since)| now - since >= REACTION).map(|&(id, _)| id);
        let foe = noticed.min_by(|&a, &b| {
            player.distance_to(world[a].spot()).total_cmp(&player.distance_to(world[b].spot()))
        });
        let is_telling = |id: ActorId| world[id].blow.is_some_and(|blow| blow.when == now);
        if foe.is_none_or(is_telling) || now - self.last_progress > LOSES_HEART_AFTER + LOSES_HEART_AFTER {
            self.last_progress = now;
        }
        foe.filter(|_| now - self.last_progress <= LOSES_HEART_AFTER)
    }
}

/// The loaded weapon that would do most harm in a second at this distance. It leaves launchers alone.
fn best_weapon(world: &World, distance: f32) -> &Weapon {
    let worth = |weapon: &Weapon| {
        let hits = (0.45 / (distance * weapon.spread.radians() + 0.01)).min(1.0);
        let in_hand = if weapon.slot == world.weapon().slot { 1.5 } else { 1.0 };
        let rate =
            weapon.damage as f32 * weapon.pellets as f32 * hits / weapon.cooldown.seconds().max(Ticks::DT);
        if weapon.kind() == WeaponKind::Gun && distance <= weapon.range { rate * in_hand } else { 0.0 }
    };
    (world.player.weapons.iter())
        .map(|&id| &world.stage.rules.weapons[id])
        .filter(|weapon| weapon.kind() != WeaponKind::Launcher && world.player.can_fire(weapon))
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
        .unwrap_or(world.weapon())
}
