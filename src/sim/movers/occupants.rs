//! Who is in a doorway or on a lift.

use crate::content::Cell;
use crate::world::{ActorId, World};

/// The living whose bodies overlap any of `cells`.
pub fn occupants<'a>(world: &'a World, cells: &'a [Cell]) -> impl Iterator<Item = ActorId> + 'a {
    cells.iter().flat_map(move |&cell| {
        (world.crowd.around(cell.middle(), 1.0))
            .filter(move |&id| world.shape(id).overlaps(world[id].spot(), cell))
    })
}
