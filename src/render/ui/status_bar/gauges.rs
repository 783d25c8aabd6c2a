//! The large numbers: health, armour and ammunition.

use glam::IVec2;

use crate::assets::{Ramp, Ui};
use crate::content::Name;
use crate::render::canvas::{Align, Canvas, Pen};
use crate::world::Viewer;

const LOW_HEALTH: f32 = 0.3;
const VALUE_TOP: i32 = 6;
const LABEL_TOP: i32 = 22;

struct Gauge<'a> {
    /// The column that it is centred on.
    x: i32,
    label: &'a str,
    value: String,
    ramp: Ramp,
}

pub fn draw(viewer: Viewer, bar: IVec2, ui: &Ui, canvas: &mut Canvas) {
    let label_pen = Pen::new(&ui.tiny, Ramp::Slate, Align::Centre).dimmed(0.9);
    for gauge in [health(viewer), armour(viewer), ammunition(viewer)] {
        let brightness = if gauge.ramp == Ramp::Slate { 0.5 } else { 0.85 };
        let value_pen = Pen::new(&ui.large, gauge.ramp, Align::Centre).dimmed(brightness);
        canvas.text(value_pen, bar.x + gauge.x + 1, bar.y + VALUE_TOP, &gauge.value);
        canvas.text(label_pen, bar.x + gauge.x, bar.y + LABEL_TOP, gauge.label);
    }
}

fn health(viewer: Viewer<'_>) -> Gauge<'_> {
    let ramp = if viewer.body.health_share() <= LOW_HEALTH { Ramp::GlowRed } else { Ramp::GlowAmber };
    Gauge { x: 33, label: "Health", value: viewer.body.health.to_string(), ramp }
}

fn armour(viewer: Viewer<'_>) -> Gauge<'_> {
    let ramp = if viewer.player.armour > 0 { Ramp::GlowCyan } else { Ramp::Slate };
    Gauge { x: 93, label: "Armour", value: viewer.player.armour.to_string(), ramp }
}

/// A weapon that needs none has its own name for a label.
fn ammunition(viewer: Viewer<'_>) -> Gauge<'_> {
    let weapon = viewer.weapon();
    let rounds = viewer.player.rounds(weapon);
    Gauge {
        x: 227,
        label: weapon.ammo.as_ref().map_or(&weapon.name, Name::as_str),
        value: rounds.map_or("--".to_owned(), |rounds| rounds.to_string()),
        ramp: if rounds == Some(0) { Ramp::GlowRed } else { Ramp::GlowAmber },
    }
}
