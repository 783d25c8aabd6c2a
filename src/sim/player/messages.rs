//! The messages that a level puts on its floors and switches.

use crate::content::Cell;
use crate::world::{Event, PlayerId, World};

/// Each player is shown each message once.
pub fn read(world: &mut World, id: PlayerId, cell: Cell, events: &mut Vec<Event>) {
    let player = &mut world.players[id.index()];
    if let Some(message) = &world.stage.level.terrain[cell].message
        && !player.messages_read.contains(message)
    {
        player.messages_read.insert(message.clone());
        events.push(Event::Message { to: Some(player.actor), text: message.clone() });
    }
}
