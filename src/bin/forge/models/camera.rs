//! How a model is looked at. The frame is fitted round every pose, up to a limit.

use glam::{IVec2, Quat, Vec2, Vec3};

use super::model::Model;
use super::solid::{RAGS_REACH, Solid};

/// The game's focal length at 256 lines, and the rows from its horizon to the status bar.
const FIRST_PERSON_FOCAL: f32 = 224.0;
const FIRST_PERSON_FOOT: i32 = 112;
/// The most that a view can show of a weapon: to each side at the widest, and above with no status bar.
const FIRST_PERSON_REACH: Vec2 = Vec2::new(328.0, 152.0);
/// The most pixels that any other frame has to each side of its middle.
const WIDEST_REACH: f32 = 190.0;
const MARGIN: i32 = 3;

pub struct Camera {
    /// Pixels for each unit of the model, if it is seen without perspective.
    zoom: Option<f32>,
    /// From the camera's directions to the world's. It looks along y.
    pub tilt: Quat,
    /// The frame's top left corner, from where the origin lands.
    corner: IVec2,
    pub size: IVec2,
}

impl Camera {
    pub fn framing(model: &Model, figures: &[Vec<Solid>]) -> Self {
        let view = &model.view;
        let zoom = if view.first_person { None } else { Some(view.pixels_per_cell.unwrap_or(80.0) / 100.0) };
        let mut camera = Self {
            zoom,
            tilt: Quat::from_rotation_x(-view.tilt.to_radians()),
            corner: IVec2::ZERO,
            size: IVec2::ZERO,
        };
        let mut least = Vec2::ZERO;
        let mut most = Vec2::ZERO;
        for solid in figures.iter().flatten().filter(|solid| solid.is_matter()) {
            for end in [solid.from, solid.to] {
                let (at, scale) = camera.project(end);
                let rags = if solid.is_haze() { RAGS_REACH } else { 1.0 };
                let radius = solid.bounding_radius() * rags * scale;
                least = least.min(at - radius);
                most = most.max(at + radius);
            }
        }
        if view.first_person {
            least.y = least.y.max(-FIRST_PERSON_REACH.y);
        }
        let widest = if view.first_person { FIRST_PERSON_REACH.x } else { WIDEST_REACH };
        let half_width = (-least.x).max(most.x).min(widest) as i32 + MARGIN;
        let bottom = if view.first_person { FIRST_PERSON_FOOT } else { most.y as i32 + MARGIN };
        camera.corner = IVec2::new(-half_width, least.y as i32 - MARGIN);
        camera.size = IVec2::new(half_width, bottom) - camera.corner;
        camera
    }

    /// Where a point lands, in pixels right and down from the origin, and the scale there.
    fn project(&self, point: Vec3) -> (Vec2, f32) {
        let seen = self.tilt.inverse() * point;
        let scale = self.zoom.unwrap_or(FIRST_PERSON_FOCAL / seen.y.max(4.0));
        (Vec2::new(seen.x, -seen.z) * scale, scale)
    }

    /// The start and direction of a pixel's ray.
    pub fn ray(&self, x: usize, y: usize) -> (Vec3, Vec3) {
        let at = self.corner.as_vec2() + Vec2::new(x as f32, y as f32) + 0.5;
        match self.zoom {
            Some(zoom) => (self.tilt * Vec3::new(at.x / zoom, -300.0, -at.y / zoom), self.tilt * Vec3::Y),
            None => (Vec3::ZERO, Vec3::new(at.x, FIRST_PERSON_FOCAL, -at.y).normalize()),
        }
    }

    /// The width of a pixel, in the model's units.
    pub fn pixel_width(&self) -> f32 {
        self.zoom.map_or(0.17, f32::recip)
    }

    /// The size of the finest creases and stains. More pixels show them better, and make them no smaller.
    pub fn detail(&self) -> f32 {
        if self.has_perspective() { self.pixel_width() } else { self.pixel_width().max(0.9) }
    }

    pub fn has_perspective(&self) -> bool {
        self.zoom.is_none()
    }

    pub fn pixels_per_cell(&self) -> f32 {
        self.zoom.map_or(FIRST_PERSON_FOCAL, |zoom| (zoom * 100.0).round())
    }

    /// The row that stands on the floor or, for a weapon, on the status bar.
    pub fn ground(&self) -> usize {
        let row = if self.has_perspective() { self.size.y } else { -self.corner.y };
        row as usize
    }
}
