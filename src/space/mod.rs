//! The shape of a level: what blocks bodies, sight and sound, and the ways through it.

mod body;
mod earshot;
mod graph;
mod grid;
mod light;
mod progress;
mod ray;
mod rooms;
mod route;
mod skeleton;
mod survey;

pub use body::{Footing, Shape};
pub use earshot::Earshot;
pub use graph::{Graph, PointId};
pub use grid::{Door, Grid, KeyRing, Lift, MoverId, Tile, TileKind, Walker};
pub use light::{BakedLight, Glow, Lightmap};
pub use ray::{Axis, Ray, Stretch, Walk};
pub use rooms::Rooms;
pub use route::Route;
pub use skeleton::SURVEYOR;
pub use survey::survey;
