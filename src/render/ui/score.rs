//! An arena's score and clock, in the top right corner.

use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::Viewer;

const HEIGHT: i32 = 31;

/// It gives the room that it took.
pub fn draw(viewer: Viewer, view: Rect, ui: &Ui, canvas: &mut Canvas) -> Rect {
    let score = viewer.world.score().to_string();
    let clock = viewer.time_alive().on_a_clock();
    let width = ui.large.width(&score).max(ui.font.width(&clock)) + 6;
    let plate = Rect::new(view.width - 3 - width, 3, width, HEIGHT);
    let right = plate.x + width - 2;
    canvas.backing(plate);
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Right), right, plate.y + 3, &score);
    canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), right - 1, plate.y + 21, &clock);
    plate
}
