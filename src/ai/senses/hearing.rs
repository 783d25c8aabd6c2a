//! What a creature has heard since its last thought.

use crate::ai::subject::Subject;
use crate::content::Wakes;
use crate::world::{Contact, Evidence, Mode, Noise, NoiseKind};

/// The latest noise that means something to it.
pub fn listen(me: &Subject) -> Option<Contact> {
    let senses = &me.species.senses;
    let sleeps_through_it = me.before.mode() == Mode::Sleep && senses.wakes != Wakes::Noise;
    if !senses.hears || sleeps_through_it {
        return None;
    }
    let latest_first = me.world.noises.iter().rev().filter(|noise| noise.when < me.now);
    latest_first.take_while(|noise| noise.when >= me.before.thought).find_map(|noise| heed(me, noise))
}

fn heed(me: &Subject, noise: &Noise) -> Option<Contact> {
    let evidence = match noise.kind {
        NoiseKind::Racket => Evidence::Racket,
        NoiseKind::Scream(faction) if faction == me.resolved.faction => Evidence::Scream,
        NoiseKind::Report(faction) if faction == me.resolved.faction => Evidence::Report,
        NoiseKind::Scream(_) | NoiseKind::Report(_) => return None,
    };
    let reaches = noise.earshot.as_ref().is_none_or(|earshot| earshot.at(me.body.cell()).is_some());
    (reaches && noise.maker != Some(me.id)).then_some(Contact {
        spot: noise.spot,
        when: noise.when,
        evidence,
    })
}
