//! The shape of a level: what blocks bodies, sight and sound, and the ways through it.

mod body;
mod earshot;
mod graph;
mod grid;
mod ray;
mod route;
mod skeleton;

pub use body::{Footing, Shape};
pub use earshot::Earshot;
pub use graph::{Graph, PointId};
pub use grid::{Door, Grid, Keys, Lift, MoverId, Prop, STEP_HEIGHT, Tile, TileKind, Walker};
pub use ray::{Axis, Ray, Walk};
pub use route::Route;
