//! Stage one: what reaches a creature's eyes, ears and skin. Only here does it learn of enemies.

use std::cell::LazyCell;

use super::Subject;
use crate::world::{ActorId, Blow, Contact, Deed, Evidence, Mode, Noise, NoiseKind};

/// Allies this near count as backup, and share what they know.
pub const BESIDE: f32 = 5.0;
/// The longest way round a corner to an ally that is still beside it.
const BESIDE_BY_EAR: f32 = 7.0;
/// It feels anyone whose body is this near its own, even behind it or while asleep.
const TOUCH: f32 = 0.1;
/// Another target must be this much nearer before it switches, so that it does not dither.
const LOYALTY: f32 = 0.4;

pub struct Percepts {
    /// The nearest enemy in sight.
    pub seen: Option<ActorId>,
    pub heard: Option<Contact>,
    pub struck: Option<Blow>,
    /// An ally beside it that is hiding from an enemy, or going in.
    pub informant: Option<ActorId>,
}

pub fn sense(me: &Subject) -> Percepts {
    let mind = &me.body.mind;
    let is_hidden = |id: ActorId| id == ActorId::PLAYER && me.world.options.unseen;
    let struck = me.body.blow.filter(|blow| (mind.thought..me.now).contains(&blow.when));
    let joins_in = me.tactics.backup > 0 && mind.mode != Mode::Sleep;
    let gathering = me.world.crowd.gathering.iter().copied().filter(|_| joins_in);
    Percepts {
        seen: look(me, is_hidden),
        heard: listen(me),
        struck: struck
            .filter(|blow| blow.by.is_some_and(|by| by != me.id && !me.is_ally(by) && !is_hidden(by))),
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
        |&id: &ActorId| me.world[id].act.is_some_and(|act| act.deed == Deed::Call && me.now <= act.lands);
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
    let (world, mind, senses) = (me.world, &me.body.mind, &me.species.senses);
    let hunted =
        world.stage.nature(me.body.species).hunts.iter().flat_map(|&faction| world.crowd.faction(faction));
    let mut nearest: Option<(f32, ActorId)> = None;
    for &id in hunted.chain(&mind.grudge) {
        let other = &world[id];
        let distance = me.body.distance_to(other.spot());
        let is_tracked = mind.seen == Some(id);
        let rank = if is_tracked { distance - LOYALTY } else { distance };
        let is_touching = distance <= me.body.radius + other.radius + TOUCH;
        let is_in_sight = || {
            mind.mode != Mode::Sleep
                && distance <= senses.sight
                && (is_tracked || me.body.turn_to(other.spot()).abs() <= senses.arc.to_radians() / 2.0)
        };
        if id != me.id
            && other.is_alive()
            && !is_hidden(id)
            && nearest.is_none_or(|(best, _)| rank < best)
            && (is_touching || is_in_sight())
            && me.body.has_sight_of(other, &world.grid)
        {
            nearest = Some((rank, id));
        }
    }
    nearest.map(|(_, id)| id)
}

fn listen(me: &Subject) -> Option<Contact> {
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
        .filter(|noise| me.species.senses.hears && noise.when < me.now)
        .take_while(|noise| noise.when >= me.body.mind.thought)
        .find_map(heed)
}
