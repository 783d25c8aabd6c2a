//! The 256 colours, and the table that lights them.

use std::sync::OnceLock;

use fnv::FnvHashMap;
use glam::Vec3;

use super::png_file;
use super::ramp::{Ink, Ramp};
use crate::content::{Code, Faults, Finding, Pack};

const FILE: &str = "sprites/palette.png";
pub const SHADES: usize = 64;
/// The shade at which every ink is itself. Those above it glare.
pub const FULL_LIGHT: usize = 42;
/// The steps from white light to red.
const HUES: usize = 4;
const RED_LIGHT: Vec3 = Vec3::new(1.45, 0.3, 0.2);

pub struct Palette {
    pub colours: [Vec3; 256],
    /// What each ink becomes at each shade.
    pub shades: Vec<[Ink; 256]>,
    with_red: OnceLock<Vec<[Ink; 256]>>,
    exact: FnvHashMap<[u8; 3], Ink>,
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
            with_red: OnceLock::new(),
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

    /// `shades`, and then as many for each hue of red. They are worked out when they are first asked for.
    pub fn shades_with_red(&self) -> &[[Ink; 256]] {
        let inks_at = |index: usize| {
            let redness = (index / SHADES) as f32 / (HUES - 1) as f32;
            std::array::from_fn(|ink| lit_red(&self.colours, Ink(ink as u8), index % SHADES, redness))
        };
        self.with_red
            .get_or_init(|| self.shades.iter().copied().chain((SHADES..SHADES * HUES).map(inks_at)).collect())
    }

    /// A glowing ink as a red one. Any other is unchanged.
    pub fn reddened(&self, ink: Ink) -> Ink {
        if ink.glows() { Ramp::GlowRed.ink(self.brightness(ink) * 0.9 - 0.15) } else { ink }
    }

    /// A glowing ink as dead glass. Any other is unchanged.
    pub fn put_out(&self, ink: Ink) -> Ink {
        if ink.glows() { Ramp::Steel.ink(self.brightness(ink) * 0.3) } else { ink }
    }

    /// From 0 to 1.
    fn brightness(&self, ink: Ink) -> f32 {
        self.colours[usize::from(ink.0)].dot(Vec3::new(0.3, 0.55, 0.15)) / 255.0
    }

    /// One ink for many: clear if most are, and else their mean. It glows only if they are all alike.
    pub fn blend(&self, inks: impl Iterator<Item = Ink> + Clone) -> Ink {
        let drawn = inks.clone().filter(|&ink| ink != Ink::CLEAR);
        let count = drawn.clone().count();
        let Some(first) = drawn.clone().next().filter(|_| count * 2 >= inks.count()) else {
            return Ink::CLEAR;
        };
        if drawn.clone().all(|ink| ink == first) {
            return first;
        }
        self.nearest(drawn.map(|ink| self.colours[usize::from(ink.0)]).sum::<Vec3>() / count as f32)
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

fn lit_red(colours: &[Vec3; 256], ink: Ink, shade: usize, redness: f32) -> Ink {
    if ink.glows() {
        return ink;
    }
    let colour = colours[usize::from(ink.0)];
    // It goes by brightness, or what is blue or green would be black.
    let in_red = (RED_LIGHT * colour.element_sum() / 3.0).lerp(colour * RED_LIGHT, 0.3);
    closest(colours, colour.lerp(in_red, redness) * (shade as f32 / FULL_LIGHT as f32), 0, None)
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
