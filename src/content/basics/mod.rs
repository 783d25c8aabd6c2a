//! The values that every format is made of: names, units, cells and planes.

mod cell;
pub mod measure;
mod message;
mod name;
mod option_enum;
mod place;
mod plane;
mod units;

pub use cell::Cell;
pub use message::{is_obeyed, likeliest, printable, unknown, unknown_of_many};
pub use name::Name;
pub(crate) use option_enum::options;
pub use place::Place;
pub use plane::Plane;
pub use units::{Bearing, Between, Degrees, Ticks};
