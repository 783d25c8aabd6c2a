//! Everything that casting and painting read.

use super::camera::{Camera, RowView};
use crate::assets::Assets;
use crate::content::{Lamp, Plane};
use crate::space::Lightmap;
use crate::world::{Viewer, World};

pub struct Scene<'a> {
    pub viewer: Viewer<'a>,
    pub world: &'a World,
    pub assets: &'a Assets,
    pub camera: Camera,
    pub light: &'a Lightmap,
    /// Those that are on.
    pub lamps: &'a Plane<Option<Lamp>>,
    /// One for each row of the view.
    pub rows: &'a [RowView],
}
