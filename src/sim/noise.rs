//! Making the noises that creatures act on.

use std::sync::Arc;

use glam::Vec2;

use crate::content::{Call, Cell, Ticks};
use crate::world::{ActorId, Event, Noise, NoiseKind, World};

/// With so many noises in the air, one is lost in another like it that was made close by and just before.
const A_DIN: usize = 64;
const JUST_BEFORE: Ticks = Ticks::of(0.2);
/// As a share of its range.
const CLOSE_BY: f32 = 0.4;

/// How a call is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Voice {
    Full,
    /// Keeping a report fresh.
    Renewal,
    /// In pain, and with no breath drawn.
    Yelp,
}

pub fn racket(world: &mut World, spot: Vec2, loudness: f32, maker: Option<ActorId>) {
    let is_unheard = maker.is_some_and(|maker| world.is_unseen(maker));
    if loudness > 0.0 && !is_unheard {
        spread(world, made(world, NoiseKind::Racket, maker, spot), spot, loudness);
    }
}

pub fn decoy(world: &mut World, spot: Vec2, loudness: f32) {
    spread(world, made(world, NoiseKind::Decoy, None, spot), spot, loudness);
}

pub fn footfall(world: &mut World, runner: ActorId) {
    let spot = world[runner].spot();
    if !world.is_unseen(runner) {
        spread(world, made(world, NoiseKind::Footfall, Some(runner), spot), spot, Noise::RUNNING_CARRIES);
    }
}

/// A scream brings those who hear it to the screamer. A report sends everyone to the target.
pub fn call(world: &mut World, id: ActorId, voice: Voice, events: &mut Vec<Event>) {
    let from = world[id].spot();
    let faction = world.faction(id);
    let kind = world.tactics(id).call;
    let full_range = world.scream_range(id);
    let range = if voice == Voice::Yelp { full_range / 2.0 } else { full_range };
    let noise = match (kind, world[id].mind.beliefs.contact) {
        (Call::Report, Some(contact)) => made(world, NoiseKind::Report(faction), Some(id), contact.spot),
        (Call::Scream, _) => made(world, NoiseKind::Scream(faction), Some(id), from),
        _ => return,
    };
    if kind == Call::Report && voice != Voice::Yelp {
        world.noises.push(noise);
    } else {
        spread(world, noise, from, range);
    }
    let renewal = voice == Voice::Renewal;
    events.push(Event::Call { actor: id, kind, renewal });
    world[id].called = Some(world.now);
    world.record.calls += 1;
    world.record.renewals += u32::from(renewal);
}

/// It sends those who are waiting to where the crier believes their target to be.
pub fn war_cry(world: &mut World, id: ActorId) {
    let Some(contact) = world[id].mind.beliefs.contact else { return };
    let cry = made(world, NoiseKind::WarCry(world.faction(id)), Some(id), contact.spot);
    spread(world, cry, world[id].spot(), Noise::SCREAM_CARRIES);
}

/// Until it is spread, it reaches everywhere.
fn made(world: &World, kind: NoiseKind, maker: Option<ActorId>, spot: Vec2) -> Noise {
    Noise { kind, maker, spot, when: world.now, earshot: None }
}

fn spread(world: &mut World, noise: Noise, from: Vec2, range: f32) {
    let cell = Cell::at(from);
    if !is_lost_in_a_din(world, noise.kind, cell, range) {
        world.noises.push(Noise { earshot: Some(Arc::new(world.grid.earshot(cell, range))), ..noise });
    }
}

fn is_lost_in_a_din(world: &World, kind: NoiseKind, source: Cell, range: f32) -> bool {
    let drowns_it = |other: &Noise| {
        let Some(earshot) = other.earshot.as_ref().filter(|_| other.kind == kind) else { return false };
        let is_close = earshot.at(source).is_some_and(|heard| heard.distance <= range * CLOSE_BY);
        is_close && earshot.cells().iter().any(|heard| heard.distance >= range * (1.0 - CLOSE_BY))
    };
    let mut latest = world.noises.iter().rev().take_while(|other| world.now - other.when < JUST_BEFORE);
    world.noises.len() >= A_DIN && latest.any(drowns_it)
}

pub fn fade(world: &mut World) {
    world.noises.retain(|noise| world.now - noise.when < Noise::LASTS);
}
