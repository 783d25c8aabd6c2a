//! Telling the player what really opens something that is sealed.

use std::collections::BTreeSet;

use super::names::in_a_sentence;
use crate::content::{Cell, EventId, Name, Sender};
use crate::world::World;

pub fn explain(world: &World, cell: Cell) -> String {
    let tag = world.stage.level.terrain[cell].tag.as_ref();
    match tag.and_then(|tag| Tracer { world, traced: BTreeSet::new() }.opener_of(tag)) {
        Some(opener) => format!("Sealed. {opener}"),
        None => "Sealed for good.".to_owned(),
    }
}

/// Follows events back to something that the player can do.
struct Tracer<'a> {
    world: &'a World,
    /// So that a ring is followed once.
    traced: BTreeSet<EventId>,
}

impl Tracer<'_> {
    fn opener_of(&mut self, tag: &Name) -> Option<String> {
        let level = &self.world.stage.level;
        let mut openers = level.event_ids().filter(|&id| level.event(id).opens(tag));
        self.cause_of_signal(tag).or_else(|| openers.find_map(|id| self.cause_of_event(id)))
    }

    fn cause_of_event(&mut self, id: EventId) -> Option<String> {
        let plot = &self.world.plot;
        if plot.timers.iter().any(|timer| timer.event == id) {
            return Some("It will open in time.".to_owned());
        }
        if !self.traced.insert(id) {
            return None;
        }
        let mut unsent = self.world.stage.level.event(id).on.iter().filter(|signal| !plot.has_sent(signal));
        unsent.find_map(|signal| self.cause_of_signal(signal))
    }

    fn cause_of_signal(&mut self, signal: &Name) -> Option<String> {
        let senders = self.world.stage.level.wiring.senders_of(signal);
        senders.iter().find_map(|&sender| self.describe(signal, sender))
    }

    fn describe(&mut self, signal: &Name, sender: Sender) -> Option<String> {
        let world = self.world;
        let rules = &world.stage.rules;
        Some(match sender {
            Sender::Switch(cell) if !world.thrown_switches.contains(&cell) => {
                "A switch opens this.".to_owned()
            }
            _ if world.plot.has_sent(signal) => return None,
            Sender::Start | Sender::Switch(_) => return None,
            Sender::Floor(_) => "Something further on opens this.".to_owned(),
            Sender::Glass(_) => "It opens when some glass is broken.".to_owned(),
            Sender::Thing(cell) => {
                let kind = &rules.things[world.things.iter().find(|thing| thing.cell == cell)?.kind];
                let done = if kind.gives.is_some() { "taken" } else { "broken" };
                format!("It opens when the {} is {done}.", in_a_sentence(&kind.name))
            }
            Sender::Creature(_) => self.guards(signal)?,
            Sender::Phase(species) => {
                format!("It opens when the {} is badly hurt.", in_a_sentence(&rules.species[species].name))
            }
            Sender::Wave(id) if world.plot.fired.contains(&id) => {
                "It opens when the attackers are dead.".to_owned()
            }
            Sender::Wave(id) | Sender::Event(id) => self.cause_of_event(id)?,
        })
    }

    fn guards(&self, signal: &Name) -> Option<String> {
        let world = self.world;
        let is_a_guard =
            |id| world.placing(id).is_some_and(|placed| placed.death_signals().any(|own| own == signal));
        let alive: Vec<_> = world.ids().filter(|&id| world[id].died.is_none() && is_a_guard(id)).collect();
        match alive[..] {
            [] => None,
            [last] => {
                Some(format!("It opens when the {} is dead.", in_a_sentence(&world.species(last).name)))
            }
            _ => Some(format!("It opens when its {} guards are dead.", alive.len())),
        }
    }
}
