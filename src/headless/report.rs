//! The JSON lines that `sim` prints as it goes. Scripts depend on every name here.

use std::io::{self, Write};

use serde::Serialize;

use super::json_lines::json_line;
use crate::content::{Call, Name};
use crate::world::{ActorId, Cue, Event, Mode, World};

#[derive(Serialize)]
struct Stamped<'a> {
    tick: u32,
    #[serde(flatten)]
    line: EventLine<'a>,
    #[serde(flatten)]
    place: Option<ActorPlace>,
}

#[derive(Serialize)]
struct ActorPlace {
    x: f64,
    y: f64,
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum EventLine<'a> {
    Sighted {
        actor: ActorId,
        target: ActorId,
    },
    Mode {
        actor: ActorId,
        mode: Mode,
        reason: String,
    },
    Cue {
        actor: ActorId,
        cue: Cue,
    },
    Call {
        actor: ActorId,
        kind: Call,
        renewal: bool,
    },
    CallCutShort {
        actor: ActorId,
    },
    Attack {
        actor: ActorId,
        target: ActorId,
    },
    #[serde(rename = "attack")]
    Fired {
        actor: ActorId,
        weapon: &'a Name,
    },
    Hurt {
        actor: ActorId,
        by: Option<ActorId>,
        damage: i32,
    },
    Died {
        actor: ActorId,
        by: Option<ActorId>,
    },
    Takedown {
        actor: ActorId,
        by: ActorId,
    },
    Torch {
        actor: ActorId,
        on: bool,
    },
    Marked {
        actor: ActorId,
        spot: [f64; 2],
    },
    Revived {
        actor: ActorId,
        by: ActorId,
    },
    Gathered {
        actor: ActorId,
        to: ActorId,
    },
    Left {
        actor: ActorId,
    },
    LampBroken {
        actor: ActorId,
        col: i32,
        row: i32,
    },
    Pickup {
        actor: ActorId,
        thing: &'a Name,
    },
    Secret {
        actor: ActorId,
    },
    Spawned {
        actor: ActorId,
        species: &'a Name,
    },
    Stole {
        actor: ActorId,
    },
    Escaped {
        actor: ActorId,
    },
    Said {
        actor: ActorId,
        line: &'a str,
    },
    Phase {
        actor: ActorId,
        phase: usize,
    },
    Signal {
        name: &'a Name,
    },
}

impl EventLine<'_> {
    fn actor(&self) -> Option<ActorId> {
        match *self {
            Self::Signal { .. } => None,
            Self::Sighted { actor, .. }
            | Self::Mode { actor, .. }
            | Self::Cue { actor, .. }
            | Self::Call { actor, .. }
            | Self::CallCutShort { actor }
            | Self::Attack { actor, .. }
            | Self::Fired { actor, .. }
            | Self::Hurt { actor, .. }
            | Self::Died { actor, .. }
            | Self::Takedown { actor, .. }
            | Self::LampBroken { actor, .. }
            | Self::Torch { actor, .. }
            | Self::Marked { actor, .. }
            | Self::Revived { actor, .. }
            | Self::Gathered { actor, .. }
            | Self::Left { actor }
            | Self::Pickup { actor, .. }
            | Self::Secret { actor }
            | Self::Spawned { actor, .. }
            | Self::Stole { actor }
            | Self::Escaped { actor }
            | Self::Phase { actor, .. }
            | Self::Said { actor, .. } => Some(actor),
        }
    }
}

#[derive(Serialize)]
struct StateLine<'a> {
    tick: u32,
    actors: Vec<ActorLine<'a>>,
}

#[derive(Serialize)]
struct ActorLine<'a> {
    id: ActorId,
    species: &'a Name,
    x: f64,
    y: f64,
    z: f64,
    health: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<Mode>,
    facing: f64,
    /// Only for one that is less than fully lit.
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<f64>,
}

/// Prints the events of the latest tick, and the state if it is a multiple of `trace`.
pub fn tick(out: &mut impl Write, world: &World, events: &[Event], trace: Option<u32>) -> io::Result<()> {
    let tick = world.now.0;
    for line in events.iter().filter_map(|event| event_line(world, event)) {
        let spot = line.actor().map(|actor| world[actor].spot());
        let place = spot.map(|spot| ActorPlace { x: rounded(spot.x), y: rounded(spot.y) });
        json_line(out, &Stamped { tick, line, place })?;
    }
    if trace.is_some_and(|every| tick.is_multiple_of(every)) {
        let actors = world.living().map(|(id, _)| actor_line(world, id)).collect();
        json_line(out, &StateLine { tick, actors })?;
    }
    Ok(())
}

fn rounded(value: f32) -> f64 {
    (f64::from(value) * 1000.0).round() / 1000.0
}

fn actor_line(world: &World, id: ActorId) -> ActorLine<'_> {
    let actor = &world[id];
    let [x, y, z] = actor.feet.to_array().map(rounded);
    ActorLine {
        id,
        species: world.stage.rules.species.name(actor.species),
        x,
        y,
        z,
        health: actor.health,
        mode: (!actor.is_player()).then_some(actor.mind.mode()),
        facing: rounded(actor.facing.radians().to_degrees()),
        visibility: Some(rounded(world.visibility(id).0)).filter(|&share| share < 1.0),
    }
}

fn event_line<'a>(world: &'a World, event: &'a Event) -> Option<EventLine<'a>> {
    let rules = &world.stage.rules;
    Some(match *event {
        Event::Sighted { actor, target } => EventLine::Sighted { actor, target },
        Event::Mode { actor, mode, reason } => EventLine::Mode { actor, mode, reason: reason.to_string() },
        Event::Cue { actor, cue } => EventLine::Cue { actor, cue },
        Event::Call { actor, kind, renewal } => EventLine::Call { actor, kind, renewal },
        Event::CallCutShort { actor } => EventLine::CallCutShort { actor },
        Event::Attack { actor, target } => EventLine::Attack { actor, target },
        Event::Fired { actor, weapon } => EventLine::Fired { actor, weapon: rules.weapons.name(weapon) },
        Event::Hurt { actor, by, damage, .. } => EventLine::Hurt { actor, by, damage },
        Event::Died { actor, by } => EventLine::Died { actor, by },
        Event::Pickup { actor, thing } => EventLine::Pickup { actor, thing: rules.things.name(thing) },
        Event::TakenDown { actor, by } => EventLine::Takedown { actor, by },
        Event::Torch { actor, is_on } => EventLine::Torch { actor, on: is_on },
        Event::Marked { actor } => {
            let mark = world[world[actor].player?].marker?;
            EventLine::Marked { actor, spot: mark.at.truncate().to_array().map(rounded) }
        }
        Event::Revived { actor, by } => EventLine::Revived { actor, by },
        Event::Gathered { actor, to } => EventLine::Gathered { actor, to },
        Event::Left { actor } => EventLine::Left { actor },
        Event::LampBroken { cell, by } => EventLine::LampBroken { actor: by?, col: cell.col, row: cell.row },
        Event::Secret { actor } => EventLine::Secret { actor },
        Event::Spawned { actor } => {
            EventLine::Spawned { actor, species: rules.species.name(world[actor].species) }
        }
        Event::Stole { actor, .. } => EventLine::Stole { actor },
        Event::Escaped { actor } => EventLine::Escaped { actor },
        Event::Said { actor, ref line, .. } => EventLine::Said { actor, line },
        Event::Phase { actor, phase } => EventLine::Phase { actor, phase },
        Event::Signal { ref name } => EventLine::Signal { name },
        _ => return None,
    })
}
