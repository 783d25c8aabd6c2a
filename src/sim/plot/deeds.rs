//! Doing what an event says.

use crate::content::{Area, Cell, Deed, EventId, Wave};
use crate::sim::{creatures, damage, gathering, signals, tags};
use crate::world::{ActorId, Event, Outcome, WaveUnderWay, World};

#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Live,
    /// Only to get back what it left behind. It breaks, wins and loses nothing, and spawns only those whose deaths are awaited.
    Replayed,
}

/// One that signals another with no delay fires it in the same tick.
pub fn fire_those_due(world: &mut World, manner: Manner, events: &mut Vec<Event>) {
    let level = world.stage.level.clone();
    while world.plot.timers.first().is_some_and(|timer| timer.due <= world.now) {
        let id = world.plot.timers.remove(0).event;
        world.plot.fired.push(id);
        for (index, deed) in level.event(id).deeds.iter().enumerate() {
            carry_out(world, (id, index), deed, manner, events);
        }
    }
}

fn carry_out(
    world: &mut World,
    (event, index): (EventId, usize),
    deed: &Deed,
    manner: Manner,
    events: &mut Vec<Event>,
) {
    match deed {
        Deed::Open(tag) => tags::open(world, tag, events),
        Deed::Close(tag) => {
            tags::close(world, tag, events);
            gathering::note_a_closing(world, event);
        }
        Deed::Light { .. } => world.forget_the_light(),
        Deed::Break(_) | Deed::Win | Deed::Lose if manner == Manner::Replayed => {}
        Deed::Break(area) => damage::break_all_in(world, area, events),
        Deed::Spawn(wave) if manner == Manner::Replayed && wave.when_dead.is_none() => {}
        Deed::Spawn(wave) => {
            world.plot.waves.push(WaveUnderWay {
                event,
                deed: index,
                to_come: size_of_a_wave(world, wave),
                members: Vec::new(),
            });
        }
        Deed::Wake { area, toward } => wake(world, area.as_deref(), *toward, events),
        Deed::Sound { name, from } => events.push(Event::Sound { name: name.clone(), from: *from }),
        // The view reads it from the plot.
        Deed::Shake(_) => {}
        Deed::Music(_) => events.push(Event::MusicChanged),
        Deed::Message(text) => events.push(Event::Message { to: None, text: text.clone() }),
        Deed::Objective(text) if text.trim().is_empty() => {}
        Deed::Objective(text) => events.push(Event::Objective { text: text.clone() }),
        Deed::Signal(name) => signals::send(world, name, events),
        // Whichever comes first stands.
        Deed::Win | Deed::Lose if world.outcome.is_some() => {}
        Deed::Win => world.outcome = Some(Outcome::Exit),
        Deed::Lose => damage::kill_every_player(world, events),
    }
}

/// A party gets more of what comes in numbers, but never two of a boss or of one that comes alone.
fn size_of_a_wave(world: &World, wave: &Wave) -> u32 {
    if wave.count > 1 && world.stage.rules.species[wave.species].is_ordinary() {
        (wave.count as f32 * world.crowding()).round() as u32
    } else {
        wave.count
    }
}

fn wake(world: &mut World, area: Option<&Area>, toward: Option<Cell>, events: &mut Vec<Event>) {
    let inside = world.creatures().filter(|(_, actor)| area.is_none_or(|area| area.contains(actor.cell())));
    let woken: Vec<ActorId> = inside.map(|(id, _)| id).collect();
    let lead = toward.map(|cell| world.grid.middle(cell));
    for id in woken {
        creatures::alert(world, id, lead, events);
    }
}
