//! The keys that have been found, each in its own socket.

use glam::IVec2;
use strum::IntoEnumIterator;

use crate::assets::Ui;
use crate::content::Key;
use crate::render::canvas::Canvas;
use crate::world::Viewer;

const FIRST: IVec2 = IVec2::new(265, 6);
const SPACING: i32 = 16;

pub fn draw(viewer: Viewer, bar: IVec2, ui: &Ui, canvas: &mut Canvas) {
    let first = bar + FIRST;
    for key in Key::iter().filter(|&key| viewer.world.keys.has(key)) {
        canvas.picture(&ui.key_icon(key), first.x + key as i32 * SPACING, first.y);
    }
}
