//! Ways of getting about, which any task can use.

mod course;
pub mod cover;
pub mod fan;
pub mod graph;
pub mod narrows;
mod sightlines;
pub mod station;
pub mod travel;
mod traveller;
pub mod wander;

pub use course::Course;
pub use graph::Departure;
pub use traveller::Traveller;
