//! The host's side: the only one that listens.

mod door;
mod hosted_round;
mod member;
mod party_host;

pub use door::Invitation;
pub use party_host::PartyHost;
