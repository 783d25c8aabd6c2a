//! After a level or a death: the tally, and the hunt played back from above.

mod narration;
mod playback;
mod tally;

use super::company::Company;
use super::frame_context::FrameContext;
use super::request::Request;
use crate::app::input::{Controls, MenuMove};
use crate::app::play::{Replay, SNAPSHOT_EVERY, Session};
use crate::app::settings::InputAction;
use crate::assets::{Ink, Ramp};
use crate::content::Ticks;
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen, Rect};
use crate::survey::Totals;
use crate::world::Outcome;

/// Times faster than life: while nobody is after the player, while somebody is, and when scrubbing.
const QUIET_SPEED: f32 = 16.0;
const HUNT_SPEED: f32 = 3.0;
const SCRUB_SPEED: f32 = 30.0;
/// After a death it starts this long before the end.
const LAST_MOMENTS: Ticks = Ticks::of(25.0);
const COUNTS_UP_IN: f32 = 1.2;
/// The player may still be firing as it comes up.
const IGNORES_CLICKS_FOR: f32 = 1.0;
const SIDEBAR: i32 = 92;

pub struct Debrief {
    /// In snapshots.
    position: f32,
    is_paused: bool,
    age: f32,
    /// An arena run's place in its table.
    place: Option<usize>,
    totals: Totals,
    company: Company,
}

impl Debrief {
    pub fn new(session: &Session, place: Option<usize>, company: Company) -> Self {
        let last_moments = (LAST_MOMENTS.0 / SNAPSHOT_EVERY.0) as usize;
        let start =
            if is_won(session) { 0 } else { session.replay().snapshots.len().saturating_sub(last_moments) };
        Self {
            position: start as f32,
            is_paused: false,
            age: 0.0,
            place,
            totals: Totals::of(&session.world),
            company,
        }
    }

    pub fn update(&mut self, session: &Session, frame: &FrameContext) -> Option<Request> {
        let FrameContext { seconds, controls, settings, .. } = frame;
        self.age += seconds;
        self.wind(session.replay(), controls, *seconds);
        if controls.press() == Some(Button::Space) {
            self.is_paused = !self.is_paused;
            return None;
        }
        let accepts = match controls.menu_move() {
            Some(MenuMove::Accept) => true,
            Some(MenuMove::Click) => self.age > IGNORES_CLICKS_FOR,
            _ => false,
        };
        let backs_out = controls.menu_move() == Some(MenuMove::Back);
        if is_won(session) || self.company == Company::AsGuest {
            // No key throws a win away.
            (accepts || backs_out).then_some(Request::GoOn)
        } else if controls.pressed(&settings.keys, InputAction::Quickload) {
            Some(Request::Quickload)
        } else if accepts || controls.pressed(&settings.keys, InputAction::Retry) {
            Some(Request::Retry)
        } else {
            backs_out.then_some(Request::ToTitle)
        }
    }

    fn wind(&mut self, replay: &Replay, controls: &Controls, seconds: f32) {
        let mut figures =
            replay.snapshots.get(self.position as usize).into_iter().flat_map(|snapshot| &snapshot.figures);
        let speed = if controls.holds_move(MenuMove::Left) {
            -SCRUB_SPEED
        } else if controls.holds_move(MenuMove::Right) {
            SCRUB_SPEED
        } else if self.is_paused {
            0.0
        } else if figures.any(|figure| figure.mode.is_hunting()) {
            HUNT_SPEED
        } else {
            QUIET_SPEED
        };
        let last = replay.snapshots.len().saturating_sub(1) as f32;
        self.position = (self.position + speed * seconds / SNAPSHOT_EVERY.seconds()).clamp(0.0, last);
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.fill(canvas.whole(), Ink::CLEAR);
        self.draw_heading(session, canvas);
        let map = Rect::new(2, 24, canvas.width - SIDEBAR - 6, canvas.height - 60);
        let sidebar = Rect { x: canvas.width - SIDEBAR - 2, width: SIDEBAR, ..map };
        let timeline = Rect::new(4, canvas.height - 21, canvas.width - 8, 6);
        canvas.panel(map);
        canvas.panel(sidebar);
        tally::draw(
            session,
            &self.totals,
            self.place,
            (self.age / COUNTS_UP_IN).min(1.0),
            sidebar.inset(6),
            canvas,
        );
        playback::draw_timeline(session.replay(), self.position, timeline, canvas);
        let keys = match self.company {
            Company::Alone if !is_won(session) => "Arrows: wind   Enter: try again   Esc: title",
            Company::AsHost if !is_won(session) => "Arrows: wind   Enter: try again   Esc: lobby",
            _ => "Arrows: wind   Enter: go on",
        };
        let pen = Pen::new(&session.assets.art.ui.font, Ramp::Slate, Align::Centre);
        canvas.text(pen, canvas.width / 2, canvas.height - 11, keys);
        playback::draw_hunt(session, self.position, map.inset(3), canvas);
    }

    fn draw_heading(&self, session: &Session, canvas: &mut Canvas) {
        let ui = &session.assets.art.ui;
        let (heading, ramp) = if is_won(session) {
            ("Got out", Ramp::Green)
        } else if self.place == Some(1) {
            ("Best run yet", Ramp::Violet)
        } else {
            ("Overrun", Ramp::Red)
        };
        let level =
            ui.font.shorten(&session.world.stage.level.name, canvas.width - ui.large.width(heading) - 20);
        canvas.copper(Rect::new(0, 0, canvas.width, 22), ramp, 0.5);
        canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Left), 6, 4, heading);
        canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Right), canvas.width - 6, 8, &level);
    }
}

fn is_won(session: &Session) -> bool {
    session.world.outcome == Some(Outcome::Exit)
}
