//! The colours of the palette.

use glam::Vec3;
use strum::IntoEnumIterator;

use crate::ramp::Ramp;

impl Ramp {
    /// Whether its colours shine in the dark.
    pub fn glows(self) -> bool {
        self.step(0).glows()
    }

    /// Evenly spaced colours that the ramp passes through. Shadows lean cool and highlights warm.
    fn stops(self) -> [u32; 5] {
        match self {
            Self::Steel => [0x000000, 0x2b2d36, 0x62656e, 0xa6a7a9, 0xf8f6ee],
            Self::Slate => [0x06070f, 0x1b2438, 0x3d516b, 0x7590a5, 0xc9dde2],
            Self::Bone => [0x0d0a0c, 0x3b3231, 0x786a5a, 0xbaaa88, 0xf7edcb],
            Self::Brown => [0x0b0508, 0x2f1a16, 0x5e3822, 0x956235, 0xd0a166],
            Self::Orange => [0x14050a, 0x501a12, 0x9c4016, 0xdf7c26, 0xffca78],
            Self::Gold => [0x100a06, 0x46300e, 0x8e6a16, 0xd4ae2c, 0xfff29a],
            Self::Red => [0x10030a, 0x450a1c, 0x8c1622, 0xd03c30, 0xff9f78],
            Self::Skin => [0x12080e, 0x4a2628, 0x915443, 0xd08f6c, 0xfcd8b4],
            Self::Olive => [0x070a09, 0x222c1c, 0x4b562c, 0x838b48, 0xcfcf8a],
            Self::Green => [0x020b0c, 0x0b3222, 0x21692b, 0x5ba836, 0xc6ea74],
            Self::Teal => [0x030812, 0x0a2c3c, 0x146468, 0x3ea694, 0xb2f0d0],
            Self::Blue => [0x040418, 0x121c56, 0x214a9e, 0x4a8cd8, 0xb4e2fa],
            Self::Violet => [0x080412, 0x24143e, 0x4e2c74, 0x8a5cac, 0xdab8e6],
            Self::Pink => [0x0f040f, 0x40122f, 0x822a52, 0xc45c7a, 0xfab8b4],
            Self::GlowAmber => [0xa83c08, 0xf07c10, 0xffba38, 0xffe890, 0xffffff],
            Self::GlowRed => [0x780408, 0xbc0c0c, 0xf82818, 0xff6c48, 0xffb898],
            Self::GlowGreen => [0x0c6418, 0x20a420, 0x58e428, 0xacfc50, 0xe8ffb8],
            Self::GlowCyan => [0x0c3c9c, 0x1478e4, 0x28bcfc, 0x80ecff, 0xdcffff],
            Self::GlowPink => [0x600c84, 0xa418bc, 0xe83cdc, 0xff88ec, 0xffd4fc],
        }
    }

    fn colour(self, step: u8) -> [u8; 3] {
        let stops = self.stops().map(|rgb| {
            let [_, r, g, b] = rgb.to_be_bytes();
            Vec3::new(r.into(), g.into(), b.into())
        });
        let along = f32::from(step) * 4.0 / f32::from(self.steps() - 1);
        let below = (along as usize).min(3);
        let mixed = stops[below].lerp(stops[below + 1], along - below as f32);
        mixed.to_array().map(|channel| channel.round() as u8)
    }
}

/// Every entry's red, green and blue.
pub fn colours() -> Vec<[u8; 3]> {
    Ramp::iter().flat_map(|ramp| (0..ramp.steps()).map(move |step| ramp.colour(step))).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// The game finds a texel's entry by its colour, so a repeat would lose one.
    #[test]
    fn there_are_256_different_colours() {
        assert_eq!(BTreeSet::from_iter(super::colours()).len(), 256);
    }
}
