//! Sending a signal. Each is sent once, so events that signal each other in a ring come to an end.

use super::tags;
use crate::content::{Cell, Name};
use crate::world::{Event, World};

/// It opens the tag of its name, and starts the clock of each event that waited only for it.
pub fn send(world: &mut World, signal: &Name, events: &mut Vec<Event>) {
    if world.plot.has_sent(signal) {
        return;
    }
    world.plot.sent.insert(signal.clone(), world.now);
    events.push(Event::Signal { name: signal.clone() });
    tags::open(world, signal, events);
    let level = world.stage.level.clone();
    for id in level.event_ids() {
        let event = level.event(id);
        if event.on.contains(signal) && event.on.iter().all(|other| world.plot.has_sent(other)) {
            world.plot.set_timer(id, world.now + event.after);
        }
    }
}

/// That of a floor, a switch or a pane, if it has one.
pub fn send_for_cell(world: &mut World, cell: Cell, events: &mut Vec<Event>) {
    if let Some(signal) = world.stage.level.terrain[cell].signal.clone() {
        send(world, &signal, events);
    }
}

/// That of the thing at `index`, if it has one.
pub fn send_for_thing(world: &mut World, index: usize, events: &mut Vec<Event>) {
    if let Some(signal) = world.signal_of(&world.things[index]).cloned() {
        send(world, &signal, events);
    }
}
