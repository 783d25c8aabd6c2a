//! Bodies among bodies: steering round each other, and pushing apart.

use glam::Vec2;

use super::bulk::Bulk;
use crate::content::Ticks;
use crate::world::{ActorId, Member, Neighbours, World};

/// A creature steers round anyone whose edge is this near its own.
const LOOKS_AHEAD: f32 = 0.2;
/// The share of an overlap between creatures that each undoes in a tick.
const JOSTLE: f32 = 0.45;
/// Creatures held up for this long breathe in, by a share of their width a second, to get past each other.
const SQUEEZES_AFTER: Ticks = Ticks::of(0.6);
const SQUEEZE_RATE: f32 = 0.3;
const TIGHTEST_SQUEEZE: f32 = 0.22;
/// In cells a tick.
const HARDEST_SHOVE: f32 = 0.15;

/// Those near one body. It is kept from body to body so as to reuse its memory.
#[derive(Default)]
pub struct Jostler<'a> {
    /// Of every actor, if it was worth listing them.
    bulks: &'a [Bulk],
    near: Neighbours,
    sifted: Neighbours,
}

impl<'a> Jostler<'a> {
    pub fn among(bulks: &'a [Bulk]) -> Self {
        Self { bulks, ..Self::default() }
    }

    #[inline]
    fn bulk(&self, world: &World, id: ActorId) -> Bulk {
        self.bulks.get(id.index()).copied().unwrap_or_else(|| Bulk::of(world, id))
    }

    pub fn find(&mut self, world: &World, id: ActorId) {
        world.crowd.gather(world[id].spot(), world[id].radius + LOOKS_AHEAD, &mut self.near);
    }

    /// Steers round whoever is just ahead. Those who meet head on both keep right.
    pub fn give_way(&mut self, world: &World, id: ActorId, wish: Vec2) -> Vec2 {
        if self.near.members().len() < 2 {
            return wish;
        }
        let Some(ahead) = wish.try_normalize() else { return wish };
        let Some(other) = self.first_in_the_way(world, id, ahead) else { return wish };
        let me = &world[id];
        let other = self.bulk(world, other);
        let offset = other.spot() - me.spot();
        // Two whose paths cross can each dodge into the other. Keeping right ends that.
        let is_free_to_choose = me.stalled < Ticks::of(0.2);
        let side =
            if is_free_to_choose && offset.dot(ahead.perp()) > 0.05 { -ahead.perp() } else { ahead.perp() };
        let is_touching = offset.length() < me.radius + other.radius;
        let is_leading = other.velocity.dot(wish) > wish.length_squared() * 0.7;
        match (is_leading, is_touching) {
            (true, false) => wish,
            (true, true) => wish * 0.7,
            (false, false) => (ahead * 0.8 + side * 0.6) * wish.length(),
            (false, true) => (ahead * 0.4 + side * 0.6) * wish.length(),
        }
    }

    /// The nearest body ahead that it would bump into, other than its target.
    fn first_in_the_way(&mut self, world: &World, id: ActorId, ahead: Vec2) -> Option<ActorId> {
        let me = &world[id];
        let here = me.spot();
        self.sifted.clear();
        self.sifted.sift(self.near.members(), |other| {
            let offset = other.spot - here;
            (offset.dot(ahead) > 0.0) & (offset.dot(ahead.perp()).abs() < (me.radius + other.radius) * 0.9)
        });
        // Distance and then id, in one number. The bits of a positive float sort as it does.
        let rank = |other: &Member| {
            u64::from(other.spot.distance_squared(here).to_bits()) << 32 | u64::from(other.id.0)
        };
        // The nearest nearly always will do, so picking them out one at a time is quicker than sorting.
        let mut passed = 0;
        loop {
            let ranks = self.sifted.members().iter().map(rank);
            passed = ranks.map(|rank| if rank > passed { rank } else { u64::MAX }).min()?;
            if passed == u64::MAX {
                return None;
            }
            let other = ActorId(passed as u32);
            let is_there = other != id && self.bulk(world, id).can_meet(&self.bulk(world, other));
            if is_there && Some(other) != me.mind.beliefs.seen {
                return Some(other);
            }
        }
    }

    /// The shove that undoes the overlaps that a body would have at `at`.
    pub fn jostle(&mut self, world: &World, id: ActorId, at: Vec2) -> Vec2 {
        let me = &world[id];
        if !me.is_alive() {
            return Vec2::ZERO;
        }
        // Neither a player nor a creature can push the other along.
        let is_firm = |other: &Member| me.is_player() | other.is_player;
        let own_girth = girth(me.stalled);
        self.sifted.clear();
        self.sifted.sift(self.near.members(), |other| {
            let reach = ((me.radius + other.radius) * own_girth).max(TIGHTEST_SQUEEZE);
            (other.id != id) & (is_firm(other) | (other.spot.distance_squared(at) < reach * reach))
        });
        let mut shove = Vec2::ZERO;
        let own = self.bulk(world, id);
        for other in self.sifted.members() {
            let body = self.bulk(world, other.id);
            if !own.can_meet(&body) {
                continue;
            }
            let away = at - body.spot();
            let apart = away.try_normalize().unwrap_or(if id < other.id { Vec2::X } else { -Vec2::X });
            let overlap = |reach: f32| (reach - away.length()).max(0.0);
            let touching = me.radius + other.radius;
            if is_firm(other) {
                shove += apart * overlap(touching);
            } else {
                let squeezed = (touching * own_girth.min(girth(body.stalled))).max(TIGHTEST_SQUEEZE);
                shove += apart * overlap(squeezed) * JOSTLE;
            }
        }
        shove.clamp_length_max(HARDEST_SHOVE)
    }
}

/// The share of its width that a creature takes up, after being held up for so long.
fn girth(stalled: Ticks) -> f32 {
    1.0 - (stalled - SQUEEZES_AFTER).seconds() * SQUEEZE_RATE
}
