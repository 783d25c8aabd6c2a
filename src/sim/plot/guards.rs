//! The signals that are sent once every creature that the level gave them to is dead.

use std::collections::BTreeSet;

use crate::content::{Name, Placed};
use crate::sim::signals;
use crate::world::{ActorId, Event, Mechanism, World};

/// One that has left the level with its loot is not dead.
pub fn note_deaths(world: &mut World, events: &mut Vec<Event>) {
    let placings = |is_dead: bool| {
        let world = &*world;
        world
            .ids()
            .filter(move |&id| world[id].died.is_some() == is_dead)
            .filter_map(|id: ActorId| world.placing(id))
    };
    let unsent = placings(true).flat_map(Placed::death_signals).filter(|signal| !world.plot.has_sent(signal));
    let mut due: BTreeSet<&Name> = unsent.collect();
    if due.is_empty() {
        return;
    }
    for signal in placings(false).flat_map(Placed::death_signals) {
        due.remove(signal);
    }
    let is_announced = |signal: &Name| placings(true).any(|placed| placed.opens.as_ref() == Some(signal));
    let due: Vec<(Name, bool)> =
        due.into_iter().map(|signal| (signal.clone(), is_announced(signal))).collect();
    for (signal, is_announced) in due {
        let before = events.len();
        signals::send(world, &signal, events);
        let is_a_door = |event: &Event| matches!(event, Event::Mechanism { kind: Mechanism::DoorOpen, .. });
        if is_announced && events[before..].iter().any(is_a_door) {
            events.push(Event::Message { to: None, text: "A sealed door has opened.".to_owned() });
        }
    }
}
