//! Drawing whichever screen is up, and whatever lies over it.

use super::campaign_flow::CampaignFlow;
use super::input::Controls;
use super::menu::{MenuStack, Page};
use super::screens::{FADE_SECONDS, Screen, title};
use super::settings::Settings;
use crate::assets::{Ink, Ramp, Ui};
use crate::render::{Align, Canvas, Frame, Pen, Rect, Tint};

const DIMMED_BEHIND_A_MENU: f32 = 0.45;

/// All that goes into a frame.
pub struct Layers<'a> {
    pub flow: &'a mut CampaignFlow,
    pub menus: &'a mut MenuStack,
    pub controls: &'a Controls,
    pub settings: &'a Settings,
    pub bad_edit: Option<&'a str>,
    /// Seconds since the screen came up.
    pub age: f32,
}

impl Layers<'_> {
    pub fn draw(mut self, frame: &mut Frame) {
        self.draw_screen(frame);
        let ui = &self.flow.game().art.ui;
        let canvas = &mut Canvas::new(frame);
        if let Some(text) = self.bad_edit {
            // A menu needs the room, and the error is there again when it closes.
            draw_bad_edit(if self.menus.is_open() { "" } else { text }, ui, canvas);
        }
        self.menus.draw(ui, canvas);
    }

    fn draw_screen(&mut self, frame: &mut Frame) {
        let art = self.flow.game().art.clone();
        let darkness = (1.0 - self.age / FADE_SECONDS).max(0.0);
        let view = self.settings.picture.view();
        let screen = self.flow.screen_mut();
        // A world sets its own tint.
        if !matches!(screen, Screen::Playing(_) | Screen::Demo(_)) {
            frame.set_tint(&art.palette, Tint::default().darkened(darkness));
        }
        match screen {
            // The picture's options are judged by eye, so their page leaves it undimmed.
            Screen::Playing(attempt) if self.menus.page() == Some(Page::Picture) => {
                attempt.session.draw_behind_a_menu(view, frame)
            }
            Screen::Playing(attempt) if self.menus.is_open() => {
                attempt.session.draw_behind_a_menu(view.dimmed(DIMMED_BEHIND_A_MENU), frame)
            }
            Screen::Playing(attempt) => attempt.draw(self.controls, self.settings, darkness, frame),
            Screen::Demo(demo) => demo.draw(view, darkness, frame),
            Screen::Title => title::draw(self.age, &art.ui, &mut Canvas::new(frame)),
            Screen::Story(story) => story.draw(self.age, &art.ui, &mut Canvas::new(frame)),
            Screen::Ending(ending) => ending.draw(self.age, &art.ui, &mut Canvas::new(frame)),
            Screen::Debrief(attempt, debrief) => debrief.draw(&attempt.session, &mut Canvas::new(frame)),
            Screen::Gone => {}
        }
    }
}

fn draw_bad_edit(text: &str, ui: &Ui, canvas: &mut Canvas) {
    let lines: Vec<String> =
        text.lines().flat_map(|line| ui.font.wrap(line, canvas.width - 8)).take(8).collect();
    if !lines.is_empty() {
        canvas.fill(Rect::new(0, 0, canvas.width, lines.len() as i32 * 10 + 20), Ink::CLEAR);
    }
    canvas.copper(Rect::new(0, 0, canvas.width, 13), Ramp::Red, 0.7);
    canvas.text(
        Pen::new(&ui.font, Ramp::Gold, Align::Left),
        4,
        3,
        "Not reloaded. This is the last good version.",
    );
    for (y, line) in (17..).step_by(10).zip(&lines) {
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Left), 4, y, line);
    }
}
