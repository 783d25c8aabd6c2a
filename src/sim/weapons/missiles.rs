//! Missiles in flight: acid, grenades and decoys.

use glam::Vec3;

use super::aim::Aim;
use super::targets::{self, Struck};
use crate::content::{MissileKind, Name, Ticks};
use crate::sim::damage::{self, Wound};
use crate::sim::{noise, puffs};
use crate::space::{GRAVITY, Ray};
use crate::world::{ActorId, Event, Missile, World};

/// Added to the slope of a missile that falls, when it is thrown by eye.
const LOFT: f32 = 0.22;
const LURES_AT_MOST_EVERY: Ticks = Ticks::of(0.2);
/// It stops this far short of a surface.
const CLEARANCE: f32 = 0.02;
/// A bounce slower than this makes no sound.
const SOFT_BOUNCE: f32 = 1.0;

pub fn launch(world: &mut World, owner: ActorId, name: &Name, damage: i32, mut aim: Aim) {
    let missiles = &world.stage.rules.missiles;
    let Some(kind) = missiles.find(name) else { return };
    let position = world[owner].eye() - Vec3::Z * world[owner].height * 0.1;
    let mut speed = missiles[kind].speed;
    match aim.distance {
        Some(distance) if missiles[kind].falls => {
            // Under a low ceiling it is thrown harder and flatter.
            let landing = world.grid.cell_at(position.truncate() + aim.bearing.ahead() * distance);
            let ceiling = world.grid[landing].ceiling.min(world.grid[world.cell_under(owner)].ceiling);
            let rise = (ceiling - position.z.max(position.z + aim.slope * distance) - 0.1).max(0.1);
            speed = speed.max(distance / (8.0 * rise / GRAVITY).sqrt());
            aim.slope += GRAVITY * distance / (2.0 * speed * speed);
        }
        None if missiles[kind].falls => aim.slope += LOFT,
        _ => {}
    }
    let velocity = aim.direction() * speed;
    world.missiles.push(Missile {
        kind,
        owner,
        damage,
        origin: position.truncate(),
        position,
        previous: position,
        velocity,
        launched: world.now,
    });
}

pub fn advance_missiles(world: &mut World, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    for mut missile in std::mem::take(&mut world.missiles) {
        let kind = &rules.missiles[missile.kind];
        let age = world.now - missile.launched;
        if let Some(lure) = &kind.lure
            && age.0 > 0
            && age.0.is_multiple_of(lure.every.max(LURES_AT_MOST_EVERY).0)
        {
            noise::decoy(world, missile.position.truncate(), lure.loudness);
            events.push(Event::Lure { at: missile.position, sound: lure.sound.clone() });
        }
        if age < kind.fuse && fly(world, &mut missile, kind, events) {
            world.missiles.push(missile);
        } else {
            burst(world, &missile, kind, events);
        }
    }
}

/// Moves a missile for a tick, and says whether it is still whole.
fn fly(world: &mut World, missile: &mut Missile, kind: &MissileKind, events: &mut Vec<Event>) -> bool {
    missile.previous = missile.position;
    // A lift may have risen under it.
    missile.position.z =
        missile.position.z.max(world.grid[world.grid.cell_at(missile.position.truncate())].floor + CLEARANCE);
    if kind.falls {
        missile.velocity.z -= GRAVITY * Ticks::DT;
    }
    let ray = Ray { from: missile.position, to: missile.position + missile.velocity * Ticks::DT };
    let is_harmless = missile.damage == 0 && kind.blast.is_none();
    let can_hit = |id: ActorId| !is_harmless && targets::can_hit(world, missile.owner, id);
    let Some((along, struck)) = targets::first_struck(world, ray, can_hit) else {
        missile.position = ray.to;
        return true;
    };
    let short = CLEARANCE / ray.from.distance(ray.to).max(CLEARANCE);
    missile.position = ray.at((along - short).max(0.0));
    let normal = match struck {
        Struck::Actor(id) => {
            let wound = Wound::plain(Some(missile.owner), missile.origin, missile.position, missile.damage);
            damage::hurt(world, id, wound, events);
            return false;
        }
        Struck::Prop(cell) => {
            damage::hurt_thing(world, cell, missile.damage, Some(missile.owner));
            (missile.position.truncate() - cell.middle()).normalize_or_zero().extend(0.0)
        }
        // It flies on through what it breaks.
        Struck::Glass { pane, .. }
            if !is_harmless && damage::break_glass(world, pane, Some(missile.owner), events) =>
        {
            return true;
        }
        Struck::Glass { normal, .. } | Struck::Surface { normal } => normal,
    };
    rebound(missile, kind, normal, events);
    kind.bounce > 0.0
}

fn rebound(missile: &mut Missile, kind: &MissileKind, normal: Vec3, events: &mut Vec<Event>) {
    let approach = (-missile.velocity.dot(normal)).max(0.0);
    if approach > SOFT_BOUNCE && kind.bounce > 0.0 {
        events.push(Event::Bounce { at: missile.position });
    }
    let skid = missile.velocity + normal * approach;
    missile.velocity = skid * (0.5 + kind.bounce / 2.0) + normal * approach * kind.bounce;
}

fn burst(world: &mut World, missile: &Missile, kind: &MissileKind, events: &mut Vec<Event>) {
    let at = missile.position + Vec3::Z * CLEARANCE;
    if let Some(effect) = &kind.impact {
        puffs::add(world, effect, at, kind.light * 4.0, events);
    }
    if let Some(blast) = &kind.blast {
        damage::blast(world, at, blast, Some(missile.owner), events);
    }
}
