//! Firing: instant hits, and launching missiles.

use glam::Vec3;
use rand::RngExt;

use super::combat::{self, Wound};
use crate::content::{Bearing, Cell, Name, Strike};
use crate::space::{Ray, Walk};
use crate::world::{ActorId, Event, GRAVITY, Missile, World};

/// A shot bends up or down by up to this slope to meet a body that it is lined up on.
const AIM_HELP: f32 = 0.45;
/// Added to the slope of a missile that falls, when it is thrown by eye.
const LOFT: f32 = 0.22;
/// Shots count a body as this much wider than it is, to match the spread of its sprite.
const GRAZE: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Aim {
    pub bearing: Bearing,
    pub slope: f32,
    /// How far off the mark is, if that is known.
    pub distance: Option<f32>,
}

impl Aim {
    pub fn along(run: Vec3) -> Self {
        let distance = run.truncate().length().max(0.01);
        Self { bearing: Bearing::along(run.truncate()), slope: run.z / distance, distance: Some(distance) }
    }

    fn direction(&self) -> Vec3 {
        self.bearing.ahead().extend(self.slope)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Struck {
    Actor(ActorId),
    Prop(Cell),
    Surface { normal: Vec3 },
}

/// The first thing along `ray`, and how far along it is. Only bodies that `can_hit` stop it.
pub fn first_struck(world: &World, ray: Ray, can_hit: impl Fn(ActorId) -> bool) -> Option<(f32, Struck)> {
    let mut first = world.grid.trace(ray).map(|hit| (hit.along, Struck::Surface { normal: hit.normal }));
    let mut walk = Walk::new(ray.from.truncate(), (ray.to - ray.from).truncate());
    loop {
        let stretch = walk.advance();
        if stretch.enters > first.map_or(1.0, |(along, _)| along) {
            return first;
        }
        let (cell, tile) = (stretch.cell, &world.grid[stretch.cell]);
        let prop = tile
            .prop
            .and_then(|prop| ray.meets_cylinder(cell.middle().extend(tile.floor), prop.radius, prop.height));
        let bodies = (world.crowd.around(cell.middle(), 1.0))
            .filter(|&id| world[id].is_alive() && can_hit(id))
            .filter_map(|id| {
                let body = &world[id];
                Some((ray.meets_cylinder(body.feet, body.radius + GRAZE, body.height)?, Struck::Actor(id)))
            });
        first = (first.into_iter().chain(prop.map(|along| (along, Struck::Prop(cell)))).chain(bodies))
            .min_by(|a, b| a.0.total_cmp(&b.0));
    }
}

/// Creatures shoot past their own kind. The player has no such luck.
pub fn can_hit(world: &World, shooter: ActorId, other: ActorId) -> bool {
    other != shooter && (shooter == ActorId::PLAYER || world.faction(other) != world.faction(shooter))
}

/// The player's aim, bent up or down to the nearest body or barrel in line if it would miss.
pub fn players_aim(world: &World, range: f32) -> Aim {
    let (id, player) = (ActorId::PLAYER, &world[ActorId::PLAYER]);
    let free = Aim { bearing: player.facing, slope: world.player.look, distance: None };
    let (eye, ahead) = (player.eye(), player.facing.ahead());
    let struck = |aim: &Aim| {
        let ray = Ray { from: eye, to: eye + aim.direction() * range };
        first_struck(world, ray, |other| other != id).map(|(_, struck)| struck)
    };
    if matches!(struck(&free), Some(Struck::Actor(_) | Struck::Prop(_))) {
        return free;
    }
    let bodies = world
        .living()
        .skip(1)
        .flat_map(|(id, body)| [body.chest(), body.eye()].map(|mark| (Struck::Actor(id), mark, body.radius)));
    let barrels = world.things.iter().filter(|thing| thing.health.is_some()).filter_map(|thing| {
        let tile = &world.grid[thing.cell];
        let prop = tile.prop?;
        Some((
            Struck::Prop(thing.cell),
            thing.cell.middle().extend(tile.floor + prop.height * 0.7),
            prop.radius,
        ))
    });
    (bodies.chain(barrels))
        .filter_map(|(what, mark, radius)| {
            let run = (mark - eye).truncate();
            let distance = run.dot(ahead);
            let aim = Aim { slope: (mark.z - eye.z) / distance, ..free };
            let help = AIM_HELP + 0.6 / distance;
            let is_in_line = distance > 0.0
                && run.perp_dot(ahead).abs() <= radius + GRAZE
                && (aim.slope - free.slope).abs() <= help;
            (is_in_line && struck(&aim) == Some(what)).then_some((distance, aim))
        })
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(free, |(_, aim)| aim)
}

/// Whom a shot of the player's would hit just now.
pub fn aimed_at(world: &World) -> Option<ActorId> {
    let (eye, range) = (world[ActorId::PLAYER].eye(), world.weapon().range);
    let ray = Ray { from: eye, to: eye + players_aim(world, range).direction() * range };
    match first_struck(world, ray, |id| id != ActorId::PLAYER)? {
        (_, Struck::Actor(id)) => Some(id),
        _ => None,
    }
}

pub fn fire(
    world: &mut World,
    shooter: ActorId,
    strike: &Strike,
    aim: Aim,
    impact: Option<&Name>,
    events: &mut Vec<Event>,
) {
    let eye = world[shooter].eye();
    // The pellets of one shot land as one blow, so that together they stagger.
    let mut wounds: Vec<(ActorId, Wound)> = Vec::new();
    for _ in 0..strike.pellets {
        let mut scatter =
            || (world.dice.random::<f32>() - world.dice.random::<f32>()) * strike.spread.radians();
        let aim = Aim { bearing: aim.bearing.turned(scatter()), slope: aim.slope + scatter() * 0.5, ..aim };
        if let Some(missile) = strike.missile {
            launch(world, shooter, missile, strike.damage, aim);
            continue;
        }
        let ray = Ray { from: eye, to: eye + aim.direction() * strike.range };
        let Some((along, struck)) = first_struck(world, ray, |other| can_hit(world, shooter, other)) else {
            continue;
        };
        let at = ray.at(along) - aim.direction() * 0.06;
        if let Struck::Actor(id) = struck {
            match wounds.iter_mut().find(|(wounded, _)| *wounded == id) {
                Some((_, hit)) => hit.damage += strike.damage,
                None => wounds
                    .push((id, Wound { by: Some(shooter), from: eye.truncate(), at, damage: strike.damage })),
            }
            continue;
        }
        if let Struck::Prop(cell) = struck {
            combat::hurt_thing(world, cell, strike.damage, Some(shooter));
        }
        let is_into_sky =
            struck == Struck::Surface { normal: -Vec3::Z } && world.grid[Cell::at(at.truncate())].sky;
        if let Some(effect) = impact.filter(|_| !is_into_sky) {
            combat::puff(world, effect, at, 0.0, events);
        }
    }
    for (id, hit) in wounds {
        combat::hurt(world, id, hit, events);
    }
}

fn launch(world: &mut World, owner: ActorId, name: &Name, damage: i32, mut aim: Aim) {
    let missiles = &world.stage.rules.missiles;
    let Some(kind) = missiles.find(name) else { return };
    let position = world[owner].eye() - Vec3::Z * world[owner].height * 0.1;
    let mut speed = missiles[kind].speed;
    match aim.distance {
        Some(distance) if missiles[kind].falls => {
            // Under a low ceiling it is thrown harder and flatter.
            let landing = Cell::at(position.truncate() + aim.bearing.ahead() * distance);
            let ceiling = world.grid[landing].ceiling.min(world.grid[world[owner].cell()].ceiling);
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
        position,
        previous: position,
        velocity,
        launched: world.now,
    });
}
