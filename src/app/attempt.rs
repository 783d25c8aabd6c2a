//! One try at one level by a person: their commands in, and where it stands in the campaign.

use std::path::PathBuf;

use anyhow::Result;
use glam::Vec2;

use super::bindings::InputAction;
use super::choice::Choice;
use super::controls::Controls;
use super::session::Session;
use super::settings::Settings;
use super::sound::Sound;
use super::trigger::Trigger;
use super::{FADE_SECONDS, Watcher};
use crate::assets::Ramp;
use crate::content::{LevelIndex, Pack, Ticks};
use crate::platform::Button;
use crate::render::{Align, Canvas, Frame, MapView, Pen, View};
use crate::sim::{self, Usable};
use crate::store::{ArenaRun, Slot};
use crate::world::{Kit, Outcome};

/// How long the fallen player lies there before the debrief.
const DYING_SECONDS: f32 = 2.0;

/// Where a level came from.
#[derive(Clone)]
pub struct Origin {
    pub pack: Pack,
    /// What opens its campaign.
    pub target: Option<String>,
    /// A saved level may no longer be in the campaign.
    pub level: Option<LevelIndex>,
    /// What the player brought from the level before.
    pub kit: Option<Kit>,
}

pub struct Attempt {
    pub session: Session,
    pub origin: Origin,
    /// The save that was last made or loaded, which a retry goes back to.
    pub checkpoint: Option<PathBuf>,
    /// Paused with no menu, so that an author can see the level while editing it.
    pub is_held: bool,
    /// Whether an arena's table has had it.
    is_entered: bool,
    trigger: Trigger,
    /// Whether the player has yet opened a door, and so needs no telling how.
    knows_how_to_use: bool,
    /// Seconds that have passed and not yet been played as ticks.
    lag: f32,
    /// Seconds since the level was won or lost.
    ended: f32,
}

impl Attempt {
    pub fn new(session: Session, origin: Origin) -> Self {
        let knows_how_to_use = origin.kit.is_some();
        Self {
            session,
            origin,
            checkpoint: None,
            is_held: false,
            is_entered: false,
            trigger: Trigger::default(),
            knows_how_to_use,
            lag: 0.0,
            ended: 0.0,
        }
    }

    pub fn is_an_arena(&self) -> bool {
        self.session.world.stage.level.kind.is_scored()
    }

    /// Its line for an arena's table, the first time that it is asked. One given up with no score has none.
    pub fn take_run(&mut self, campaign: &str) -> Option<ArenaRun> {
        let world = &self.session.world;
        let is_fair = !world.options.god && !world.options.unseen;
        let counts = self.is_an_arena()
            && is_fair
            && (world.outcome.is_some() || world[crate::world::PlayerId::FIRST].tally.score > 0);
        (counts && !std::mem::replace(&mut self.is_entered, true)).then(|| ArenaRun {
            campaign: campaign.to_owned(),
            arena: world.stage.level.source.stem(),
            difficulty: world.stage.profile.id.clone(),
            score: world[crate::world::PlayerId::FIRST].tally.score,
            seconds: world.viewer(crate::world::PlayerId::FIRST).time_alive().0 / Ticks::PER_SECOND,
            kills: world[crate::world::PlayerId::FIRST].tally.kills,
        })
    }

    /// What the player wants that is not play.
    pub fn choice(&self, controls: &Controls, settings: &Settings) -> Option<Choice> {
        let pressed = |action: InputAction| controls.pressed(&settings.keys, action);
        let pauses =
            controls.lost_focus || controls.press() == Some(Button::Escape) || pressed(InputAction::Pause);
        match self.session.world.outcome {
            _ if pressed(InputAction::Quickload) => Some(Choice::Quickload),
            None if pauses => Some(Choice::Pause),
            None if pressed(InputAction::Quicksave) => Some(Choice::Save(Slot::Quick)),
            Some(Outcome::Dead) if pressed(InputAction::Retry) => Some(Choice::Retry),
            _ => (self.darkness() >= 1.0).then_some(Choice::Debrief),
        }
    }

    pub fn play(
        &mut self,
        controls: &mut Controls,
        settings: &Settings,
        sound: &mut Sound,
        seconds: f32,
        watcher: Watcher,
    ) -> Result<()> {
        self.work_the_views(controls, settings, seconds);
        let session = &mut self.session;
        self.ended += if session.world.outcome.is_some() { seconds } else { 0.0 };
        self.lag += seconds;
        while self.lag >= Ticks::DT {
            self.lag -= Ticks::DT;
            let mut command = controls.take_command(&session.world, settings);
            if settings.controls.hold_fire
                && let Some(spared) = self.trigger.guard(&session.world, &mut command)
            {
                let name = &session.world.species(spared).name;
                session.say(&format!("The {name} means no harm. Fire again if you are sure."));
            }
            self.knows_how_to_use |=
                command.operate && sim::usable(session.world.viewer(crate::world::PlayerId::FIRST)).is_some();
            session.tick(command);
            watcher(&session.world, &session.events)?;
            for caption in
                sound.hear(&session.world, &session.events).iter().filter(|_| settings.sound.captions)
            {
                session.notices.caption(session.world.now, caption);
            }
        }
        Ok(())
    }

    fn work_the_views(&mut self, controls: &Controls, settings: &Settings, seconds: f32) {
        let (session, keys) = (&mut self.session, &settings.keys);
        session.shows_overlay ^= controls.pressed(keys, InputAction::Overlay);
        if controls.pressed(keys, InputAction::Map) {
            (session.map, session.shows_overlay) = (session.map.xor(Some(MapView::default())), false);
        }
        if let Some(map) = &mut session.map {
            map.zoom(
                i32::from(controls.pressed(keys, InputAction::ZoomIn))
                    - i32::from(controls.pressed(keys, InputAction::ZoomOut)),
            );
            let way = Vec2::new(
                controls.axis(keys, InputAction::PanLeft, InputAction::PanRight),
                controls.axis(keys, InputAction::PanUp, InputAction::PanDown),
            );
            map.pan(way * seconds);
        }
    }

    /// How far the fade at the end has got.
    fn darkness(&self) -> f32 {
        let delay = if self.session.world.outcome == Some(Outcome::Dead) { DYING_SECONDS } else { 0.0 };
        ((self.ended - delay) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw(&mut self, controls: &Controls, settings: &Settings, darkness: f32, frame: &mut Frame) {
        let aim = if self.session.world.outcome.is_none() && !self.is_held {
            controls.pending_aim(settings)
        } else {
            Vec2::ZERO
        };
        let view = View { blend: self.lag / Ticks::DT, turn: aim.x, look: aim.y, ..settings.picture.view() };
        let darkness = darkness.max(self.darkness());
        self.session.draw(view, darkness, frame);
        if let Some(hint) = self.hint(settings).filter(|_| self.session.map.is_none()) {
            let mut canvas = Canvas::new(frame);
            let pen = Pen::new(&self.session.assets.art.ui.font, Ramp::Bone, Align::Centre);
            canvas.text(pen, canvas.width / 2, canvas.height / 2 + 4, &hint);
        }
    }

    fn hint(&self, settings: &Settings) -> Option<String> {
        let world = &self.session.world;
        let (action, deed) = match sim::usable(world.viewer(crate::world::PlayerId::FIRST)) {
            _ if self.is_held => return Some("Paused. Click to play on.".to_owned()),
            _ if world.outcome == Some(Outcome::Dead) => (InputAction::Retry, "try again"),
            Some(Usable::Door(cell, door))
                if !self.knows_how_to_use && !door.hidden && world.grid.is_shut(cell) =>
            {
                (InputAction::Use, "open")
            }
            Some(Usable::Switch(_)) => (InputAction::Use, "throw the switch"),
            Some(Usable::Speaker(_)) => (InputAction::Use, "talk"),
            _ => return None,
        };
        Some(format!("{}: {deed}", settings.keys.label(action)))
    }
}
