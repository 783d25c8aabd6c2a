//! One level played through `ggrs`.
//!
//! `ggrs` trusts its peers: it will unpack any amount, index any frame, and drop whoever it is told has gone. So every
//! message passes a `Gate` first. And where three or more play, they may have had different amounts from one who
//! drops out, which `ggrs` cannot always roll back across. So the host says how that one's commands ended.

mod config;
mod departure;
mod echoes;
mod gate;
mod mailbox;
mod message;
mod round;
mod sync_test;
mod timeline;

pub use config::HOST;
pub use departure::Departure;
pub use message::Letter;
pub use round::{Advance, Round};
pub use sync_test::SyncTest;
#[cfg(test)]
pub use {
    config::{PackedCommand, WINDOW},
    message::{Inputs, PeerMessage},
};
