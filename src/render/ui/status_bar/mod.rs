//! The status bar. Each element has a file here, and a line in [`draw_status_bar`].
//!
//! An element places itself from the top left corner of the bar's picture, `sprites/ui/bar.png`.

mod gauges;
mod keys;
mod tracker;
mod visibility;
mod weapon_slots;

use glam::IVec2;

#[cfg(test)]
pub use tracker::blips as tracker_blips;

use crate::assets::{Ramp, Ui};
use crate::render::canvas::{Canvas, Rect};
use crate::render::frame::Size;
use crate::render::layout::BAR_HEIGHT;
use crate::world::Viewer;

const BAR_WIDTH: i32 = Size::CLASSIC.width as i32;

pub fn draw_status_bar(viewer: Viewer, ui: &Ui, canvas: &mut Canvas) {
    let corner = IVec2::new((canvas.width - BAR_WIDTH) / 2, canvas.height - BAR_HEIGHT);
    draw_backing(corner, ui, canvas);
    gauges::draw(viewer, corner, ui, canvas);
    keys::draw(viewer, corner, ui, canvas);
    weapon_slots::draw(viewer, corner, ui, canvas);
    tracker::draw(viewer, corner, canvas);
    visibility::draw(viewer, corner, canvas);
}

/// The bar's picture, with plates from its ends to the edges of a wide frame.
fn draw_backing(corner: IVec2, ui: &Ui, canvas: &mut Canvas) {
    canvas.fill(Rect::new(0, corner.y, canvas.width, BAR_HEIGHT), Ramp::Slate.ink(0.2));
    let plate_width = ui.plate.width as i32;
    for index in 0..=corner.x / plate_width {
        canvas.picture(&ui.plate, corner.x - (index + 1) * plate_width, corner.y);
        canvas.picture(&ui.plate, corner.x + BAR_WIDTH + index * plate_width, corner.y);
    }
    canvas.picture(&ui.bar, corner.x, corner.y);
}
