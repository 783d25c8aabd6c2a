//! The line that a shot leaves along, and the help that a player gets with it.

use glam::Vec3;

use super::targets::{self, GRAZE, Struck};
use crate::content::Bearing;
use crate::space::{Bulb, Ray, RayWalk, Stretch};
use crate::world::{ActorId, Viewer, World};

/// A shot bends up or down by up to this slope to meet an enemy that it is lined up on.
const AIM_HELP: f32 = 0.45;
/// A ceiling lamp is a sliver from across a room, so one who looks up at it gets this much.
const LAMP_HELP: f32 = 0.035;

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
    if is_on_a_mark(shooter, free) {
        return free;
    }
    if let Some(aim) = bent_to_a_lamp(shooter, free) {
        return aim;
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

/// To the middle of the ceiling lamp that it most nearly points at.
fn bent_to_a_lamp(shooter: Viewer, free: Aim) -> Option<Aim> {
    if free.slope <= LAMP_HELP {
        return None;
    }
    let Viewer { world, body, .. } = shooter;
    let mut walk = RayWalk::new(&world.grid, body.spot(), free.bearing.ahead());
    let is_open =
        |stretch: &Stretch| stretch.leaves < shooter.weapon().range && !world.grid[stretch.next].is_wall();
    let cells = std::iter::successors(Some(walk.advance()), |last| is_open(last).then(|| walk.advance()));
    let aim_at_its_lamp = |stretch: Stretch| {
        let distance = f32::midpoint(stretch.enters, stretch.leaves);
        let aim = Aim { slope: (world.grid[stretch.cell].ceiling - body.eye().z) / distance, ..free };
        world.has_whole_lamp(Bulb::Ceiling(stretch.cell)).then_some(aim)
    };
    let bend = |aim: &Aim| (aim.slope - free.slope).abs();
    let in_line = cells.filter_map(aim_at_its_lamp);
    let near = in_line.filter(|aim| bend(aim) <= LAMP_HELP && is_on_a_mark(shooter, *aim));
    near.min_by(|a, b| bend(a).total_cmp(&bend(b)))
}

/// Whom a player's shot would hit just now.
pub fn aimed_at(shooter: Viewer) -> Option<ActorId> {
    match struck_by(shooter, players_aim(shooter))? {
        Struck::Actor(id) => Some(id),
        _ => None,
    }
}

/// Where the line of sight ends, with no help.
pub fn spot_in_the_sights(looker: Viewer, reach: f32) -> Vec3 {
    let aim = Aim { bearing: looker.body.facing, slope: looker.player.look, distance: None };
    let ray = aim.ray(looker.body.eye(), reach);
    let met = targets::first_struck(looker.world, ray, |other| !looker.world[other].is_player());
    ray.at(met.map_or(1.0, |(along, _)| along))
}

/// A body, a prop or a lamp.
fn is_on_a_mark(shooter: Viewer, aim: Aim) -> bool {
    first_in_line(shooter, aim).is_some_and(|(at, struck)| {
        matches!(struck, Struck::Actor(_) | Struck::Prop(_))
            || targets::lamp_struck(shooter.world, at, struck).is_some()
    })
}

fn struck_by(shooter: Viewer, aim: Aim) -> Option<Struck> {
    first_in_line(shooter, aim).map(|(_, struck)| struck)
}

fn first_in_line(shooter: Viewer, aim: Aim) -> Option<(Vec3, Struck)> {
    let ray = aim.ray(shooter.body.eye(), shooter.weapon().range);
    let can_hit = |other: ActorId| targets::can_hit(shooter.world, shooter.actor, other);
    targets::first_struck(shooter.world, ray, can_hit).map(|(along, struck)| (ray.at(along), struck))
}

/// Only enemies: a shot that would pass over a barrel or a friend is left to.
fn marks(world: &World) -> impl Iterator<Item = Mark> {
    let enemies = world.creatures().filter(|&(id, _)| world.is_hostile(id));
    enemies
        .flat_map(|(id, body)| [body.chest(), body.eye()].map(|at| Mark { of: id, at, radius: body.radius }))
}
