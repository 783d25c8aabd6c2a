//! Making the noises that creatures act on.

use std::sync::Arc;

use glam::Vec2;

use crate::content::{Call, Cell};
use crate::world::{ActorId, Event, Noise, NoiseKind, World};

const SCREAM_CARRIES: f32 = 24.0;

pub fn racket(world: &mut World, spot: Vec2, loudness: f32, maker: Option<ActorId>) {
    let is_unheard = maker == Some(ActorId::PLAYER) && world.options.unseen;
    if loudness > 0.0 && !is_unheard {
        let earshot = Some(Arc::new(world.grid.earshot(Cell::at(spot), loudness)));
        world.noises.push(Noise { kind: NoiseKind::Racket, maker, spot, when: world.now, earshot });
    }
}

/// A scream brings those who hear it to the screamer. A report sends everyone to the target.
pub fn call(world: &mut World, id: ActorId, renewal: bool, events: &mut Vec<Event>) {
    let caller = &world[id];
    let resolved = world.stage.resolved(caller.species);
    let (kind, spot, earshot) = match (resolved.tactics.call, caller.mind.contact) {
        (Call::Report, Some(contact)) => (NoiseKind::Report(resolved.faction), contact.spot, None),
        (Call::Scream, _) => {
            let earshot = world.grid.earshot(caller.cell(), SCREAM_CARRIES);
            (NoiseKind::Scream(resolved.faction), caller.spot(), Some(Arc::new(earshot)))
        }
        _ => return,
    };
    events.push(Event::Call { actor: id, kind: resolved.tactics.call, renewal });
    world.noises.push(Noise { kind, maker: Some(id), spot, when: world.now, earshot });
    world[id].called = Some(world.now);
}
