//! The 256 colours, and the table that lights them.

use std::collections::HashMap;

use glam::Vec3;

use super::bitmap;
use super::ramp::Ink;
use crate::content::{Code, Faults, Finding, Pack};

const FILE: &str = "sprites/palette.png";
pub const SHADES: usize = 64;
/// The shade at which every ink is itself. Those above it glare.
pub const FULL_LIGHT: usize = 42;

pub struct Palette {
    pub colours: [Vec3; 256],
    /// What each ink becomes at each shade.
    pub shades: Vec<[Ink; 256]>,
    exact: HashMap<[u8; 3], Ink>,
    /// The nearest ink that does not glow, for each colour of five bits a channel.
    nearest: Vec<Ink>,
}

impl Palette {
    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let image = bitmap::decode(pack, FILE)?;
        if image.pixels().len() != 256 {
            return Err(Finding::about(
                &pack.label(FILE),
                Code::BadValue,
                "a palette has exactly 256 pixels",
            )
            .into());
        }
        let rgb: Vec<[u8; 3]> = image.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let colours: [Vec3; 256] = std::array::from_fn(|ink| Vec3::from(rgb[ink].map(f32::from)));
        let coarse =
            |index: usize| Vec3::from([10, 5, 0].map(|shift| ((index >> shift & 31) * 8 + 4) as f32));
        Ok(Self {
            shades: (0..SHADES)
                .map(|shade| std::array::from_fn(|ink| lit(&colours, Ink(ink as u8), shade)))
                .collect(),
            exact: (1..=255).map(|ink| (rgb[usize::from(ink)], Ink(ink))).collect(),
            nearest: (0..1 << 15).map(|index| closest(&colours, coarse(index), 1, None)).collect(),
            colours,
        })
    }

    /// Only a colour that is exactly a glowing one glows, so an ordinary picture never does by accident.
    pub fn ink(&self, rgb: [u8; 3]) -> Ink {
        self.exact.get(&rgb).copied().unwrap_or_else(|| self.nearest(Vec3::from(rgb.map(f32::from))))
    }

    pub fn nearest(&self, colour: Vec3) -> Ink {
        let [r, g, b] = colour.to_array().map(|channel| usize::from(channel as u8 >> 3));
        self.nearest[r << 10 | g << 5 | b]
    }
}

fn lit(colours: &[Vec3; 256], ink: Ink, shade: usize) -> Ink {
    if ink.glows() || shade == FULL_LIGHT {
        return ink;
    }
    let light = shade as f32 / FULL_LIGHT as f32;
    // Shadows lean blue and glare leans yellow.
    let cast = Vec3::new(0.14, 0.02, -0.22) * (light - 1.0);
    closest(colours, colours[usize::from(ink.0)] * light * (cast + 1.0), 0, Some(ink))
}

/// The ink nearest to `colour`, favouring the ramp of `kin` so that hues hold as light changes.
fn closest(colours: &[Vec3; 256], colour: Vec3, first: u8, kin: Option<Ink>) -> Ink {
    let mut best = (f32::MAX, Ink(first));
    for ink in (first..=255).map(Ink).take_while(|ink| !ink.glows()) {
        let error = colours[usize::from(ink.0)] - colour;
        let favour = if kin.is_some_and(|kin| kin.0 / 16 == ink.0 / 16) { 0.3 } else { 1.0 };
        let distance = (error * error).dot(Vec3::new(3.0, 4.0, 2.0)) * favour;
        if distance < best.0 {
            best = (distance, ink);
        }
    }
    best.1
}
