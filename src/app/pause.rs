//! The panels that lie over the game or the title: the pause menu, and the list of controls.

use super::menu::{Item, Menu};
use crate::assets::{Ramp, Ui};
use crate::content::Profile;
use crate::render::{Align, Canvas, Pen, Rect};

const CONTROLS: [(&str, &str); 11] = [
    ("Move", "W A S D, arrows"),
    ("Look", "Mouse, Page Up, Page Down"),
    ("Fire", "Left button, Ctrl"),
    ("Use", "E, Space, right button"),
    ("Walk", "Shift"),
    ("Weapons", "1 to 6, wheel"),
    ("Level the view", "Home"),
    ("AI overlay", "Tab, F3"),
    ("Fullscreen", "F11"),
    ("Pause", "Esc, P"),
    ("Retry when dead", "R"),
];

pub fn menu() -> Menu {
    Menu::new(&[
        Item::Resume,
        Item::Difficulty,
        Item::Captions,
        Item::Controls,
        Item::Restart,
        Item::ToTitle,
        Item::Quit,
    ])
}

/// Draws a panel with a heading, and gives the first free row in it.
fn panel(heading: &str, height: i32, ui: &Ui, canvas: &mut Canvas) -> i32 {
    let rect = Rect::new(canvas.width / 2 - 146, (canvas.height - height) / 2 - 14, 292, height);
    canvas.panel(rect);
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Centre), canvas.width / 2, rect.y + 10, heading);
    rect.y + 32
}

pub fn draw(menu: &mut Menu, profile: &Profile, captions: bool, ui: &Ui, canvas: &mut Canvas) {
    let top = panel("Paused", menu.height() + 72, ui, canvas);
    menu.draw(top, profile, captions, ui, canvas);
}

pub fn draw_controls(ui: &Ui, canvas: &mut Canvas) {
    let top = panel("Controls", CONTROLS.len() as i32 * 12 + 40, ui, canvas);
    let gutter = canvas.width / 2 - 30;
    for (y, (action, buttons)) in (top..).step_by(12).zip(CONTROLS) {
        canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Right), gutter - 4, y, action);
        canvas.text(Pen::new(&ui.font, Ramp::Gold, Align::Left), gutter + 4, y, buttons);
    }
}
