//! What a player is shown of the rest of the party.

mod list;
mod revival;
mod tags;

pub use list::draw_party_list;
pub use revival::draw_revival;
pub use tags::draw_tags;
