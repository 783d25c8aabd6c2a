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
    /// An enemy that it need not see to know of: one in its room, or one whose trail it has.
    pub presence: Option<Presence>,
    /// Where the player that it follows is.
    pub leader: Option<Vec2>,
    /// Whether its room and those beside it are free of players.
    pub is_left_alone: bool,
}

#[derive(Clone, Copy)]
pub struct Presence {
    pub who: ActorId,
    pub contact: Contact,
}

pub fn sense(me: &Subject) -> Percepts {
    Percepts {
        seen: look(me),
        heard: listen(me),
        struck: feel_blow(me),
        informant: find_informant(me),
        presence: feel_presence(me),
        leader: find_leader(me),
        is_left_alone: is_left_alone(me),
    }
}

fn feel_blow(me: &Subject) -> Option<Blow> {
    let blow = me.body.blow.filter(|blow| (me.body.mind.thought..me.now).contains(&blow.when))?;
    let by = blow.by?;
    let goal = me.species.temper.goal;
    let is_by_a_friend = by == me.id || me.is_ally(by) || (goal == Goal::Follow && me.world[by].is_player());
    // One that can neither fight nor run has no use for knowing who hit it.
    let minds_blows = !me.species.attacks.is_empty() || goal == Goal::Flee;
    (minds_blows && !is_by_a_friend && !me.world.is_unseen(by)).then_some(blow)
}

fn find_informant(me: &Subject) -> Option<ActorId> {
    if me.tactics.backup == 0 || me.body.mind.mode == Mode::Sleep {
        return None;
    }
    // One that is going in is heeded before one that is still hiding.
    beside(me, me.world.crowd.gathering.iter().copied()).min_by_key(|&ally| me.world[ally].mind.is_hiding())
}

fn find_leader(me: &Subject) -> Option<Vec2> {
    if me.species.temper.goal != Goal::Follow {
        return None;
    }
    let leader = me.world.nearest_player(me.body.spot())?;
    let has_the_scent = !me.world.is_unseen(leader.actor) && me.gap_to(leader.actor) <= FOLLOWS_FROM;
    has_the_scent.then(|| leader.body.spot())
}

fn is_left_alone(me: &Subject) -> bool {
    let rooms = &me.world.stage.rooms;
    me.species.temper.dozes
        && me.world.living_players().all(|player| rooms.are_two_apart(me.body.cell(), player.body.cell()))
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

fn look(me: &Subject) -> Option<ActorId> {
    let (world, mind) = (me.world, &me.body.mind);
    let resolved = world.stage.resolved(me.body.species);
    let of_interest =
        resolved.hunts.iter().chain(&resolved.fears).flat_map(|&faction| world.crowd.faction(faction));
    let mut nearest: Option<(f32, ActorId)> = None;
    for &id in of_interest.chain(&mind.grudge).chain(&mind.quarry) {
        let distance = me.body.distance_to(world[id].spot());
        let rank = match id {
            _ if !world[id].is_player() && is_smarting_from(me, id) => f32::MIN,
            _ if mind.seen == Some(id) => distance - LOYALTY,
            _ => distance,
        };
        if id != me.id
            && world[id].is_alive()
            && !world.is_unseen(id)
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

fn feel_presence(me: &Subject) -> Option<Presence> {
    let (who, evidence) = match me.body.mind.quarry {
        Some(quarry) => (trail_of(me, quarry)?, Evidence::Trail),
        None => (intruder(me)?, Evidence::Entry),
    };
    let contact = Contact { spot: me.world[who].spot(), when: me.now, evidence };
    (!me.world.is_unseen(who)).then_some(Presence { who, contact })
}

/// One that was set on a player who has fallen turns to the nearest who has not.
fn trail_of(me: &Subject, quarry: ActorId) -> Option<ActorId> {
    if me.world[quarry].is_alive() {
        Some(quarry)
    } else if me.world[quarry].is_player() {
        Some(me.world.nearest_player(me.body.spot())?.actor)
    } else {
        None
    }
}

/// The nearest player in its room, if it is of a kind that guards one.
fn intruder(me: &Subject) -> Option<ActorId> {
    if me.species.senses.wakes != Wakes::Room || !me.world.is_hostile(me.id) {
        return None;
    }
    let rooms = &me.world.stage.rooms;
    let inside = me.world.living_players().filter(|player| rooms.share(me.body.cell(), player.body.cell()));
    inside.map(|player| player.actor).min_by(|&a, &b| me.gap_to(a).total_cmp(&me.gap_to(b)))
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
