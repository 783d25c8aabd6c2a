//! How far a revival has got, for both of those in it.

use crate::assets::{Ramp, Ui, suit_ramp};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::render::layout::view_area;
use crate::world::{Roster, Viewer};

const WIDTH: i32 = 80;

pub fn draw_revival(viewer: Viewer, roster: &Roster, ui: &Ui, canvas: &mut Canvas) {
    let view = view_area(canvas);
    let patient = viewer.patient().unwrap_or(viewer);
    let Some(revival) = patient.player.revival else { return };
    let text = if patient.id == viewer.id {
        format!("{} is reviving you", roster.name(revival.by))
    } else {
        format!("Reviving {}. Stay close, and don't shoot.", roster.name(patient.id))
    };
    let bar = Rect::new((view.width - WIDTH) / 2, view.height / 2 + 34, WIDTH, 4);
    let done = (WIDTH as f32 * revival.progress(viewer.world.now)) as i32;
    canvas.label(Pen::new(&ui.font, Ramp::Bone, Align::Centre), view.width / 2, bar.y - 13, &text);
    canvas.backing(bar.inset(-1));
    canvas.fill(Rect { width: done, ..bar }, suit_ramp(patient.id).ink(0.85));
}
