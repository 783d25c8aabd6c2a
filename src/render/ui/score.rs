//! An arena's score and clock, in the top right corner.

use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::Viewer;

/// The room that messages leave for it.
pub const WIDTH: i32 = 72;
pub const HEIGHT: i32 = 30;

pub fn draw(viewer: Viewer, view: Rect, ui: &Ui, canvas: &mut Canvas) {
    let right = view.width - 4;
    let score = viewer.player.tally.score.to_string();
    let clock = viewer.time_alive().on_a_clock();
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Right), right, 4, &score);
    canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), right, 21, &clock);
}
