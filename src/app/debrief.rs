//! After a level or a death: the tally, and the hunt played back from above.

use super::bindings::{Bindings, InputAction};
use super::choice::Choice;
use super::controls::{Controls, Move};
use super::playback;
use super::replay::{Happening, Replay, SNAPSHOT_EVERY};
use super::session::Session;
use crate::assets::{Ink, Ramp};
use crate::content::{DoorKind, Feature, Ticks};
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen, Rect, mode_ramp};
use crate::world::{Mode, Outcome};

/// Times faster than life: while nobody is after the player, while somebody is, and when scrubbing.
const QUIET_SPEED: f32 = 16.0;
const HUNT_SPEED: f32 = 3.0;
const SCRUB_SPEED: f32 = 30.0;
/// After a death it starts this long before the end.
const LAST_MOMENTS: Ticks = Ticks::of(25.0);
const COUNTS_UP_IN: f32 = 1.2;
const SIDEBAR: i32 = 92;

pub struct Debrief {
    /// In snapshots.
    position: f32,
    is_paused: bool,
    age: f32,
    /// An arena run's place in its table.
    place: Option<usize>,
}

impl Debrief {
    pub fn new(session: &Session, place: Option<usize>) -> Self {
        let lead = if session.world.outcome == Some(Outcome::Dead) {
            LAST_MOMENTS.0 / SNAPSHOT_EVERY.0
        } else {
            u32::MAX
        };
        Self {
            position: session.replay.snapshots.len().saturating_sub(lead as usize) as f32,
            is_paused: false,
            age: 0.0,
            place,
        }
    }

    pub fn update(
        &mut self,
        session: &Session,
        controls: &Controls,
        keys: &Bindings,
        seconds: f32,
    ) -> Option<Choice> {
        self.wind(&session.replay, controls, seconds);
        let onward = if session.world.outcome == Some(Outcome::Exit) { Choice::GoOn } else { Choice::Retry };
        match controls.menu_move() {
            _ if controls.press() == Some(Button::Space) => None,
            _ if controls.pressed(keys, InputAction::Retry) => Some(Choice::Retry),
            _ if controls.pressed(keys, InputAction::Quickload) => Some(Choice::Quickload),
            Some(Move::Accept) => Some(onward),
            // The player may still be firing as it comes up.
            Some(Move::Click) => (self.age > 1.0).then_some(onward),
            // A level that has been won is not thrown away.
            Some(Move::Back) if matches!(onward, Choice::GoOn) => Some(onward),
            Some(Move::Back) => Some(Choice::ToTitle),
            _ => None,
        }
    }

    fn wind(&mut self, replay: &Replay, controls: &Controls, seconds: f32) {
        self.age += seconds;
        self.is_paused ^= controls.press() == Some(Button::Space);
        let figures =
            replay.snapshots.get(self.position as usize).into_iter().flat_map(|snapshot| &snapshot.figures);
        let is_hunt =
            figures.into_iter().any(|figure| matches!(figure.mode, Mode::Pursue | Mode::Lurk | Mode::Fight));
        let speed = match (controls.holds_move(Move::Left), controls.holds_move(Move::Right)) {
            (true, _) => -SCRUB_SPEED,
            (_, true) => SCRUB_SPEED,
            _ if self.is_paused => 0.0,
            _ if is_hunt => HUNT_SPEED,
            _ => QUIET_SPEED,
        };
        self.position = (self.position + speed * seconds / SNAPSHOT_EVERY.seconds())
            .clamp(0.0, replay.snapshots.len().saturating_sub(1) as f32);
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (world, ui) = (&session.world, &session.assets.art.ui);
        let (heading, ramp, onward) = match world.outcome {
            Some(Outcome::Exit) => ("Got out", Ramp::Green, "go on"),
            _ if self.place == Some(1) => ("Best run yet", Ramp::Violet, "try again   Esc: title"),
            _ => ("Overrun", Ramp::Red, "try again   Esc: title"),
        };
        canvas.fill(canvas.whole(), Ink::CLEAR);
        canvas.copper(Rect::new(0, 0, canvas.width, 22), ramp, 0.5);
        canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Left), 6, 4, heading);
        canvas.text(
            Pen::new(&ui.font, Ramp::Bone, Align::Right),
            canvas.width - 6,
            8,
            &format!("{:.28}", world.stage.level.name),
        );
        let map = Rect::new(2, 24, canvas.width - SIDEBAR - 6, canvas.height - 60);
        let sidebar = Rect { x: canvas.width - SIDEBAR - 2, width: SIDEBAR, ..map };
        canvas.panel(map);
        canvas.panel(sidebar);
        self.tally(session, sidebar.inset(6), canvas);
        playback::draw_timeline(
            session,
            self.position,
            Rect::new(4, canvas.height - 21, canvas.width - 8, 6),
            canvas,
        );
        let keys = format!("Arrows: wind   Enter: {onward}");
        canvas.text(
            Pen::new(&ui.font, Ramp::Slate, Align::Centre),
            canvas.width / 2,
            canvas.height - 11,
            &keys,
        );
        playback::draw_hunt(session, self.position, map.inset(3), canvas);
    }

    fn tally(&self, session: &Session, area: Rect, canvas: &mut Canvas) {
        let (world, replay, ui) = (&session.world, &session.replay, &session.assets.art.ui);
        let (tally, stage) = (world[crate::world::PlayerId::FIRST].tally, &world.stage);
        let counted = |total: u32| (total as f32 * (self.age / COUNTS_UP_IN).min(1.0)) as u32;
        let share = |got: u32, of: usize| format!("{}/{of}", counted(got));
        let is_secret = |cells: &&Vec<_>| {
            matches!(stage.level.terrain[cells[0]].feature, Feature::Door { kind: DoorKind::Secret, .. })
        };
        let pickups = world.things.iter().filter(|thing| stage.rules.things[thing.kind].gives.is_some());
        let time = Ticks(counted(world.viewer(crate::world::PlayerId::FIRST).time_alive().0));
        let rows = [
            ("Time", time.on_a_clock()),
            ("Kills", share(tally.kills, world.actors.len() - 1)),
            ("Items", share(tally.pickups, pickups.count())),
            ("Secrets", share(tally.secrets, stage.movers.iter().filter(is_secret).count())),
            ("Damage", counted(tally.damage_taken).to_string()),
            ("Calls", counted(replay.count(|what| what == Happening::Called)).to_string()),
            ("Cut short", counted(tally.calls_cut_short).to_string()),
            ("Ambushes", counted(replay.count(|what| what == Happening::LayInWait)).to_string()),
        ];
        let run = [
            ("Score", counted(tally.score).to_string()),
            ("Place", self.place.map_or("-".to_owned(), |place| place.to_string())),
        ];
        let rows =
            if stage.level.kind.is_scored() { [&run, &rows[..2], &rows[4..5]].concat() } else { rows.into() };
        for (y, (label, value)) in (area.y + 2..).step_by(13).zip(rows) {
            canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Left), area.x, y + 2, label);
            canvas.text(Pen::new(&ui.font, Ramp::Gold, Align::Right), area.x + area.width, y, &value);
        }
        let modes = [
            (Mode::Roam, "prowling"),
            (Mode::Search, "searching"),
            (Mode::Pursue, "on a trail"),
            (Mode::Lurk, "lying in wait"),
            (Mode::Fight, "attacking"),
        ];
        let key = modes.map(|(mode, label)| (mode_ramp(mode).ink(0.6), label));
        for (y, (ink, label)) in (area.y + area.height - 58..)
            .step_by(10)
            .zip([(Ramp::Steel.ink(1.0), "you")].into_iter().chain(key))
        {
            canvas.fill(Rect::new(area.x + 1, y + 1, 3, 3), ink);
            canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Left), area.x + 8, y, label);
        }
    }
}
