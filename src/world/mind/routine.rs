//! What a creature goes back to when nothing is happening, and how far round it has got.

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Bearing, Cell, Placed, Roam, Species, Ticks};
use crate::space::PointId;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Routine {
    pub home: Vec2,
    pub roam: Roam,
    pub post: Option<Post>,
    pub patrol: Arc<[Cell]>,
    pub patrol_leg: usize,
    pub on_graph: GraphPlace,
    /// Until then it waits at no junction.
    pub restless_until: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Post {
    pub spot: Vec2,
    pub facing: Bearing,
}

/// Where it is on the control-point graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GraphPlace {
    pub came_from: Option<PointId>,
    pub heading: Option<PointId>,
}

impl Routine {
    pub fn new(placed: &Placed, species: &Species) -> Self {
        let home = placed.cell.middle();
        let chosen = placed.roam.unwrap_or(species.destination.roam);
        let stands_guard = chosen == Roam::Stay && placed.patrol.is_empty();
        Self {
            home,
            // One that the level told to stay roams as its species does, once it has left its post.
            roam: if chosen == Roam::Stay { species.destination.roam } else { chosen },
            post: stands_guard.then_some(Post { spot: home, facing: placed.facing }),
            patrol: placed.patrol.clone(),
            patrol_leg: 0,
            on_graph: GraphPlace::default(),
            restless_until: Ticks(0),
        }
    }
}
