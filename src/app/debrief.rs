//! After a level or a death: the tally, and the hunt played back from above.

use glam::Vec2;

use super::bindings::{Action, Bindings};
use super::choice::Choice;
use super::controls::{Controls, Move};
use super::replay::{Happening, Moment, Replay, SNAPSHOT_EVERY};
use super::session::Session;
use crate::assets::{Ink, Ramp, Ui};
use crate::content::{DoorKind, Feature, Ticks};
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen, Plan, Rect, mode_ramp};
use crate::world::{ActorId, Mode, Outcome, World};

/// Times faster than life: while nobody is after the player, while somebody is, and when scrubbing.
const QUIET_SPEED: f32 = 16.0;
const HUNT_SPEED: f32 = 3.0;
const SCRUB_SPEED: f32 = 30.0;
/// After a death it starts this long before the end.
const LAST_MOMENTS: Ticks = Ticks::of(25.0);
const MOMENT_SHOWS_FOR: f32 = 4.0;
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
            _ if controls.pressed(keys, Action::Retry) => Some(Choice::Retry),
            _ if controls.pressed(keys, Action::Quickload) => Some(Choice::Quickload),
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
        self.timeline(session, Rect::new(4, canvas.height - 21, canvas.width - 8, 6), canvas);
        let keys = format!("Arrows: wind   Enter: {onward}");
        canvas.text(
            Pen::new(&ui.font, Ramp::Slate, Align::Centre),
            canvas.width / 2,
            canvas.height - 11,
            &keys,
        );
        self.playback(session, map.inset(3), canvas);
    }

    fn tally(&self, session: &Session, area: Rect, canvas: &mut Canvas) {
        let (world, replay, ui) = (&session.world, &session.replay, &session.assets.art.ui);
        let (tally, stage) = (world.player.tally, &world.stage);
        let counted = |total: u32| (total as f32 * (self.age / COUNTS_UP_IN).min(1.0)) as u32;
        let share = |got: u32, of: usize| format!("{}/{of}", counted(got));
        let is_secret = |cells: &&Vec<_>| {
            matches!(stage.level.terrain[cells[0]].feature, Feature::Door { kind: DoorKind::Secret, .. })
        };
        let pickups = world.things.iter().filter(|thing| stage.rules.things[thing.kind].gives.is_some());
        let seconds = counted(world[ActorId::PLAYER].died.unwrap_or(world.now).0 / Ticks::PER_SECOND);
        let rows = [
            ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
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
        let rows = if stage.level.summoner.is_some() {
            [&run, &rows[..2], &rows[4..5]].concat()
        } else {
            rows.into()
        };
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

    fn timeline(&self, session: &Session, bar: Rect, canvas: &mut Canvas) {
        let Some((first, last)) = session.replay.snapshots.front().zip(session.replay.snapshots.back())
        else {
            return;
        };
        let x_of = |seconds: f32| {
            bar.x + (seconds / (last.when - first.when).seconds().max(0.1) * (bar.width - 1) as f32) as i32
        };
        canvas.copper(bar, Ramp::Slate, 0.4);
        for moment in session.replay.moments.iter().filter(|moment| moment.what == Happening::Called) {
            canvas.fill(
                Rect { x: x_of((moment.when - first.when).seconds()), width: 1, ..bar },
                Ramp::GlowPink.ink(0.5),
            );
        }
        canvas.fill(
            Rect::new(x_of(self.position * SNAPSHOT_EVERY.seconds()) - 1, bar.y - 1, 3, bar.height + 2),
            Ramp::GlowAmber.ink(0.8),
        );
    }

    fn playback(&self, session: &Session, area: Rect, canvas: &mut Canvas) {
        let (world, replay, ui) = (&session.world, &session.replay, &session.assets.art.ui);
        let index = self.position as usize;
        let Some(snapshot) = replay.snapshots.get(index) else { return };
        let now = snapshot.when.seconds() + self.position.fract() * SNAPSHOT_EVERY.seconds();
        let past = || {
            replay.moments.iter().take_while(|moment| moment.when.seconds() <= now + SNAPSHOT_EVERY.seconds())
        };
        if let Some(moment) =
            past().filter(|moment| now - moment.when.seconds() < MOMENT_SHOWS_FOR * 2.0).last()
        {
            canvas.text(
                Pen::new(&ui.font, Ramp::Pink, Align::Left),
                4,
                canvas.height - 32,
                &narrate(world, moment),
            );
        }
        let whole = Plan::fitted(area, &world.stage.grid);
        let plan = if whole.pixels_per_cell >= 3.0 {
            whole
        } else {
            Plan::centred(area, snapshot.figures[0].spot, 4.0)
        };
        canvas.clip = area;
        plan.draw(&world.stage.grid, canvas);
        for earlier in replay.snapshots.range(..index) {
            canvas.blob(plan.place(earlier.figures[0].spot), 1, Ramp::Steel.ink(0.55));
        }
        for moment in past() {
            mark(moment, (now - moment.when.seconds()).max(0.0), &plan, ui, canvas);
        }
        for figure in snapshot.figures.iter().rev() {
            let later = replay
                .snapshots
                .get(index + 1)
                .and_then(|next| next.figures.iter().find(|other| other.id == figure.id));
            let spot = later.map_or(figure.spot, |later| figure.spot.lerp(later.spot, self.position.fract()));
            let ink = if figure.id == ActorId::PLAYER {
                Ramp::Steel.ink(1.0)
            } else {
                mode_ramp(figure.mode).ink(0.6)
            };
            plan.figure(spot, figure.facing, ink, canvas);
        }
        canvas.clip = canvas.whole();
    }
}

fn mark(moment: &Moment, age: f32, plan: &Plan, ui: &Ui, canvas: &mut Canvas) {
    let (at, is_fresh) = (plan.place(moment.spot), age < MOMENT_SHOWS_FOR);
    match moment.what {
        Happening::Called if is_fresh => {
            for ring in [0.0, 0.33, 0.66] {
                canvas.ring(
                    at,
                    (age / 2.0 + ring).fract() * plan.pixels_per_cell * 6.0,
                    1,
                    Ramp::GlowPink.ink(0.5),
                );
            }
        }
        Happening::Called => canvas.text(
            Pen::new(&ui.tiny, Ramp::GlowPink, Align::Centre),
            at.x as i32 + 1,
            at.y as i32 - 2,
            "!",
        ),
        Happening::Answered { toward } if is_fresh => {
            canvas.line(at, plan.place(toward), 3, Ramp::GlowAmber.ink(0.5))
        }
        Happening::LayInWait => canvas.ring(at, 3.5, 1, Ramp::Violet.ink(0.75)),
        Happening::Died => {
            for arm in [Vec2::ONE, Vec2::new(1.0, -1.0)] {
                canvas.line(at - arm, at + arm, 1, Ramp::Red.ink(0.6));
            }
        }
        _ => {}
    }
}

fn narrate(world: &World, moment: &Moment) -> String {
    let deed = match moment.what {
        Happening::Died if moment.who == ActorId::PLAYER => return "You fall".to_owned(),
        Happening::Called => "calls for help",
        Happening::Answered { .. } => "answers",
        Happening::LayInWait => "lies in wait",
        Happening::WentIn => "goes in",
        Happening::Died => "dies",
    };
    format!("{} {} {deed}", world.species(moment.who).name, moment.who.0)
}
