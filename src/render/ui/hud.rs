//! Everything that shows in play, over the view and over a map alike.

use super::notices::Notices;
use super::status_bar::draw_status_bar;
use super::{hit_marks, messages, score};
use crate::assets::Ui;
use crate::render::canvas::Canvas;
use crate::render::layout::view_area;
use crate::world::Viewer;

pub fn draw_hud(viewer: Viewer, notices: &Notices, ui: &Ui, canvas: &mut Canvas) {
    let view = view_area(canvas);
    if viewer.world.outcome.is_none() {
        hit_marks::draw(viewer, notices, view, canvas);
    }
    let mut message_width = view.width;
    if viewer.world.stage.level.kind.is_scored() {
        score::draw(viewer, view, ui, canvas);
        message_width -= score::WIDTH;
    }
    messages::draw_messages(notices, message_width, ui, canvas);
    messages::draw_captions(notices, view, ui, canvas);
    draw_status_bar(viewer, ui, canvas);
}
