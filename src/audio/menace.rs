//! Whom the player has cause to listen for.

use crate::world::{ActorId, World};

/// One of the brood that never attacks can still bring the rest.
pub fn is_a_menace(world: &World, id: ActorId) -> bool {
    let is_brood = world.stage.resolved(world[id].species).is_brood;
    world.is_hostile(id) || (is_brood && !world[id].is_player())
}
