//! Stealing, getting away, coming back, and dropping the loot.

use glam::Vec3;

use super::{combat, spawner};
use crate::content::{Name, Ticks};
use crate::world::{ActorId, Event, Mode, Thing, World};

const STAYS_AWAY_FOR: Ticks = Ticks::of(25.0);

/// Takes half of each kind of ammunition, which no level needs in order to be finished.
pub fn steal(world: &mut World, thief: ActorId, events: &mut Vec<Event>) {
    let mut record = world[thief].thievery.take().unwrap_or_default();
    for (kind, rounds) in &mut world.player.ammo {
        *record.loot.entry(kind.clone()).or_default() += *rounds / 2;
        *rounds -= *rounds / 2;
    }
    (record.thefts, record.is_escaping) = (record.thefts + 1, true);
    world[thief].thievery = Some(record);
    events.push(Event::Stole { actor: thief });
}

pub fn escape(world: &mut World, thief: ActorId, events: &mut Vec<Event>) {
    let now = world.now;
    combat::puff(world, &Name::known("dust"), world[thief].chest(), 0.0, events);
    let actor = &mut world[thief];
    if let Some(record) = &mut actor.thievery {
        (record.is_escaping, record.away_until) = (false, Some(now + STAYS_AWAY_FOR));
    }
    (actor.velocity, actor.previous, actor.intent, actor.act) =
        (Vec3::ZERO, actor.feet, Default::default(), None);
    (actor.mind.mode, actor.mind.contact, actor.mind.seen) = (Mode::Roam, None, None);
    events.push(Event::Escaped { actor: thief });
}

/// Each comes back by the way that it left, once the player is not looking.
pub fn bring_back(world: &mut World, events: &mut Vec<Event>) {
    for id in world.ids() {
        let is_due = world[id]
            .thievery
            .as_ref()
            .and_then(|record| record.away_until)
            .is_some_and(|until| until <= world.now);
        if is_due
            && spawner::can_appear_unseen(world, world[id].cell(), world[id].species)
            && let Some(record) = &mut world[id].thievery
        {
            record.away_until = None;
            events.push(Event::Spawned { actor: id });
        }
    }
}

pub fn drop_loot(world: &mut World, thief: ActorId) {
    let rules = world.stage.rules.clone();
    let bag = rules.game.loot.as_ref().and_then(|name| rules.things.find(name));
    if let Some((record, bag)) = world[thief].thievery.take().zip(bag) {
        world.things.push(Thing { loot: Some(record.loot), ..Thing::new(world[thief].cell(), bag, &rules) });
    }
}
