//! A level's events: firing those that are due, and noticing the deaths that send signals.

mod deeds;
mod guards;
mod replaying;
mod waves;

pub use replaying::catch_up;

use super::signals;
use crate::content::{Feature, Name, START, Sender};
use crate::world::{Event, World};

/// Sends `start`, if anything waits for it and it has not been sent. The first tick does so if nothing has.
pub fn begin(world: &mut World, events: &mut Vec<Event>) {
    let level = &world.stage.level;
    let start = Name::known(START);
    let is_awaited = level.events.iter().any(|event| event.on.contains(&start))
        || !level.wiring.cells_tagged(&start).is_empty();
    if is_awaited && level.wiring.senders_of(&start) == [Sender::Start] && !world.plot.has_sent(&start) {
        signals::send(world, &start, events);
        advance(world, events);
        world.recount();
    }
}

pub fn advance(world: &mut World, events: &mut Vec<Event>) {
    if world.outcome.is_some() {
        return;
    }
    send_for_thrown_switches(world, events);
    guards::note_deaths(world, events);
    waves::note_deaths(world, events);
    let waves_before = world.plot.waves.len();
    deeds::fire_those_due(world, deeds::Manner::Live, events);
    waves::bring(world, waves_before, events);
}

/// A save from before there were signals has switches that were thrown and sent none.
fn send_for_thrown_switches(world: &mut World, events: &mut Vec<Event>) {
    if !world.plot.sent.is_empty() {
        return;
    }
    let level = world.stage.level.clone();
    for cell in world.thrown_switches.clone() {
        if let Feature::Switch(tag) = &level.terrain[cell].feature {
            signals::send(world, tag, events);
        }
    }
}
