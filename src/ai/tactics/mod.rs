//! A file for each key of a difficulty's `[tactics]` that takes a decision.
//!
//! `pursue` only says when a contact is given up, which is in `memory`.

pub mod backup;
pub mod call;
pub mod prowl;
pub mod search;
