//! Missiles in flight: acid, grenades and decoys.

use glam::Vec3;

use super::combat::{self, Wound};
use super::noise;
use super::shots::{self, Struck};
use crate::content::{Cell, MissileKind, Ticks};
use crate::space::Ray;
use crate::world::{Event, GRAVITY, Missile, World};

/// It stops this far short of a surface.
const CLEARANCE: f32 = 0.02;
/// A bounce slower than this makes no sound.
const SOFT_BOUNCE: f32 = 1.0;

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    let rules = world.stage.rules.clone();
    let mut missiles = std::mem::take(&mut world.missiles);
    missiles.retain_mut(|missile| {
        let kind = &rules.missiles[missile.kind];
        let age = world.now - missile.launched;
        if let Some(lure) = &kind.lure
            && age.0 > 0
            && age.0.is_multiple_of(lure.every.0.max(Ticks::of(0.2).0))
        {
            noise::racket(world, missile.position.truncate(), lure.loudness, None);
            events.push(Event::Lure { at: missile.position, sound: lure.sound.clone() });
        }
        let flies_on = age < kind.fuse && fly(world, missile, kind, events);
        if !flies_on {
            burst(world, missile, kind, events);
        }
        flies_on
    });
    world.missiles = missiles;
}

/// Moves a missile for a tick, and says whether it is still whole.
fn fly(world: &mut World, missile: &mut Missile, kind: &MissileKind, events: &mut Vec<Event>) -> bool {
    missile.previous = missile.position;
    // A lift may have risen under it.
    missile.position.z =
        missile.position.z.max(world.grid[Cell::at(missile.position.truncate())].floor + CLEARANCE);
    if kind.falls {
        missile.velocity.z -= GRAVITY * Ticks::DT;
    }
    let ray = Ray { from: missile.position, to: missile.position + missile.velocity * Ticks::DT };
    let is_harmless = missile.damage == 0 && kind.blast.is_none();
    let Some((along, struck)) =
        shots::first_struck(world, ray, |id| !is_harmless && shots::can_hit(world, missile.owner, id))
    else {
        missile.position = ray.to;
        return true;
    };
    let short = CLEARANCE / ray.from.distance(ray.to).max(CLEARANCE);
    missile.position = ray.at((along - short).max(0.0));
    let normal = match struck {
        Struck::Actor(id) => {
            let from = world[missile.owner].spot();
            combat::hurt(
                world,
                id,
                Wound { by: Some(missile.owner), from, at: missile.position, damage: missile.damage },
                events,
            );
            return false;
        }
        Struck::Prop(cell) => {
            combat::hurt_thing(world, cell, missile.damage, Some(missile.owner));
            (missile.position.truncate() - cell.middle()).normalize_or_zero().extend(0.0)
        }
        Struck::Surface { normal } => normal,
    };
    let approach = (-missile.velocity.dot(normal)).max(0.0);
    if approach > SOFT_BOUNCE && kind.bounce > 0.0 {
        events.push(Event::Bounce { at: missile.position });
    }
    let skid = missile.velocity + normal * approach;
    missile.velocity = skid * (0.5 + kind.bounce / 2.0) + normal * approach * kind.bounce;
    kind.bounce > 0.0
}

fn burst(world: &mut World, missile: &Missile, kind: &MissileKind, events: &mut Vec<Event>) {
    let at = missile.position + Vec3::Z * CLEARANCE;
    if let Some(effect) = &kind.impact {
        combat::puff(world, effect, at, kind.light * 4.0, events);
    }
    if let Some(blast) = &kind.blast {
        combat::blast(world, at, blast, Some(missile.owner), events);
    }
}
