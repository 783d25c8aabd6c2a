//! The shape of a level: what blocks bodies, sight and sound, and the ways through it.

mod body;
mod earshot;
mod graph;
mod grid;
mod ray;
mod route;
mod skeleton;
mod survey;

pub use body::Shape;
pub use earshot::Earshot;
pub use graph::{Graph, PointId};
pub use grid::{Door, Grid, Keys, Lift, MoverId, Prop, Tile, TileKind, Walker};
pub use ray::{Axis, Ray, Stretch, Walk};
pub use route::Route;
pub use survey::survey;
