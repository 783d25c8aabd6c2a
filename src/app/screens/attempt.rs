//! The screen on which a person plays: one try at one level.

use std::path::PathBuf;

use anyhow::Result;
use glam::Vec2;

use super::company::{Company, Standing};
use super::frame_context::{FADE_SECONDS, FrameContext};
use super::hands::Hands;
use super::request::{Carried, Request};
use crate::app::input::{self, Context, Controls};
use crate::app::play::{Session, TickTimer};
use crate::app::settings::{Bindings, InputAction, Settings};
use crate::assets::Ramp;
use crate::content::{LevelIndex, Pack, Ticks};
use crate::net::{Party, Round};
use crate::render::{Align, Canvas, Frame, MapView, Pen, View};
use crate::store::Slot;
use crate::world::{Command, Outcome, PlayerCount, World};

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
    pub carried: Carried,
}

pub struct Attempt {
    pub session: Session,
    pub origin: Origin,
    /// The save that was last made or loaded, which a retry goes back to.
    pub checkpoint: Option<PathBuf>,
    /// Paused with no menu, so that an author can see the level while editing it.
    pub is_held: bool,
    /// The tick of the last save that was made for leaving it.
    pub place_kept_at: Option<Ticks>,
    pub company: Company,
    /// Only while there is a party.
    standing: Option<Standing>,
    timer: TickTimer,
    hands: Hands,
    /// Seconds since the level was won or lost.
    ended: f32,
}

impl Attempt {
    pub fn new(session: Session, origin: Origin) -> Self {
        let is_a_veteran = !origin.carried.kits.is_empty();
        Self {
            hands: Hands::new(is_a_veteran, is_a_veteran || session.world.now > Ticks(0)),
            session,
            origin,
            checkpoint: None,
            is_held: false,
            place_kept_at: None,
            timer: TickTimer::default(),
            company: Company::Alone,
            standing: None,
            ended: 0.0,
        }
    }

    /// Takes this machine's place in the party's round, which is of this level.
    pub fn join(&mut self, party: &Party) {
        let Some(round) = party.round() else { return };
        self.company = if matches!(party, Party::Host(_)) { Company::AsHost } else { Company::AsGuest };
        self.standing = Standing::of(party, None, 0.0);
        let explored = self.session.explored_cells();
        self.session.world = round.world().clone();
        self.session.player = round.me;
        self.session.notices.roster = round.players.clone();
        self.session.set_explored(&explored);
    }

    /// With nothing in it that is only a guess at what another player did.
    pub fn settled_world(&self) -> &World {
        self.standing.as_ref().map_or(&self.session.world, |standing| &standing.settled)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.settled_world().outcome
    }

    /// A party's saves are kept apart from those of playing alone.
    pub fn own_slot(&self, slot: &Slot) -> Slot {
        if self.company == Company::Alone { slot.clone() } else { slot.for_a_party() }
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
            // The key that goes on also walks, but the click does not also fire.
            if !frame.controls.pressed(&frame.settings.keys, InputAction::Fire) {
                frame.controls.leave_unspent();
            }
            return Ok(None);
        }
        if let Some(request) = self.request(frame.controls, &frame.settings.keys) {
            return Ok(Some(request));
        }
        self.work_the_maps(frame.controls, &frame.settings.keys, frame.seconds);
        self.play(frame, true)?;
        Ok(None)
    }

    /// For a frame in which a menu lies over it. A party does not wait, and this player stands still.
    pub fn update_behind_a_menu(&mut self, frame: &mut FrameContext) -> Result<Option<Request>> {
        self.is_held = false;
        if frame.party.is_none() {
            return Ok(None);
        }
        self.play(frame, false)?;
        Ok(self.is_finished().then_some(Request::Debrief))
    }

    fn play(&mut self, frame: &mut FrameContext, is_attended: bool) -> Result<()> {
        if self.outcome().is_some() {
            self.ended += frame.seconds;
        }
        let pace = frame.party.as_deref().and_then(Party::round).map_or(1.0, Round::pace);
        for _ in 0..self.timer.advance(frame.seconds * pace) {
            self.tick(frame, is_attended)?;
        }
        self.standing = match &frame.party {
            Some(party) => {
                Standing::of(party, self.standing.as_ref(), frame.seconds).or(self.standing.take())
            }
            None => None,
        };
        Ok(())
    }

    fn is_finished(&self) -> bool {
        self.darkness() >= 1.0 && self.standing.as_ref().is_none_or(|standing| standing.is_over)
    }

    fn can_try_again(&self) -> bool {
        let is_lost = self.outcome() == Some(Outcome::Dead);
        is_lost && self.company != Company::AsGuest
    }

    /// What the player wants that is not play.
    fn request(&self, controls: &Controls, keys: &Bindings) -> Option<Request> {
        if controls.pressed(keys, InputAction::Quickload) && self.outcome() != Some(Outcome::Exit) {
            Some(Request::Quickload)
        } else if controls.pressed(keys, InputAction::Quicksave) && self.outcome().is_none() {
            Some(Request::Save(Slot::Quick))
        } else if controls.pressed(keys, InputAction::Retry) && self.can_try_again() {
            Some(Request::Retry)
        } else if self.is_finished() {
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

    fn tick(&mut self, frame: &mut FrameContext, is_attended: bool) -> Result<()> {
        let FrameContext { controls, settings, party, .. } = frame;
        let session = &mut self.session;
        let hands = &mut self.hands;
        let mut command = |session: &mut Session| {
            if is_attended { hands.command(controls, settings, session) } else { Command::default() }
        };
        if let Some(party) = party {
            // Between one level and the next, there is none.
            let Some(round) = party.round_mut() else { return Ok(()) };
            let advance = round.advance(|_| command(session))?;
            session.follow(round.world(), &advance);
            for tick in &advance.settled {
                (frame.listener)(&tick.world, &tick.events)?;
            }
        } else {
            // Any others have been left behind with their host.
            let mut commands = [Command { leave: true, ..Command::default() }; PlayerCount::MOST];
            commands[session.player.index()] = command(session);
            session.tick(&commands);
            (frame.listener)(&session.world, session.events())?;
        }
        self.hands.teach_the_torch(&frame.settings.keys, session);
        let captions = frame.sound.hear(session.watched(), session.events());
        if frame.settings.sound.captions {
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
        let is_held_up = self.standing.as_ref().is_some_and(|standing| standing.is_held_up);
        let blend = if is_held_up { 1.0 } else { self.timer.blend() };
        let view = View { blend, turn: aim.x, look: aim.y, ..settings.picture.view() };
        let darkness = darkness.max(self.darkness());
        self.session.draw(view, darkness, frame);
        if self.session.map.is_none()
            && let Some(hint) = self.hint(&settings.keys)
        {
            let mut canvas = Canvas::new(frame);
            let pen = Pen::new(&self.session.assets.art.ui.font, Ramp::Bone, Align::Centre);
            // One who is watching reads it for a long time, so it keeps out of the way.
            let is_watching = self.session.watched().id != self.session.player;
            let below_the_sights = if is_watching { canvas.height / 5 } else { 4 };
            canvas.label(pen, canvas.width / 2, canvas.height / 2 + below_the_sights, &hint);
        }
    }

    fn hint(&self, keys: &Bindings) -> Option<String> {
        if self.is_held {
            let has_begun = self.session.world.now > Ticks(0);
            return Some(if has_begun { "Paused. Click to play on." } else { "Click to play." }.to_owned());
        }
        let roster = &self.session.notices.roster;
        if let Some(awaited) = self.standing.as_ref().and_then(Standing::long_awaited) {
            return Some(format!("Waiting for {}", roster.name(awaited)));
        }
        if self.can_try_again() {
            return Some(format!("{}: try again", keys.label(InputAction::Retry)));
        }
        let watched = self.session.watched().id;
        if watched != self.session.player {
            return Some(format!("You are down. Watching {}.", roster.name(watched)));
        }
        self.hands.use_hint(keys, &self.session).filter(|_| !self.has_fallen())
    }
}
