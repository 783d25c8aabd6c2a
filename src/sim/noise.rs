//! Making the noises that creatures act on.

use std::sync::Arc;

use glam::Vec2;

use crate::content::{Call, Cell};
use crate::world::{ActorId, Event, Noise, NoiseKind, World};

pub fn racket(world: &mut World, spot: Vec2, loudness: f32, maker: Option<ActorId>) {
    let is_unheard = maker.is_some_and(|maker| world.is_unseen(maker));
    if loudness > 0.0 && !is_unheard {
        let earshot = Some(Arc::new(world.grid.earshot(Cell::at(spot), loudness)));
        world.noises.push(Noise { kind: NoiseKind::Racket, maker, spot, when: world.now, earshot });
    }
}

/// A scream brings those who hear it to the screamer. A report sends everyone to the target.
pub fn call(world: &mut World, id: ActorId, renewal: bool, events: &mut Vec<Event>) {
    let caller = &world[id];
    let resolved = world.stage.resolved(caller.species);
    let from_the_caller = |kind: NoiseKind| Noise {
        kind,
        maker: Some(id),
        spot: caller.spot(),
        when: world.now,
        earshot: None,
    };
    let noise = match (resolved.tactics.call, caller.mind.beliefs.contact) {
        (Call::Report, Some(contact)) => {
            Noise { spot: contact.spot, ..from_the_caller(NoiseKind::Report(resolved.faction)) }
        }
        (Call::Scream, _) => {
            let earshot = world.grid.earshot(caller.cell(), Noise::SCREAM_CARRIES);
            Noise { earshot: Some(Arc::new(earshot)), ..from_the_caller(NoiseKind::Scream(resolved.faction)) }
        }
        _ => return,
    };
    events.push(Event::Call { actor: id, kind: resolved.tactics.call, renewal });
    world.noises.push(noise);
    world[id].called = Some(world.now);
    world.record.calls += 1;
    world.record.renewals += u32::from(renewal);
}

pub fn fade(world: &mut World) {
    world.noises.retain(|noise| world.now - noise.when < Noise::LASTS);
}
