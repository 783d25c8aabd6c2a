//! Switches for the middle of a wall. Each hangs down red until it is thrown, and then stands green.

use std::f32::consts::TAU;

use glam::Vec2;

use super::paints::{BLACK, CHROME, JET, YELLOW};
use crate::font::Font;
use crate::height_map::{HeightMap, Paint};
use crate::ramp::Ramp::*;

impl HeightMap {
    /// The two-armed lever of the working decks.
    pub fn power_lever(&mut self, is_on: bool, casing: Paint) -> &mut Self {
        let (lamp, handle, label) = if is_on { (GlowGreen, 43, "ON") } else { (GlowRed, 67, "OFF") };
        self.board([13, 18, 38, 60], 7.0, BLACK);
        self.stripes([14, 19, 36, 58], YELLOW);
        self.slab([17, 22, 30, 52], 2, 2.0, casing);
        self.panel([19, 25, 26, 13], -1.0, (lamp, 0.2));
        self.fill([20, 26, 24, 11], BLACK);
        self.text(Font::Bold, 32, 28, label, (lamp, 0.6));
        for x in [26, 38] {
            self.panel([x - 2, 41, 4, 29], -2.0, BLACK);
            self.pipe([x, 55], [x, handle], 1.6, (Steel, 0.9));
            self.knob(x, 55, 2.8, CHROME);
        }
        self.pipe([23, handle], [41, handle], 3.0, (Red, 0.68))
    }

    /// The lever of the enclosures.
    pub fn keepers_lever(&mut self, is_on: bool, casing: Paint) -> &mut Self {
        let (lamp, handle, label) = if is_on { (GlowGreen, 40, "ON") } else { (GlowRed, 64, "OFF") };
        self.board([14, 18, 36, 58], 9.0, JET);
        self.stripes([15, 19, 34, 56], (Gold, 0.8));
        self.slab([18, 22, 28, 50], 2, 2.0, casing);
        self.panel([21, 25, 22, 11], -1.0, (lamp, 0.4));
        self.fill([23, 27, 18, 7], JET);
        self.text(Font::Tiny, 32, 28, label, (lamp, 0.7));
        self.panel([28, 39, 8, 28], -2.0, (Steel, 0.16));
        self.pipe([32, 52], [32, handle], 2.0, (Steel, 0.85));
        self.pipe([25, handle], [39, handle], 2.8, (Red, 0.7))
    }

    /// A wide lever with a lamp in its handle, and room for a longer label.
    pub fn lit_lever(&mut self, is_on: bool, stripe: Paint, label: &str) -> &mut Self {
        const DARK: Paint = (Slate, 0.2);
        let (lamp, handle) = if is_on { (GlowGreen, 40) } else { (GlowRed, 66) };
        self.board([11, 19, 42, 58], 3.0, DARK);
        self.stripes([12, 20, 40, 56], stripe);
        self.slab([15, 23, 34, 50], 2, 2.0, (Steel, 0.5));
        self.panel([16, 25, 32, 9], -1.0, (Steel, 0.06));
        self.text(Font::Tiny, 32, 27, label, (lamp, 0.6));
        self.panel([28, 38, 8, 31], -2.0, DARK);
        self.pipe([32, 53], [32, handle], 2.0, (Steel, 0.9));
        self.pipe([24, handle], [40, handle], 3.0, (Red, 0.65));
        self.fill([27, handle - 1, 10, 2], (lamp, 0.6))
    }

    /// The brood's switch: a glowing bulb on a stalk, in a ring of teeth.
    pub fn nerve(&mut self, is_on: bool) -> &mut Self {
        const ENAMEL: Paint = (Bone, 0.88);
        let (glow, y) = if is_on { (GlowGreen, 34.0) } else { (GlowRed, 62.0) };
        for tooth in 0..14 {
            let way = Vec2::from_angle(tooth as f32 / 14.0 * TAU) * Vec2::new(16.0, 26.0);
            let point = |reach: f32, radius| [32.0 + way.x * reach, 48.0 + way.y * reach, radius];
            self.cord(&[point(1.15, 2.3), point(0.85, 0.7)], 10.0, ENAMEL);
        }
        self.oval([32.0, 48.0, 6.0, 5.0], 2.0, 4.0, (Red, 0.6));
        self.cord(&[[32.0, 48.0, 2.8], [32.0, y, 1.8]], 7.0, ENAMEL);
        self.oval([32.0, y, 7.5, 6.5], 9.0, 2.0, (glow, 0.15));
        self.oval([31.5, y - 0.5, 5.8, 4.8], 11.0, 0.0, (glow, 0.45));
        self.oval([30.0, y - 2.0, 2.2, 1.6], 11.0, 0.0, (glow, 1.0))
    }
}
