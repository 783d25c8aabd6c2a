//! The 256 colours, and the table that lights them.

use std::collections::HashMap;

use glam::Vec3;

use super::png_file;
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
        let image = png_file::decode(pack, FILE)?;
        if image.pixels().len() != 256 {
            let message = "a palette has exactly 256 pixels";
            return Err(Finding::about(&pack.label(FILE), Code::BadValue, message).into());
        }
        let rgb: Vec<[u8; 3]> = image.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let colours: [Vec3; 256] = std::array::from_fn(|ink| Vec3::from(rgb[ink].map(f32::from)));
        let inks_at = |shade: usize| std::array::from_fn(|ink| lit(&colours, Ink(ink as u8), shade));
        Ok(Self {
            shades: (0..SHADES).map(inks_at).collect(),
            exact: (1..=255).map(|ink| (rgb[usize::from(ink)], Ink(ink))).collect(),
            nearest: (0..1 << 15).map(|index| closest(&colours, coarse_colour(index), 1, None)).collect(),
            colours,
        })
    }

    /// Only a colour that is exactly a glowing one glows, so an ordinary picture never does by accident.
    pub fn ink(&self, rgb: [u8; 3]) -> Ink {
        match self.exact.get(&rgb) {
            Some(&ink) => ink,
            None => self.nearest(Vec3::from(rgb.map(f32::from))),
        }
    }

    pub fn nearest(&self, colour: Vec3) -> Ink {
        self.nearest[coarse_index(colour)]
    }
}

/// The top five bits of each channel.
fn coarse_index(colour: Vec3) -> usize {
    let [r, g, b] = colour.to_array().map(|channel| usize::from(channel as u8 >> 3));
    r << 10 | g << 5 | b
}

/// The middle of the colours that have this index.
fn coarse_colour(index: usize) -> Vec3 {
    let channel = |shift: usize| ((index >> shift & 31) * 8 + 4) as f32;
    Vec3::new(channel(10), channel(5), channel(0))
}

fn lit(colours: &[Vec3; 256], ink: Ink, shade: usize) -> Ink {
    if ink.glows() || shade == FULL_LIGHT {
        return ink;
    }
    let light = shade as f32 / FULL_LIGHT as f32;
    // Shadows lean blue and glare leans yellow.
    let lean = Vec3::new(0.14, 0.02, -0.22) * (light - 1.0);
    closest(colours, colours[usize::from(ink.0)] * light * (lean + 1.0), 0, Some(ink))
}

/// The ink from `first` on that is nearest to `colour`. The ramp of `original` is favoured, so that hues
/// hold as light changes.
fn closest(colours: &[Vec3; 256], colour: Vec3, first: u8, original: Option<Ink>) -> Ink {
    let mut best = Ink(first);
    let mut least = f32::MAX;
    for ink in (first..=255).map(Ink).take_while(|ink| !ink.glows()) {
        let error = colours[usize::from(ink.0)] - colour;
        let is_same_ramp = original.is_some_and(|original| original.0 / 16 == ink.0 / 16);
        let weight = if is_same_ramp { 0.3 } else { 1.0 };
        let distance = (error * error).dot(Vec3::new(3.0, 4.0, 2.0)) * weight;
        if distance < least {
            best = ink;
            least = distance;
        }
    }
    best
}
