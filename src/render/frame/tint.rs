//! Fades and flashes.

use glam::Vec3;

/// A pull of the whole palette toward one colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tint {
    pub colour: Vec3,
    pub amount: f32,
}

impl Tint {
    /// This tint, faded to black by `darkness`.
    pub fn darkened(self, darkness: f32) -> Self {
        let light = 1.0 - darkness;
        let amount = 1.0 - (1.0 - self.amount) * light;
        Self { colour: self.colour * self.amount * light / amount.max(1e-6), amount }
    }

    /// What becomes of `colour`, as `0x00RRGGBB`.
    pub(super) fn pixel(self, colour: Vec3) -> u32 {
        let [r, g, b] = colour.lerp(self.colour, self.amount).to_array().map(|channel| channel as u8);
        u32::from_be_bytes([0, r, g, b])
    }
}
