//! Shooting at a mark that is no threat: a barrel, a pane, or a creature that must die for a door to open.

use glam::Vec3;

use super::limits::limited;
use crate::content::{Weapon, WeaponKind};
use crate::world::{Command, Throttle, Tilt, Turn, Viewer, WeaponChoice};

const ON_TARGET: f32 = 1_f32.to_radians();

pub fn shoot(me: Viewer, mark: Vec3) -> Command {
    let distance = me.body.distance_to(mark.truncate());
    let turn = me.body.turn_to(mark.truncate());
    let tilt = (mark.z - me.body.eye().z) / distance.max(0.1) - me.player.look;
    let slot = weapon(me).slot;
    let is_in_hand = me.weapon().slot == slot;
    Command {
        turn: Turn::of(limited(turn)),
        look: Tilt::of(limited(tilt)),
        forward: Throttle::of(f32::from(
            distance > weapon(me).range * 0.9 && weapon(me).kind() == WeaponKind::Melee,
        )),
        fire: is_in_hand
            && turn.abs() <= ON_TARGET
            && (tilt.abs() <= ON_TARGET * 2.0 || is_looking_its_steepest(me)),
        weapon: (!is_in_hand).then_some(WeaponChoice::Slot(slot)),
        ..Command::default()
    }
}

fn is_looking_its_steepest(me: Viewer) -> bool {
    me.player.look.abs() >= crate::world::STEEPEST_LOOK
}

/// The loaded one that reaches furthest.
pub fn weapon(me: Viewer<'_>) -> &Weapon {
    let held = me.weapons().map(|(_, weapon)| weapon);
    let usable = held.filter(|weapon| weapon.kind() != WeaponKind::Launcher && me.player.can_fire(weapon));
    usable.max_by(|a, b| a.range.total_cmp(&b.range)).unwrap_or(me.weapon())
}
