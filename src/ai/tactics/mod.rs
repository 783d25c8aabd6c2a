//! A file for each key of a difficulty's `[tactics]` that takes a decision.
//!
//! `resolve` comes to a `verdict` by asking `backup` or `pincer` (the key `attack`), and they ask `spring` and `rout`.
//! `pursue` only says when a contact is given up, which is in `memory`. `last_resort` is a key of an attack.

pub mod backup;
pub mod call;
pub mod last_resort;
pub mod pincer;
pub mod prowl;
pub mod resolve;
mod rout;
pub mod search;
mod spring;
pub mod verdict;
