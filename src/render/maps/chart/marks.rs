//! The marks that only a chart has.

use glam::Vec2;

use crate::assets::{Ink, Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen};
use crate::render::maps::{inks, wiring};

pub const CREATURE: Ink = Ramp::Red.step(8);
pub const PICKUP: Ink = Ramp::GlowGreen.step(3);
pub const PROP: Ink = Ramp::Bone.step(8);
pub const SECRET: Ink = Ramp::Pink.step(10);
pub const SWITCH: Ink = Ramp::GlowAmber.step(3);
pub const WATER: Ink = Ramp::Blue.step(4);

pub const MEANINGS: [(Ink, &str); 10] = [
    (WATER, "water"),
    (inks::PLAYER, "start"),
    (PICKUP, "pickup"),
    (PROP, "prop"),
    (SECRET, "secret door"),
    (SWITCH, "switch"),
    (Ramp::Teal.step(10), "control point"),
    (wiring::AREA.step(12), "area"),
    (wiring::SIGNAL.step(6), "signal"),
    (wiring::TAG.step(4), "tag"),
];

/// The letter of the species at `index` in the legend.
pub fn draw_badge(index: usize, at: Vec2, ui: &Ui, canvas: &mut Canvas) {
    let letter = char::from(b'A' + (index % 26) as u8);
    let middle = at.round().as_ivec2();
    canvas.blob(at, 7, CREATURE);
    canvas.text(
        Pen::new(&ui.tiny, Ramp::Bone, Align::Centre),
        middle.x + 1,
        middle.y - 2,
        &letter.to_string(),
    );
}
