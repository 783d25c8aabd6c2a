//! What leaves a weapon or a creature: pellets that hit at once, or missiles.

use glam::Vec3;
use rand::RngExt;

use super::aim::Aim;
use super::missiles;
use super::targets::{self, Struck};
use crate::content::{Name, Strike};
use crate::sim::damage::{self, Wound};
use crate::sim::puffs;
use crate::world::{ActorId, Dice, Event, World};

/// The effect of a hit shows this far short of it, clear of the surface.
const STANDS_CLEAR: f32 = 0.06;

/// `impact` is the effect of a pellet that hits no body.
pub fn shoot(
    world: &mut World,
    shooter: ActorId,
    strike: &Strike,
    aim: Aim,
    impact: Option<&Name>,
    events: &mut Vec<Event>,
) {
    // The pellets of one shot land as one blow, so that together they stagger.
    let mut wounds: Vec<(ActorId, Wound)> = Vec::new();
    for _ in 0..strike.pellets {
        let aim = scatter(aim, strike.spread.radians(), &mut world.dice);
        if let Some(missile) = strike.missile {
            missiles::launch(world, shooter, missile, strike.damage, aim);
            continue;
        }
        for (id, wound) in fire_pellet(world, shooter, strike, aim, impact, events) {
            match wounds.iter_mut().find(|(wounded, _)| *wounded == id) {
                Some((_, earlier)) => earlier.damage += wound.damage,
                None => wounds.push((id, wound)),
            }
        }
    }
    for (id, wound) in wounds {
        damage::hurt(world, id, wound, events);
    }
}

fn scatter(aim: Aim, spread: f32, dice: &mut Dice) -> Aim {
    let mut stray = || (dice.random::<f32>() - dice.random::<f32>()) * spread;
    let bearing = aim.bearing.turned(stray());
    let slope = aim.slope + stray() * 0.5;
    Aim { bearing, slope, ..aim }
}

/// Gives the wounds that it would deal to bodies. Anything else it hits at once.
fn fire_pellet(
    world: &mut World,
    shooter: ActorId,
    strike: &Strike,
    aim: Aim,
    impact: Option<&Name>,
    events: &mut Vec<Event>,
) -> Vec<(ActorId, Wound)> {
    let ray = aim.ray(world[shooter].eye(), strike.range);
    let by = Some(shooter);
    let mut wounds: Vec<(ActorId, Wound)> = Vec::new();
    while wounds.len() <= strike.knack.pierces as usize {
        let is_untouched = |other: ActorId| wounds.iter().all(|&(wounded, _)| wounded != other);
        let can_hit = |other: ActorId| targets::can_hit(world, shooter, other) && is_untouched(other);
        let Some((along, struck)) = targets::first_struck(world, ray, can_hit) else { break };
        let at = ray.at(along) - aim.direction() * STANDS_CLEAR;
        if let Struck::Actor(id) = struck {
            wounds.push((
                id,
                Wound { by, from: ray.from.truncate(), at, damage: strike.damage, knack: strike.knack },
            ));
            continue;
        }
        let shows = hit_the_scenery(world, ray.at(along), struck, strike.damage, by, events);
        if shows && let Some(effect) = impact {
            puffs::add_for_a_shot(world, effect, at, aim.direction(), events);
        }
        break;
    }
    wounds
}

/// Says whether the weapon's own effect should show there.
fn hit_the_scenery(
    world: &mut World,
    at: Vec3,
    struck: Struck,
    damage: i32,
    by: Option<ActorId>,
    events: &mut Vec<Event>,
) -> bool {
    if damage > 0
        && let Some(bulb) = targets::lamp_struck(world, at, struck)
    {
        return !damage::break_lamp(world, bulb, by, events);
    }
    match struck {
        Struck::Prop(cell) => {
            damage::hurt_thing(world, cell, damage, by);
            true
        }
        Struck::Glass { pane, .. } => !(damage > 0 && damage::break_glass(world, pane, by, events)),
        Struck::Surface { normal } => !(normal.z < 0.0 && world.grid[world.grid.cell_at(at.truncate())].sky),
        Struck::Actor(_) => false,
    }
}
