//! Moving a body among walls and other bodies. Players and creatures move by the same rules.

mod bulk;
mod jostling;
mod stride;
mod underfoot;

pub use bulk::Bulk;
pub use jostling::Jostler;
pub use stride::{Stride, is_leaping, plan_stride, take_stride, teleport};
