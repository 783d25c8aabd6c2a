//! Everything that shows in play, over the view and over a map alike.

use super::notices::Notices;
use super::status_bar::draw_status_bar;
use super::{boss_bar, captions, countdown, hit_marks, messages, score};
use crate::assets::Ui;
use crate::render::canvas::{Canvas, Rect};
use crate::render::layout::view_area;
use crate::world::Viewer;

pub fn draw_hud(viewer: Viewer, notices: &Notices, ui: &Ui, canvas: &mut Canvas) {
    let view = view_area(canvas);
    if viewer.world.outcome.is_none() {
        hit_marks::draw(viewer, notices, view, canvas);
    }
    let mut for_messages = view;
    let mut corner_top = 3;
    if viewer.world.stage.level.kind.is_scored() {
        let taken = score::draw(viewer, view, ui, canvas);
        for_messages.width = taken.x;
        corner_top += taken.height + 2;
    }
    if let Some((words, left)) = countdown::running(viewer.world) {
        let taken = countdown::draw(words, left, corner_top, view, ui, canvas);
        for_messages.width = for_messages.width.min(taken.x);
    }
    if let Some(boss) = boss_bar::boss_in_the_fight(viewer) {
        boss_bar::draw(viewer, boss, view, ui, canvas);
        for_messages = Rect { y: boss_bar::HEIGHT, ..for_messages };
    }
    messages::draw(notices, view, for_messages, ui, canvas);
    captions::draw(notices, view, ui, canvas);
    draw_status_bar(viewer, ui, canvas);
}
