//! Bodies among bodies: steering round each other, and pushing apart.

use glam::Vec2;

use crate::content::{Goal, Ticks};
use crate::world::{ActorId, Neighbours, World};

/// A creature steers round anyone whose edge is this near its own.
const LOOKS_AHEAD: f32 = 0.2;
/// The share of an overlap between creatures that each undoes in a tick.
const JOSTLE: f32 = 0.45;
/// Creatures held up for this long breathe in, by a share of their width a second, to get past each other.
const SQUEEZES_AFTER: Ticks = Ticks::of(0.6);
const SQUEEZE_RATE: f32 = 0.3;
const TIGHTEST_SQUEEZE: f32 = 0.22;

/// Those near one body. It is kept from body to body so as to reuse its memory.
#[derive(Default)]
pub struct Jostler {
    near: Neighbours,
    sifted: Neighbours,
}

impl Jostler {
    pub fn find(&mut self, world: &World, id: ActorId) {
        world.crowd.gather(world[id].spot(), world[id].radius + LOOKS_AHEAD, &mut self.near);
    }

    /// Steers round whoever is just ahead. Those who meet head on both keep right.
    pub fn give_way(&mut self, world: &World, id: ActorId, wish: Vec2) -> Vec2 {
        if wish == Vec2::ZERO || self.near.members().len() < 2 {
            return wish;
        }
        let (me, here, ahead) = (&world[id], world[id].spot(), wish.normalize());
        self.sifted.clear();
        self.sifted.sift(self.near.members(), |other| {
            let offset = other.spot - here;
            (offset.dot(ahead) > 0.0) & (offset.dot(ahead.perp()).abs() < (me.radius + other.radius) * 0.9)
        });
        // The bits of a positive float sort as it does.
        let ranks = self.sifted.members().iter().map(|other| {
            u64::from(other.spot.distance_squared(here).to_bits()) << 32 | u64::from(other.id.0)
        });
        let mut passed = 0;
        let mut nearest_first = std::iter::from_fn(|| {
            passed = ranks
                .clone()
                .map(|rank| if rank > passed { rank } else { u64::MAX })
                .min()
                .filter(|&rank| rank < u64::MAX)?;
            Some(ActorId(passed as u32))
        });
        let Some(other) =
            nearest_first.find(|&other| Some(other) != me.mind.seen && can_meet(world, id, other))
        else {
            return wish;
        };
        let (other, offset) = (&world[other], world[other].spot() - here);
        // Two whose paths cross can each dodge into the other. Keeping right ends that.
        let is_free_to_choose = me.stalled < Ticks::of(0.2);
        let side =
            if is_free_to_choose && offset.dot(ahead.perp()) > 0.05 { -ahead.perp() } else { ahead.perp() };
        let is_touching = offset.length() < me.radius + other.radius;
        let is_leading = other.velocity.truncate().dot(wish) > wish.length_squared() * 0.7;
        match (is_leading, is_touching) {
            (true, false) => wish,
            (true, true) => wish * 0.7,
            (false, false) => (ahead * 0.8 + side * 0.6) * wish.length(),
            (false, true) => (ahead * 0.4 + side * 0.6) * wish.length(),
        }
    }

    /// The shove that undoes the overlaps that a body would have at `at`.
    pub fn jostle(&mut self, world: &World, id: ActorId, at: Vec2) -> Vec2 {
        let (me, mut shove) = (&world[id], Vec2::ZERO);
        let is_firm = |other: ActorId| (id == ActorId::PLAYER) | (other == ActorId::PLAYER);
        let girth = |stalled: Ticks| 1.0 - (stalled - SQUEEZES_AFTER).seconds() * SQUEEZE_RATE;
        let own_girth = girth(me.stalled);
        self.sifted.clear();
        self.sifted.sift(self.near.members(), |other| {
            let reach = ((me.radius + other.radius) * own_girth).max(TIGHTEST_SQUEEZE);
            (other.id != id) & (is_firm(other.id) | (other.spot.distance_squared(at) < reach * reach))
        });
        for other in self
            .sifted
            .members()
            .iter()
            .map(|other| other.id)
            .filter(|&other| me.is_alive() && can_meet(world, id, other))
        {
            let body = &world[other];
            let (away, reach) = (at - body.spot(), me.radius + body.radius);
            let apart = away.try_normalize().unwrap_or(if id < other { Vec2::X } else { -Vec2::X });
            // Neither the player nor a creature can push the other along.
            let (reach, share) = if is_firm(other) {
                (reach, 1.0)
            } else {
                ((reach * own_girth.min(girth(body.stalled))).max(TIGHTEST_SQUEEZE), JOSTLE)
            };
            shove += apart * (reach - away.length()).max(0.0) * share;
        }
        shove.clamp_length_max(0.15)
    }
}

fn can_meet(world: &World, id: ActorId, other: ActorId) -> bool {
    let (me, body) = (&world[id], &world[other]);
    other != id
        && body.is_alive()
        && !is_at_heel(world, id, other)
        && !is_at_heel(world, other, id)
        && body.feet.z < me.feet.z + me.height
        && me.feet.z < body.feet.z + body.height
}

/// The player walks through a follower, which so can never be in the way.
fn is_at_heel(world: &World, follower: ActorId, leader: ActorId) -> bool {
    leader == ActorId::PLAYER && world.species(follower).temper.goal == Goal::Follow
}
