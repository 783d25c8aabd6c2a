//! Where a ray meets an upright surface.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::Vec2;

use crate::assets::DIAGONAL;
use crate::content::Cell;
use crate::render::scene::beam::{Pool, squareness};
use crate::render::scene::context::Scene;
use crate::render::scene::dimming::{Dimming, Light};
use crate::space::{Axis, Edge, Stretch};

/// Faces along one axis are dimmer, so that corners read in even light.
const SIDE_LIGHT: f32 = 0.86;
const SLANT_LIGHT: f32 = (1.0 + SIDE_LIGHT) / 2.0;

#[derive(Clone, Copy)]
pub struct Face {
    /// The cell that it is seen from, and which of [`Cell::SIDES`] it is on, or else [`DIAGONAL`].
    pub cell: Cell,
    pub side: usize,
    /// The cell whose ground is in front of it.
    pub room: Cell,
    pub behind: Cell,
    /// From 0 to 1, left to right.
    pub across: f32,
    pub depth: f32,
    pub scale: f32,
    pub cells_per_row: f32,
    pub pool: Pool,
    dimming: Dimming,
    light: Light,
}

impl Face {
    #[inline]
    pub fn new(scene: &Scene, x: u16, ray: Vec2, stretch: &Stretch, edge: Edge, depth: f32) -> Self {
        let cell = stretch.cell;
        let spot = scene.camera.eye.truncate() + ray * depth;
        let inside = spot - cell.corner();
        let (side, across, light) = match edge {
            Edge::Square(Axis::Y) if ray.y < 0.0 => (0, inside.x, 1.0),
            Edge::Square(Axis::X) if ray.x >= 0.0 => (1, inside.y, SIDE_LIGHT),
            Edge::Square(Axis::Y) => (2, 1.0 - inside.x, 1.0),
            Edge::Square(Axis::X) => (3, 1.0 - inside.y, SIDE_LIGHT),
            // One width of texture spans it, so that panels meet those of the walls at its ends.
            Edge::Diagonal(across) => {
                let ahead = across * across.dot(ray).signum();
                (DIAGONAL, 0.5 + (inside - 0.5).dot(ahead.perp()) / 2.0, SLANT_LIGHT)
            }
        };
        let facing = match edge {
            Edge::Square(Axis::X) => ray.x,
            Edge::Square(Axis::Y) => ray.y,
            Edge::Diagonal(across) => across.dot(ray) * FRAC_1_SQRT_2,
        };
        let scale = scene.camera.scale(depth);
        Self {
            cell,
            side,
            room: stretch.ground,
            behind: stretch.next,
            across,
            depth,
            scale,
            cells_per_row: scale.recip(),
            pool: scene.beam.in_column(x, depth, squareness(facing)),
            dimming: scene.camera.dimming(depth),
            light: scene.light.at(spot).scaled(light),
        }
    }

    pub fn dimmed(self, share: f32) -> Self {
        Self { light: self.light.scaled(share), ..self }
    }

    pub fn shade(self) -> u8 {
        self.dimming.shade(self.light)
    }
}
