//! What a creature has heard since its last thought.

use crate::ai::subject::Subject;
use crate::content::{Goal, Pursue, Wakes};
use crate::world::{ActorId, Contact, Evidence, Mode, Noise, NoiseKind};

/// The latest of the noises that mean most to it.
pub fn listen(me: &Subject) -> Option<Contact> {
    let senses = &me.species.senses;
    let sleeps_through_it = me.before.mode() == Mode::Sleep && senses.wakes != Wakes::Noise;
    if !senses.hears || sleeps_through_it {
        return None;
    }
    let latest_first = me.world.noises.iter().rev().filter(|noise| noise.when < me.now);
    let new = latest_first.take_while(|noise| noise.when >= me.before.thought);
    new.filter_map(|noise| heed(me, noise)).min_by_key(|heard| match heard.evidence {
        Evidence::WarCry => 0,
        Evidence::Footfall => 2,
        Evidence::Decoy => 3,
        _ => 1,
    })
}

fn heed(me: &Subject, noise: &Noise) -> Option<Contact> {
    let own = me.resolved.faction;
    let evidence = match noise.kind {
        NoiseKind::Racket => Evidence::Racket,
        NoiseKind::Decoy => Evidence::Decoy,
        NoiseKind::Footfall if is_listening_for_feet(me) || is_startled_by_feet(me, noise) => {
            Evidence::Footfall
        }
        NoiseKind::Scream(faction) if faction == own => Evidence::Scream,
        NoiseKind::Report(faction) if faction == own => Evidence::Report,
        // It is a signal to those who are waiting for it, and no call.
        NoiseKind::WarCry(faction) if faction == own && me.before.is_stalking() => Evidence::WarCry,
        _ => return None,
    };
    let reaches = noise.earshot.as_ref().is_none_or(|earshot| earshot.at(me.cell).is_some());
    (reaches && noise.maker != Some(me.id)).then_some(Contact {
        spot: noise.spot,
        when: noise.when,
        evidence,
    })
}

fn is_listening_for_feet(me: &Subject) -> bool {
    me.species.senses.tracks && me.before.beliefs.alerted && me.tactics.pursue == Pursue::LastSeen
}

/// Any that would attack the runner hears it from close by.
fn is_startled_by_feet(me: &Subject, noise: &Noise) -> bool {
    let world = me.world;
    let Some(heard) = noise.earshot.as_ref().and_then(|earshot| earshot.at(me.cell)) else { return false };
    let is_prey = |runner: ActorId| me.resolved.hunts.contains(&world.faction(runner));
    let ground = &world.stage.level.terrain[me.cell_at(noise.spot)];
    me.species.temper.goal == Goal::Attack
        && noise.maker.is_some_and(is_prey)
        && heard.distance <= Noise::running_is_noticed_within(ground)
}
