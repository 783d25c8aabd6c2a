//! Which enemy a creature makes out, by eye, scent or touch, and which dead ally.

use glam::{Vec2, Vec3};

use crate::ai::subject::Subject;
use crate::content::{Goal, Ticks};
use crate::world::{ActorId, Mode};

/// It feels anyone whose body is this near its own, even behind it or while asleep.
const TOUCH: f32 = 0.1;
/// Another target must be this much nearer before it switches, so that it does not dither.
const LOYALTY: f32 = 0.4;
/// For this long after another creature's blow, that one comes before any nearer target.
const SMARTS_FOR: Ticks = Ticks::of(8.0);
/// In a throng it looks for only so many of each faction, the nearest.
const MOST_LOOKED_FOR: usize = 16;
const SEES_THE_FALLEN_WITHIN: f32 = 7.0;
const UNDERFOOT: f32 = 0.7;
const A_CORPSES_HEIGHT: f32 = 0.2;

pub fn look(me: &Subject) -> Option<ActorId> {
    let world = me.world;
    let beliefs = &me.before.beliefs;
    let senses = &me.species.senses;
    let reach = senses.sight.max(senses.scent).max(me.body.radius + world.crowd.widest() + TOUCH);
    let mut best: Option<(f32, ActorId)> = None;
    let mut consider = |&id: &ActorId| {
        let distance = me.body.distance_to(world[id].spot());
        let rank = rank(me, id, distance);
        let can_be_seen = id != me.id && world[id].is_alive() && !world.is_unseen(id);
        if can_be_seen && best.is_none_or(|(best, _)| rank < best) && makes_out(me, id, distance) {
            best = Some((rank, id));
        }
    };
    for &faction in me.resolved.hunts.iter().chain(&me.resolved.fears) {
        if let Some(members) = world.crowd.faction(faction) {
            members.near(me.body.spot(), reach, MOST_LOOKED_FOR).iter().for_each(&mut consider);
        }
    }
    beliefs.grudge.iter().chain(&beliefs.quarry).for_each(consider);
    best.map(|(_, id)| id)
}

/// The lowest comes first.
fn rank(me: &Subject, id: ActorId, distance: f32) -> f32 {
    let beliefs = &me.before.beliefs;
    let is_smarting =
        beliefs.grudge == Some(id) && me.is_within(SMARTS_FOR, me.body.blow.map(|blow| blow.when));
    if is_smarting && !me.world[id].is_player() {
        f32::MIN
    } else if beliefs.seen == Some(id) {
        distance - LOYALTY
    } else {
        distance
    }
}

fn makes_out(me: &Subject, id: ActorId, distance: f32) -> bool {
    let beliefs = &me.before.beliefs;
    let senses = &me.species.senses;
    let temper = &me.species.temper;
    let other = &me.world[id];
    let is_personal = [beliefs.grudge, beliefs.quarry].contains(&Some(id));
    let is_overlooked = temper.goal == Goal::Ignore && !is_personal && !me.fears(id);
    if is_overlooked && distance > temper.provoked_within {
        return false;
    }
    let is_awake = me.before.mode() != Mode::Sleep;
    if is_awake && distance <= senses.scent {
        return true;
    }
    let is_tracked = [beliefs.seen, beliefs.quarry].contains(&Some(id)) || me.before.is_stalking();
    let is_in_sight = is_awake && distance <= senses.sight && (is_tracked || is_ahead(me, other.spot()));
    let is_touching = distance <= me.body.radius + other.radius + TOUCH;
    (is_touching || (is_in_sight && has_light_for(me, id, distance)))
        && me.body.has_sight_of(other, &me.world.grid)
}

fn is_ahead(me: &Subject, spot: Vec2) -> bool {
    me.body.turn_to(spot).abs() <= me.species.senses.arc.radians() / 2.0
}

fn has_light_for(me: &Subject, id: ActorId, distance: f32) -> bool {
    let senses = &me.species.senses;
    senses.night_vision || distance <= me.world.visibility(id).seen_within(senses.sight)
}

/// Where a dead ally lies. Once it is alerted, one that has been found already is no news.
pub fn look_for_the_fallen(me: &Subject) -> Option<Vec2> {
    let senses = &me.species.senses;
    let beliefs = &me.before.beliefs;
    if !senses.mourns || beliefs.contact.is_some() || me.before.mode() == Mode::Sleep {
        return None;
    }
    let is_news = |&id: &ActorId| me.is_ally(id) && !(beliefs.alerted && me.world[id].is_mourned);
    let is_in_sight = |&id: &ActorId| {
        let body = &me.world[id];
        let distance = me.body.distance_to(body.spot());
        (is_ahead(me, body.spot()) || distance <= UNDERFOOT)
            && has_light_for(me, id, distance)
            && me.world.grid.is_clear(me.body.eye(), body.feet + Vec3::Z * A_CORPSES_HEIGHT)
    };
    let nearby = me.world.crowd.fallen_within(SEES_THE_FALLEN_WITHIN.min(senses.sight), me.body.spot());
    nearby.filter(is_news).find(is_in_sight).map(|id| me.world[id].spot())
}
