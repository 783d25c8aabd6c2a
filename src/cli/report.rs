//! The JSON lines that `sim` prints. Scripts depend on every name here.

use std::io::{self, Write};

use serde::Serialize;

use super::output::json_line;
use crate::content::{Call, Name};
use crate::world::{ActorId, Cue, Event, Mode, Outcome, Tally, Viewer, World};

#[derive(Serialize)]
struct Stamped<T> {
    tick: u32,
    #[serde(flatten)]
    line: T,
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
}

#[derive(Serialize)]
pub struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    outcome: &'static str,
    ticks: u32,
    damage_taken: u32,
    kills: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    dry_ticks: u32,
    /// Each one's share, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<PlayerSummary>>,
    hash: String,
}

#[derive(Serialize)]
struct PlayerSummary {
    actor: ActorId,
    health: i32,
    damage_taken: u32,
    kills: u32,
}

impl Summary {
    pub fn of(world: &World) -> Self {
        let tallies = || world.players.iter().map(|player| &player.tally);
        let total = |count: fn(&Tally) -> u32| tallies().map(count).fold(0, u32::saturating_add);
        let share = |Viewer { actor, body, player, .. }: Viewer| PlayerSummary {
            actor,
            health: body.health,
            damage_taken: player.tally.damage_taken,
            kills: player.tally.kills,
        };
        Self {
            seed: None,
            level: None,
            outcome: match world.outcome {
                Some(Outcome::Exit) => "exit",
                Some(Outcome::Dead) => "dead",
                None => "timeout",
            },
            ticks: world.now.0,
            damage_taken: total(|tally| tally.damage_taken),
            kills: total(|tally| tally.kills),
            score: world.stage.level.kind.is_scored().then(|| total(|tally| tally.score)),
            dry_ticks: tallies().map(|tally| tally.dry.0).max().unwrap_or(0),
            players: (world.players.len() > 1).then(|| world.viewers().map(share).collect()),
            hash: format!("{:016x}", world.hash()),
        }
    }
}

/// Prints the events of the latest tick, and the state if it is a multiple of `trace`.
pub fn tick(out: &mut impl Write, world: &World, events: &[Event], trace: Option<u32>) -> io::Result<()> {
    let tick = world.now.0;
    for line in events.iter().filter_map(|event| event_line(world, event)) {
        json_line(out, &Stamped { tick, line })?;
    }
    if trace.is_some_and(|every| tick.is_multiple_of(every)) {
        let actors = world.living().map(|(id, _)| actor_line(world, id)).collect();
        json_line(out, &StateLine { tick, actors })?;
    }
    Ok(())
}

fn actor_line(world: &World, id: ActorId) -> ActorLine<'_> {
    let actor = &world[id];
    let rounded = |value: f32| (f64::from(value) * 1000.0).round() / 1000.0;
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
    }
}

fn event_line<'a>(world: &'a World, event: &'a Event) -> Option<EventLine<'a>> {
    let rules = &world.stage.rules;
    Some(match *event {
        Event::Sighted { actor, target } => EventLine::Sighted { actor, target },
        Event::Mode { actor, mode, reason } => EventLine::Mode { actor, mode, reason: reason.to_string() },
        Event::Cue { actor, cue } => EventLine::Cue { actor, cue },
        Event::Call { actor, kind, .. } => EventLine::Call { actor, kind },
        Event::CallCutShort { actor } => EventLine::CallCutShort { actor },
        Event::Attack { actor, target } => EventLine::Attack { actor, target },
        Event::Fired { actor, weapon } => EventLine::Fired { actor, weapon: rules.weapons.name(weapon) },
        Event::Hurt { actor, by, damage, .. } => EventLine::Hurt { actor, by, damage },
        Event::Died { actor, by } => EventLine::Died { actor, by },
        Event::Pickup { actor, thing } => EventLine::Pickup { actor, thing: rules.things.name(thing) },
        Event::Secret { actor } => EventLine::Secret { actor },
        Event::Spawned { actor } => {
            EventLine::Spawned { actor, species: rules.species.name(world[actor].species) }
        }
        Event::Stole { actor, .. } => EventLine::Stole { actor },
        Event::Escaped { actor } => EventLine::Escaped { actor },
        Event::Said { actor, ref line, .. } => EventLine::Said { actor, line },
        _ => return None,
    })
}
