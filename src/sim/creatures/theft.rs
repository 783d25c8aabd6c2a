//! Stealing, and getting away.

use glam::Vec3;

use crate::content::{Name, Ticks};
use crate::sim::puffs;
use crate::world::{ActorId, Event, Intent, PlayerId, World};

const STAYS_AWAY_FOR: Ticks = Ticks::of(25.0);

/// Takes half of each kind of ammunition, which no level needs in order to be finished.
pub fn steal(world: &mut World, thief: ActorId, victim: PlayerId, events: &mut Vec<Event>) {
    let player = &mut world.players[victim.index()];
    let record = world.actors[thief.index()].thievery.get_or_insert_default();
    for (kind, rounds) in &mut player.ammo {
        let stolen = *rounds / 2;
        let loot = record.loot.entry(kind.clone()).or_default();
        *loot = loot.saturating_add(stolen);
        *rounds -= stolen;
    }
    record.thefts += 1;
    record.is_escaping = true;
    events.push(Event::Stole { actor: thief, from: player.actor });
}

pub fn escape(world: &mut World, thief: ActorId, events: &mut Vec<Event>) {
    puffs::add(world, &Name::known("dust"), world[thief].chest(), 0.0, events);
    let actor = &mut world.actors[thief.index()];
    if let Some(record) = &mut actor.thievery {
        record.is_escaping = false;
        record.away_until = Some(world.now + STAYS_AWAY_FOR);
    }
    actor.velocity = Vec3::ZERO;
    actor.previous = actor.feet;
    actor.intent = Intent::default();
    actor.act = None;
    actor.mind.drop_everything();
    events.push(Event::Escaped { actor: thief });
}
