//! What leaves a weapon or a creature: pellets that hit at once, or missiles.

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
        } else if let Some((id, wound)) = fire_pellet(world, shooter, strike, aim, impact, events) {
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

/// Gives the wound that it would deal to a body. Anything else it hits at once.
fn fire_pellet(
    world: &mut World,
    shooter: ActorId,
    strike: &Strike,
    aim: Aim,
    impact: Option<&Name>,
    events: &mut Vec<Event>,
) -> Option<(ActorId, Wound)> {
    let ray = aim.ray(world[shooter].eye(), strike.range);
    let (along, struck) = targets::first_struck(world, ray, |other| targets::can_hit(world, shooter, other))?;
    let at = ray.at(along) - aim.direction() * STANDS_CLEAR;
    let by = Some(shooter);
    match struck {
        Struck::Actor(id) => {
            return Some((id, Wound { by, from: ray.from.truncate(), at, damage: strike.damage }));
        }
        Struck::Prop(cell) => damage::hurt_thing(world, cell, strike.damage, by),
        Struck::Glass { pane, .. } if strike.damage > 0 && damage::break_glass(world, pane, by, events) => {
            return None;
        }
        Struck::Surface { normal } if normal.z < 0.0 && world.grid[world.grid.cell_at(at.truncate())].sky => {
            return None;
        }
        Struck::Glass { .. } | Struck::Surface { .. } => {}
    }
    if let Some(effect) = impact {
        puffs::add(world, effect, at, 0.0, events);
    }
    None
}
