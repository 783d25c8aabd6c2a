//! Drawing whichever screen is up, and whatever lies over it.

use glam::IVec2;

use super::controls::Controls;
use super::menu::Page;
use super::screens::{App, Screen};
use super::{FADE_SECONDS, title};
use crate::assets::{Ink, Ramp, Ui};
use crate::render::{Align, Canvas, Frame, Pen, Rect, Tint};

impl App {
    pub fn draw(&mut self, controls: &Controls, frame: &mut Frame) {
        let (art, settings) = (&self.cartridge.art, &self.keeping.settings);
        let (darkness, view) = ((1.0 - self.age / FADE_SECONDS).max(0.0), settings.picture.view());
        let is_covered = !self.menus.is_empty() || self.prompt.is_some();
        if !matches!(self.screen, Screen::Playing(_) | Screen::Demo(_)) {
            frame.set_tint(&art.palette, Tint::default().darkened(darkness));
        }
        match &mut self.screen {
            Screen::Playing(attempt) if is_covered => {
                // The picture's options are judged by eye, so their page leaves it undimmed.
                let dimming =
                    if self.menus.last().is_some_and(|menu| menu.page == Page::Picture) { 1.0 } else { 0.45 };
                attempt.session.draw_behind_a_menu(view.dimmed(dimming), frame);
            }
            Screen::Playing(attempt) => attempt.draw(controls, settings, darkness, frame),
            Screen::Demo(demo) => demo.draw(view, darkness, frame),
            Screen::Title => title::draw(self.age, &art.ui, &mut Canvas::new(frame)),
            Screen::Story(story) => story.draw(self.age, &art.ui, &mut Canvas::new(frame)),
            Screen::Debrief(attempt, debrief) => debrief.draw(&attempt.session, &mut Canvas::new(frame)),
            Screen::Gone => {}
        }
        let canvas = &mut Canvas::new(frame);
        match (&self.prompt, self.menus.last_mut()) {
            (Some(prompt), _) => prompt.draw(&art.ui, canvas),
            (None, Some(menu)) => menu.draw(&art.ui, canvas),
            (None, None) => {}
        }
        if let Some(text) = &self.bad_edit {
            draw_bad_edit(text, &art.ui, canvas);
        }
    }
}

fn draw_bad_edit(text: &str, ui: &Ui, canvas: &mut Canvas) {
    let lines: Vec<String> =
        text.lines().flat_map(|line| ui.font.wrap(line, canvas.width - 8)).take(8).collect();
    canvas.fill(Rect::new(0, 0, canvas.width, lines.len() as i32 * 10 + 20), Ink::CLEAR);
    canvas.copper(Rect::new(0, 0, canvas.width, 13), Ramp::Red, 0.7);
    let heading = "Not reloaded. This is the last good version.";
    canvas.paragraph(Pen::new(&ui.font, Ramp::Gold, Align::Left), IVec2::new(4, 3), canvas.width, 1, heading);
    for (y, line) in (17..).step_by(10).zip(&lines) {
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Left), 4, y, line);
    }
}
