//! Co-op. The host admits guests, sends them each level, and passes their packets on to each other. Every machine
//! then plays the whole world, and `ggrs` rolls it back when it has guessed another's command wrongly.

mod address;
mod breakup;
mod download;
mod guest;
mod host;
mod join_code;
mod link;
mod packet;
mod party;
mod rollback;
mod switchboard;
#[cfg(test)]
mod tests;

pub use address::{HostAddress, Port};
pub use breakup::Breakup;
pub use guest::{Briefing, PartyGuest, Visit};
pub use host::{Invitation, PartyHost};
pub use join_code::JoinCode;
pub use packet::{Activity, Terms};
pub use party::Party;
pub use rollback::{Advance, Round, SyncTest};
pub use switchboard::Switchboard;
