//! The shape of a level: what blocks bodies, sight and sound, and the ways through it.

mod atlas;
mod body;
mod earshot;
mod flood;
mod graph;
mod grid;
mod headings;
mod light;
mod ray;
mod ray_walk;
mod rooms;
mod route;
mod sparse_plane;

pub use atlas::{Atlas, FloorPlan};
pub use body::{Footing, Shape};
pub use earshot::Earshot;
pub use graph::{Graph, PointId, SURVEYOR};
pub use grid::{
    Axis, Door, GRAVITY, Grid, KeyRing, Lift, MoverId, STEP_HEIGHT, Tile, TileKind, WADING_SPEED, Walker,
};
pub use headings::RING;
pub use light::{
    BakedLight, Bulb, Footprint, Glow, Lightmap, Patch, Reading, Relighting, STEADIED, natural_light,
};
pub use ray::{Ray, RayHit};
pub use ray_walk::{Edge, RayWalk, Stretch, screen_lines};
pub use rooms::Rooms;
pub use route::{Route, WaysIn};
pub use sparse_plane::SparsePlane;
