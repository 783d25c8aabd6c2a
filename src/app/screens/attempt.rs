//! The screen on which a person plays: one try at one level.

use std::path::PathBuf;

use anyhow::Result;
use glam::Vec2;

use super::frame_context::{FADE_SECONDS, FrameContext};
use super::request::{Carried, Request};
use crate::app::input::{self, CommandMaker, Context, Controls, HoldFire};
use crate::app::play::{Session, TickTimer};
use crate::app::settings::{Bindings, InputAction, Settings};
use crate::assets::Ramp;
use crate::content::{LevelIndex, Pack, Ticks};
use crate::render::{Align, Canvas, Frame, MapView, Pen, View, in_a_sentence};
use crate::sim::{self, Usable};
use crate::store::Slot;
use crate::world::{Outcome, Visibility};

/// How long the fallen player lies there before the debrief.
const DYING_SECONDS: f32 = 2.0;
const NEEDS_A_TORCH_BELOW: Visibility = Visibility(0.35);

/// Where a level came from.
#[derive(Clone)]
pub struct Origin {
    pub pack: Pack,
    /// What opens its campaign.
    pub target: Option<String>,
    /// A saved level may no longer be in the campaign.
    pub level: Option<LevelIndex>,
    pub carried: Carried,
}

pub struct Attempt {
    pub session: Session,
    pub origin: Origin,
    /// The save that was last made or loaded, which a retry goes back to.
    pub checkpoint: Option<PathBuf>,
    /// Paused with no menu, so that an author can see the level while editing it.
    pub is_held: bool,
    timer: TickTimer,
    commands: CommandMaker,
    hold_fire: HoldFire,
    /// Whether the player has yet opened a door, and so needs no telling how.
    knows_how_to_use: bool,
    knows_of_the_torch: bool,
    /// Seconds since the level was won or lost.
    ended: f32,
}

impl Attempt {
    pub fn new(session: Session, origin: Origin) -> Self {
        Self {
            knows_how_to_use: origin.carried.kit.is_some(),
            knows_of_the_torch: origin.carried.kit.is_some() || session.world.now > Ticks(0),
            session,
            origin,
            checkpoint: None,
            is_held: false,
            timer: TickTimer::default(),
            commands: CommandMaker::default(),
            hold_fire: HoldFire::default(),
            ended: 0.0,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.session.world.outcome
    }

    /// A score is for one life and one difficulty, with no saving.
    pub fn is_scored(&self) -> bool {
        self.session.world.stage.level.kind.is_scored()
    }

    pub fn context(&self) -> Context {
        if self.is_held {
            Context::Menu
        } else if self.session.map.is_some() {
            Context::Map
        } else {
            Context::Play
        }
    }

    pub fn update(&mut self, frame: &mut FrameContext) -> Result<Option<Request>> {
        if self.is_held {
            self.is_held = frame.controls.press().is_none();
            return Ok(None);
        }
        if let Some(request) = self.request(frame.controls, &frame.settings.keys) {
            return Ok(Some(request));
        }
        self.work_the_maps(frame.controls, &frame.settings.keys, frame.seconds);
        if self.outcome().is_some() {
            self.ended += frame.seconds;
        }
        for _ in 0..self.timer.advance(frame.seconds) {
            self.tick(frame)?;
        }
        Ok(None)
    }

    /// What the player wants that is not play.
    fn request(&self, controls: &Controls, keys: &Bindings) -> Option<Request> {
        if controls.pressed(keys, InputAction::Quickload) && self.outcome() != Some(Outcome::Exit) {
            Some(Request::Quickload)
        } else if controls.pressed(keys, InputAction::Quicksave) && self.outcome().is_none() {
            Some(Request::Save(Slot::Quick))
        } else if controls.pressed(keys, InputAction::Retry) && self.has_fallen() {
            Some(Request::Retry)
        } else if self.darkness() >= 1.0 {
            Some(Request::Debrief)
        } else {
            None
        }
    }

    /// Reaching the exit on the tick of a killing blow is a win.
    fn has_fallen(&self) -> bool {
        !self.session.viewer().body.is_alive() && self.outcome() != Some(Outcome::Exit)
    }

    fn work_the_maps(&mut self, controls: &Controls, keys: &Bindings, seconds: f32) {
        let session = &mut self.session;
        if controls.pressed(keys, InputAction::Overlay) {
            session.shows_overlay = !session.shows_overlay;
        }
        if controls.pressed(keys, InputAction::Map) {
            session.map = if session.map.is_some() { None } else { Some(MapView::default()) };
            session.shows_overlay = false;
        }
        let Some(map) = &mut session.map else { return };
        let notches = |action: InputAction| controls.presses(keys, action) as i32;
        map.zoom(notches(InputAction::ZoomIn) - notches(InputAction::ZoomOut));
        let across = controls.axis(keys, InputAction::PanLeft, InputAction::PanRight);
        let down = controls.axis(keys, InputAction::PanUp, InputAction::PanDown);
        map.pan(Vec2::new(across, down) * seconds);
    }

    fn tick(
        &mut self,
        FrameContext { controls, settings, sound, listener, .. }: &mut FrameContext,
    ) -> Result<()> {
        let session = &mut self.session;
        let mut command = self.commands.next(controls, settings, session.viewer().player);
        if settings.controls.hold_fire
            && let Some(spared) = self.hold_fire.guard(session.viewer(), &mut command)
        {
            let name = in_a_sentence(&session.world.species(spared).name);
            session.say(&format!("The {name} means no harm. Fire again if you are sure."));
        }
        if command.operate && sim::usable(session.viewer()).is_some() {
            self.knows_how_to_use = true;
        }
        session.tick(&[command]);
        let viewer = session.viewer();
        if viewer.player.torch_is_on {
            self.knows_of_the_torch = true;
        } else if !self.knows_of_the_torch && viewer.world.visibility(viewer.actor) < NEEDS_A_TORCH_BELOW {
            self.knows_of_the_torch = true;
            let key = settings.keys.label(InputAction::Torch);
            session.say(&format!("{key}: torch. It shows you the way, and shows them you."));
        }
        listener(&session.world, session.events())?;
        let captions = sound.hear(session.viewer(), session.events());
        if settings.sound.captions {
            for caption in captions {
                session.notices.caption(session.world.now, &caption);
            }
        }
        Ok(())
    }

    /// How far the fade at the end has got.
    fn darkness(&self) -> f32 {
        let delay = if self.outcome() == Some(Outcome::Dead) { DYING_SECONDS } else { 0.0 };
        ((self.ended - delay) / FADE_SECONDS).clamp(0.0, 1.0)
    }

    pub fn draw(&mut self, controls: &Controls, settings: &Settings, darkness: f32, frame: &mut Frame) {
        let can_aim = self.outcome().is_none() && !self.has_fallen() && !self.is_held;
        let aim = if can_aim { input::pending_aim(controls, settings) } else { Vec2::ZERO };
        let view = View { blend: self.timer.blend(), turn: aim.x, look: aim.y, ..settings.picture.view() };
        let darkness = darkness.max(self.darkness());
        self.session.draw(view, darkness, frame);
        if self.session.map.is_none()
            && let Some(hint) = self.hint(&settings.keys)
        {
            let mut canvas = Canvas::new(frame);
            let pen = Pen::new(&self.session.assets.art.ui.font, Ramp::Bone, Align::Centre);
            canvas.label(pen, canvas.width / 2, canvas.height / 2 + 4, &hint);
        }
    }

    fn hint(&self, keys: &Bindings) -> Option<String> {
        if self.is_held {
            return Some("Paused. Click to play on.".to_owned());
        }
        if self.has_fallen() {
            return Some(format!("{}: try again", keys.label(InputAction::Retry)));
        }
        let grid = &self.session.world.grid;
        let use_it = match sim::usable(self.session.viewer())? {
            Usable::Door(cell, door) if !self.knows_how_to_use && !door.hidden && grid.is_shut(cell) => {
                "open"
            }
            Usable::Door(..) => return None,
            Usable::Switch(_) => "throw the switch",
            Usable::Speaker(_) => "talk",
        };
        Some(format!("{}: {use_it}", keys.label(InputAction::Use)))
    }
}
