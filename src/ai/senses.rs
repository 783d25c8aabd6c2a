//! Stage one: what reaches a creature's eyes, ears and skin. Only here does it learn of enemies.

use std::cell::LazyCell;

use glam::Vec2;

use super::Subject;
use crate::content::{Goal, Ticks, Wakes};
use crate::world::{ActKind, ActorId, Blow, Contact, Evidence, Mode, Noise, NoiseKind};

/// Allies this near count as backup, and share what they know.
pub const BESIDE: f32 = 5.0;
/// The longest way round a corner to an ally that is still beside it.
const BESIDE_BY_EAR: f32 = 7.0;
/// It feels anyone whose body is this near its own, even behind it or while asleep.
const TOUCH: f32 = 0.1;
/// Another target must be this much nearer before it switches, so that it does not dither.
const LOYALTY: f32 = 0.4;

/// For this long after a blow, whoever dealt it comes before any nearer target.
const SMARTS_FOR: Ticks = Ticks::of(8.0);
/// A follower keeps its leader's scent from this far.
const FOLLOWS_FROM: f32 = 32.0;

pub struct Percepts {
    /// The nearest enemy in sight.
    pub seen: Option<ActorId>,
    pub heard: Option<Contact>,
    pub struck: Option<Blow>,
    /// An ally beside it that is hiding from an enemy, or going in.
    pub informant: Option<ActorId>,
    /// Where an enemy is that it cannot see: one in its room, or one whose trail it has.
    pub presence: Option<Contact>,
    /// Where the one that it follows is.
    pub leader: Option<Vec2>,
    /// Whether its room and those beside it are free of the player.
    pub is_left_alone: bool,
}

pub fn sense(me: &Subject) -> Percepts {
    let mind = &me.body.mind;
    let is_hidden = |id: ActorId| id == ActorId::PLAYER && me.world.options.unseen;
    let (player, goal) = (&me.world[ActorId::PLAYER], me.species.temper.goal);
    let is_friend =
        |id: ActorId| id == me.id || me.is_ally(id) || (id == ActorId::PLAYER && goal == Goal::Follow);
    // One that can neither fight nor run has no use for knowing who hit it.
    let minds_blows = !me.species.attacks.is_empty() || goal == Goal::Flee;
    let is_led =
        goal == Goal::Follow && !is_hidden(ActorId::PLAYER) && me.gap_to(ActorId::PLAYER) <= FOLLOWS_FROM;
    let struck = me.body.blow.filter(|blow| (mind.thought..me.now).contains(&blow.when));
    let joins_in = me.tactics.backup > 0 && mind.mode != Mode::Sleep;
    let gathering = me.world.crowd.gathering.iter().copied().filter(|_| joins_in);
    Percepts {
        seen: look(me, is_hidden),
        heard: listen(me),
        struck: struck
            .filter(|blow| minds_blows && blow.by.is_some_and(|by| !is_friend(by) && !is_hidden(by))),
        presence: feel(me, is_hidden),
        leader: is_led.then(|| player.spot()),
        is_left_alone: me.species.temper.dozes
            && me.world.stage.rooms.are_two_apart(me.body.cell(), player.cell()),
        // One that is going in is heeded before one that is still hiding.
        informant: beside(me, gathering).min_by_key(|&ally| me.world[ally].mind.is_hiding()),
    }
}

/// How many allies that are awake and armed stand beside it, counting no further than it needs.
pub fn count_backup(me: &Subject) -> u32 {
    let world = me.world;
    let can_help =
        |&id: &ActorId| world[id].mind.mode != Mode::Sleep && !world.species(id).attacks.is_empty();
    let near = world.crowd.around(me.body.spot(), BESIDE).filter(can_help);
    beside(me, near).take(me.tactics.backup as usize).count() as u32
}

/// Whether an ally beside it is already drawing breath, so that a room does not all stop to scream.
pub fn sees_a_caller(me: &Subject) -> bool {
    let is_calling =
        |&id: &ActorId| me.world[id].act.is_some_and(|act| act.kind == ActKind::Call && me.now <= act.lands);
    beside(me, me.world.crowd.around(me.body.spot(), BESIDE).filter(is_calling)).next().is_some()
}

/// Those of `others` who are allies, near, and not walled off.
fn beside<'a>(
    me: &'a Subject,
    others: impl Iterator<Item = ActorId> + 'a,
) -> impl Iterator<Item = ActorId> + 'a {
    let grid = &me.world.grid;
    let earshot = LazyCell::new(|| grid.earshot(me.body.cell(), BESIDE_BY_EAR));
    others.filter(move |&id| {
        let other = &me.world[id];
        me.body.distance_to(other.spot()) <= BESIDE
            && me.is_ally(id)
            && (grid.is_clear(me.body.eye(), other.eye()) || earshot.at(other.cell()).is_some())
    })
}

fn look(me: &Subject, is_hidden: impl Fn(ActorId) -> bool) -> Option<ActorId> {
    let (world, mind) = (me.world, &me.body.mind);
    let resolved = world.stage.resolved(me.body.species);
    let of_interest =
        resolved.hunts.iter().chain(&resolved.fears).flat_map(|&faction| world.crowd.faction(faction));
    let mut nearest: Option<(f32, ActorId)> = None;
    for &id in of_interest.chain(&mind.grudge).chain(&mind.quarry) {
        let distance = me.body.distance_to(world[id].spot());
        let rank = match id {
            _ if id != ActorId::PLAYER && is_smarting_from(me, id) => f32::MIN,
            _ if mind.seen == Some(id) => distance - LOYALTY,
            _ => distance,
        };
        if id != me.id
            && world[id].is_alive()
            && !is_hidden(id)
            && nearest.is_none_or(|(best, _)| rank < best)
            && makes_out(me, id, distance)
        {
            nearest = Some((rank, id));
        }
    }
    nearest.map(|(_, id)| id)
}

fn is_smarting_from(me: &Subject, id: ActorId) -> bool {
    me.body.mind.grudge == Some(id) && me.is_within(SMARTS_FOR, me.body.blow.map(|blow| blow.when))
}

fn makes_out(me: &Subject, id: ActorId, distance: f32) -> bool {
    let (mind, senses, temper, other) =
        (&me.body.mind, &me.species.senses, &me.species.temper, &me.world[id]);
    let is_personal = [mind.grudge, mind.quarry].contains(&Some(id));
    let is_overlooked = temper.goal == Goal::Ignore && !is_personal && !me.fears(id);
    if is_overlooked && distance > temper.provoked_within {
        return false;
    }
    let is_awake = mind.mode != Mode::Sleep;
    let is_tracked = mind.seen == Some(id) || mind.quarry == Some(id);
    let is_in_sight = || {
        is_awake
            && distance <= senses.sight
            && (is_tracked || me.body.turn_to(other.spot()).abs() <= senses.arc.radians() / 2.0)
    };
    let is_touching = distance <= me.body.radius + other.radius + TOUCH;
    (is_awake && distance <= senses.scent)
        || ((is_touching || is_in_sight()) && me.body.has_sight_of(other, &me.world.grid))
}

fn feel(me: &Subject, is_hidden: impl Fn(ActorId) -> bool) -> Option<Contact> {
    let world = me.world;
    let is_intruded_on = || {
        me.species.senses.wakes == Wakes::Room
            && world.is_hostile(me.id)
            && world.stage.rooms.share(me.body.cell(), world[ActorId::PLAYER].cell())
    };
    let (id, evidence) = match me.body.mind.quarry {
        Some(quarry) => (quarry, Evidence::Trail),
        None => is_intruded_on().then_some((ActorId::PLAYER, Evidence::Entry))?,
    };
    (world[id].is_alive() && !is_hidden(id)).then(|| Contact {
        spot: world[id].spot(),
        when: me.now,
        evidence,
    })
}

fn listen(me: &Subject) -> Option<Contact> {
    let senses = &me.species.senses;
    let is_listening = senses.hears && (me.body.mind.mode != Mode::Sleep || senses.wakes == Wakes::Noise);
    let heed = |noise: &Noise| {
        let evidence = match noise.kind {
            NoiseKind::Racket => Evidence::Racket,
            NoiseKind::Scream(faction) if faction == me.faction => Evidence::Scream,
            NoiseKind::Report(faction) if faction == me.faction => Evidence::Report,
            _ => return None,
        };
        let reaches = noise.earshot.as_ref().is_none_or(|earshot| earshot.at(me.body.cell()).is_some());
        (reaches && noise.maker != Some(me.id)).then_some(Contact {
            spot: noise.spot,
            when: noise.when,
            evidence,
        })
    };
    (me.world.noises.iter().rev())
        .filter(|noise| is_listening && noise.when < me.now)
        .take_while(|noise| noise.when >= me.body.mind.thought)
        .find_map(heed)
}
