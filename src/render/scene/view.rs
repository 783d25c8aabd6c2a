//! How to look at the world, apart from anything in it.

use crate::render::frame::Tint;

#[derive(Clone, Copy, Debug)]
pub struct View {
    /// How far it is from the previous tick to the latest, from 0 to 1.
    pub blend: f32,
    /// Turning and looking that the simulation has not been given yet.
    pub turn: f32,
    pub look: f32,
    pub tint: Tint,
    /// Scales all light.
    pub brightness: f32,
    /// Scales what glows, which light does not touch.
    pub glow: f32,
    pub status_bar: bool,
    pub weapon: bool,
    /// Degrees across a frame of 5:4.
    pub field: f32,
    /// Scales the sway of the view and the weapon, and the kick of a shot.
    pub bob: f32,
    /// Whether light may change suddenly.
    pub flashes: bool,
}

impl View {
    pub const USUAL_FIELD: f32 = 71.0;

    /// As a backdrop for a map or a menu.
    pub fn dimmed(self, to: f32) -> Self {
        Self { brightness: self.brightness * to, glow: self.glow * to, ..self }
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            blend: 1.0,
            turn: 0.0,
            look: 0.0,
            tint: Tint::default(),
            brightness: 1.0,
            glow: 1.0,
            status_bar: true,
            weapon: true,
            field: Self::USUAL_FIELD,
            bob: 1.0,
            flashes: true,
        }
    }
}
