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
        let noise = spreading(world, NoiseKind::Racket, spot, loudness);
        world.noises.extend(noise.map(|noise| Noise { maker, ..noise }));
    }
}

pub fn decoy(world: &mut World, spot: Vec2, loudness: f32) {
    let noise = spreading(world, NoiseKind::Decoy, spot, loudness);
    world.noises.extend(noise);
}

pub fn footfall(world: &mut World, runner: ActorId) {
    if !world.is_unseen(runner) {
        let noise = spreading(world, NoiseKind::Footfall, world[runner].spot(), Noise::RUNNING_CARRIES);
        world.noises.extend(noise.map(|noise| Noise { maker: Some(runner), ..noise }));
    }
}

/// A scream brings those who hear it to the screamer. A report sends everyone to the target.
pub fn call(world: &mut World, id: ActorId, voice: Voice, events: &mut Vec<Event>) {
    let caller = &world[id];
    let faction = world.faction(id);
    let kind = world.tactics(id).call;
    let full_range = world.scream_range(id);
    let range = if voice == Voice::Yelp { full_range / 2.0 } else { full_range };
    let heard_from_it = |kind: NoiseKind| spreading(world, kind, caller.spot(), range);
    let report = NoiseKind::Report(faction);
    let noise = match (kind, caller.mind.beliefs.contact) {
        (Call::Report, Some(contact)) if voice == Voice::Yelp => {
            heard_from_it(report).map(|noise| Noise { spot: contact.spot, ..noise })
        }
        (Call::Report, Some(contact)) => {
            Some(Noise { kind: report, maker: None, spot: contact.spot, when: world.now, earshot: None })
        }
        (Call::Scream, _) => heard_from_it(NoiseKind::Scream(faction)),
        _ => return,
    };
    let renewal = voice == Voice::Renewal;
    events.push(Event::Call { actor: id, kind, renewal });
    world.noises.extend(noise.map(|noise| Noise { maker: Some(id), ..noise }));
    world[id].called = Some(world.now);
    world.record.calls += 1;
    world.record.renewals += u32::from(renewal);
}

/// It sends those who are waiting to where the crier believes their target to be.
pub fn war_cry(world: &mut World, id: ActorId) {
    let Some(contact) = world[id].mind.beliefs.contact else { return };
    let noise =
        spreading(world, NoiseKind::WarCry(world.faction(id)), world[id].spot(), Noise::SCREAM_CARRIES);
    world.noises.extend(noise.map(|noise| Noise { maker: Some(id), spot: contact.spot, ..noise }));
}

/// `None` if it is lost in a din.
fn spreading(world: &World, kind: NoiseKind, from: Vec2, range: f32) -> Option<Noise> {
    let cell = Cell::at(from);
    let drowns_it = |other: &Noise| {
        let Some(earshot) = other.earshot.as_ref().filter(|_| other.kind == kind) else { return false };
        let is_close = earshot.at(cell).is_some_and(|heard| heard.distance <= range * CLOSE_BY);
        is_close && earshot.cells().iter().any(|heard| heard.distance >= range * (1.0 - CLOSE_BY))
    };
    let mut latest = world.noises.iter().rev().take_while(|other| world.now - other.when < JUST_BEFORE);
    if world.noises.len() >= A_DIN && latest.any(drowns_it) {
        return None;
    }
    let earshot = Some(Arc::new(world.grid.earshot(cell, range)));
    Some(Noise { kind, maker: None, spot: from, when: world.now, earshot })
}

pub fn fade(world: &mut World) {
    world.noises.retain(|noise| world.now - noise.when < Noise::LASTS);
}
