//! The line that a shot leaves along, and the help that a player gets with it.

use glam::Vec3;

use super::targets::{self, GRAZE, Struck};
use crate::content::Bearing;
use crate::space::Ray;
use crate::world::{ActorId, Viewer, World};

/// A shot bends up or down by up to this slope to meet an enemy that it is lined up on.
const AIM_HELP: f32 = 0.45;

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

    /// A length of one along it is one cell across the map.
    pub fn direction(self) -> Vec3 {
        self.bearing.ahead().extend(self.slope)
    }

    pub fn ray(self, from: Vec3, range: f32) -> Ray {
        Ray { from, to: from + self.direction() * range }
    }
}

/// A point that aim help may bend a shot toward.
struct Mark {
    of: ActorId,
    at: Vec3,
    radius: f32,
}

/// A player's aim, bent up or down to the nearest enemy in line if it would miss.
pub fn players_aim(shooter: Viewer) -> Aim {
    let free = Aim { bearing: shooter.body.facing, slope: shooter.player.look, distance: None };
    if matches!(struck_by(shooter, free), Some(Struck::Actor(_) | Struck::Prop(_))) {
        return free;
    }
    let eye = shooter.body.eye();
    let ahead = free.bearing.ahead();
    let bend_to = |mark: Mark| {
        let run = (mark.at - eye).truncate();
        let distance = run.dot(ahead);
        let aim = Aim { slope: (mark.at.z - eye.z) / distance, ..free };
        let is_in_line = distance > 0.0
            && run.perp_dot(ahead).abs() <= mark.radius + GRAZE
            && (aim.slope - free.slope).abs() <= AIM_HELP + 0.6 / distance;
        (is_in_line && struck_by(shooter, aim) == Some(Struck::Actor(mark.of))).then_some((distance, aim))
    };
    let nearest = marks(shooter.world).filter_map(bend_to).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(free, |(_, aim)| aim)
}

/// Whom a player's shot would hit just now.
pub fn aimed_at(shooter: Viewer) -> Option<ActorId> {
    match struck_by(shooter, players_aim(shooter))? {
        Struck::Actor(id) => Some(id),
        _ => None,
    }
}

fn struck_by(shooter: Viewer, aim: Aim) -> Option<Struck> {
    let ray = aim.ray(shooter.body.eye(), shooter.weapon().range);
    let can_hit = |other: ActorId| targets::can_hit(shooter.world, shooter.actor, other);
    targets::first_struck(shooter.world, ray, can_hit).map(|(_, struck)| struck)
}

/// Only enemies: a shot that would pass over a barrel or a friend is left to.
fn marks(world: &World) -> impl Iterator<Item = Mark> {
    let enemies = world.creatures().filter(|&(id, _)| world.is_hostile(id));
    enemies
        .flat_map(|(id, body)| [body.chest(), body.eye()].map(|at| Mark { of: id, at, radius: body.radius }))
}
