//! Where a ray meets an upright surface.

use glam::Vec2;

use crate::content::Cell;
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::Dimming;
use crate::space::Axis;

/// Faces along one axis are dimmer, so that corners read in even light.
const SIDE_LIGHT: f32 = 0.86;

#[derive(Clone, Copy)]
pub struct Face {
    /// The cell that it is seen from, and which of [`Cell::SIDES`] it is on.
    pub cell: Cell,
    pub side: usize,
    /// From 0 to 1, left to right.
    pub across: f32,
    pub scale: f32,
    pub cells_per_row: f32,
    dimming: Dimming,
    light: f32,
}

impl Face {
    pub fn new(scene: &Scene, ray: Vec2, cell: Cell, axis: Axis, depth: f32) -> Self {
        let spot = scene.camera.eye.truncate() + ray * depth;
        let inside = spot - cell.corner();
        let (side, across, light) = match axis {
            Axis::Y if ray.y < 0.0 => (0, inside.x, 1.0),
            Axis::X if ray.x >= 0.0 => (1, inside.y, SIDE_LIGHT),
            Axis::Y => (2, 1.0 - inside.x, 1.0),
            Axis::X => (3, 1.0 - inside.y, SIDE_LIGHT),
        };
        let scale = scene.camera.scale(depth);
        Self {
            cell,
            side,
            across,
            scale,
            cells_per_row: scale.recip(),
            dimming: scene.camera.dimming(depth),
            light: light * scene.light.at(spot),
        }
    }

    pub fn dimmed(self, share: f32) -> Self {
        Self { light: self.light * share, ..self }
    }

    pub fn shade(self) -> u8 {
        self.dimming.shade(self.light)
    }
}
