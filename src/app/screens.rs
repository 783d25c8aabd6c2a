//! Which screen is up, and what leads from one to the next.

use std::sync::Arc;

use anyhow::Result;

use super::controls::Controls;
use super::debrief::Debrief;
use super::launch::{Launch, Start};
use super::menu::{Choice, Item, Menu};
use super::session::Session;
use super::sound::Sound;
use super::title::Title;
use super::{Watcher, pause};
use crate::assets::{Art, Assets, Sounds};
use crate::content::{Name, Ticks, printable};
use crate::platform::{self, Button::*};
use crate::render::{Canvas, Frame, Tint, View};
use crate::world::{ActorId, Options, Outcome, Player, World};

const FADE_SECONDS: f32 = 0.4;
/// How long the fallen player lies there before the debrief.
const DYING_SECONDS: f32 = 2.0;

enum Screen {
    Title(Title),
    Playing(Box<Session>),
    Paused(Box<Session>, Menu),
    Debrief(Box<Session>, Debrief),
    Gone,
}

pub struct App {
    launch: Launch,
    art: Arc<Art>,
    sound: Sound,
    screen: Screen,
    level: usize,
    /// What the player brought to this level from the last.
    kit: Option<Player>,
    shows_captions: bool,
    shows_controls: bool,
    /// Seconds since the last fade began, and since the level was won or lost.
    age: f32,
    ended: f32,
    /// Seconds that have passed and not yet been played as ticks.
    lag: f32,
}

impl App {
    pub fn new(launch: Launch) -> Result<Self> {
        let mut app = Self {
            art: Art::load(&launch.game.pack)?,
            sound: Sound::new(Sounds::load(&launch.game.pack)?),
            launch,
            screen: Screen::Gone,
            level: 0,
            kit: None,
            shows_captions: true,
            shows_controls: false,
            age: 0.0,
            ended: 0.0,
            lag: 0.0,
        };
        app.screen = if app.launch.start == Start::InPlay { app.begin_level()? } else { app.title() };
        Ok(app)
    }

    pub fn open_speaker(&mut self) {
        if !self.launch.mute {
            self.sound.open_speaker();
        }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.screen, Screen::Gone)
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.screen, Screen::Playing(_))
    }

    pub fn window_title(&self) -> String {
        let (session, state) = match &self.screen {
            Screen::Playing(session) => (session, ""),
            Screen::Paused(session, _) => (session, " (paused)"),
            Screen::Debrief(session, _) => (session, " (debrief)"),
            Screen::Title(_) | Screen::Gone => return printable(&self.launch.game.name),
        };
        printable(&format!("{}: {:.80}{state}", self.launch.game.name, session.world.stage.level.name))
    }

    pub fn update(&mut self, controls: &mut Controls, seconds: f32, watcher: Watcher) -> Result<()> {
        self.age += seconds;
        let was_in_play = self.is_in_play();
        self.screen = match std::mem::replace(&mut self.screen, Screen::Gone) {
            screen if self.shows_controls => {
                self.shows_controls = controls.presses().is_empty();
                screen
            }
            Screen::Playing(session) => self.play(session, controls, seconds, watcher)?,
            Screen::Title(mut title) => match self.choose(&mut title.menu, controls) {
                Some(Item::Play) => self.begin_level()?,
                Some(Item::Quit) => Screen::Gone,
                _ => Screen::Title(title),
            },
            Screen::Paused(session, menu) => self.pause(session, menu, controls)?,
            Screen::Debrief(session, debrief) => self.debrief(session, debrief, controls, seconds)?,
            Screen::Gone => Screen::Gone,
        };
        if !was_in_play {
            controls.forget();
        }
        Ok(())
    }

    fn title(&mut self) -> Screen {
        (self.age, self.level, self.kit) = (0.0, 0, None);
        self.sound.change_scene(Some(&Name::known("title")));
        Screen::Title(Title::default())
    }

    fn begin_level(&mut self) -> Result<Screen> {
        let launch = &self.launch;
        let stage = launch.game.stage(self.level, launch.profile().clone())?;
        let assets = Assets::load(&launch.game.pack, self.art.clone(), &stage)?;
        let seed = if launch.reseeds { platform::fresh_seed() } else { launch.options.seed };
        let options = if self.level == 0 {
            launch.options
        } else {
            Options { at: None, facing: None, ..launch.options }
        };
        let mut world = World::new(stage, Options { seed, ..options });
        if let Some(kit) = &self.kit {
            world.player.carry_over(kit);
        }
        self.sound.change_scene(world.stage.level.music.as_ref());
        (self.age, self.ended, self.lag) = (0.0, 0.0, 0.0);
        let mut session = Box::new(Session::new(world, assets));
        session.notices.say(Ticks(0), &session.world.stage.level.name);
        Ok(Screen::Playing(session))
    }

    fn play(
        &mut self,
        mut session: Box<Session>,
        controls: &mut Controls,
        seconds: f32,
        watcher: Watcher,
    ) -> Result<Screen> {
        match session.world.outcome {
            None if controls.lost_focus || controls.pressed(&[Escape, P]) => {
                return Ok(Screen::Paused(session, pause::menu()));
            }
            None => {}
            Some(Outcome::Dead) if controls.pressed(&[R]) => return self.begin_level(),
            Some(_) => self.ended += seconds,
        }
        if darkness_at_the_end(&session.world, self.ended) >= 1.0 {
            self.age = 0.0;
            self.sound.change_scene(Some(&Name::known("title")));
            let debrief = Debrief::new(&session);
            return Ok(Screen::Debrief(session, debrief));
        }
        session.shows_overlay ^= controls.pressed(&[Tab, F3]);
        self.lag += seconds;
        while self.lag >= Ticks::DT {
            self.lag -= Ticks::DT;
            session.tick(controls.take_command(&session.world));
            watcher(&session.world, &session.events)?;
            for caption in
                self.sound.hear(&session.world, &session.events).iter().filter(|_| self.shows_captions)
            {
                session.notices.caption(session.world.now, caption);
            }
        }
        Ok(Screen::Playing(session))
    }

    fn pause(&mut self, mut session: Box<Session>, mut menu: Menu, controls: &Controls) -> Result<Screen> {
        let before = self.launch.chosen;
        let item =
            self.choose(&mut menu, controls).or(controls.pressed(&[Escape, P]).then_some(Item::Resume));
        if self.launch.chosen != before {
            session.world.restage(session.world.stage.under(self.launch.profile().clone()));
        }
        Ok(match item {
            Some(Item::Resume) => Screen::Playing(session),
            Some(Item::Restart) => self.begin_level()?,
            Some(Item::ToTitle) => self.title(),
            Some(Item::Quit) => Screen::Gone,
            _ => Screen::Paused(session, menu),
        })
    }

    fn debrief(
        &mut self,
        session: Box<Session>,
        mut debrief: Debrief,
        controls: &Controls,
        seconds: f32,
    ) -> Result<Screen> {
        debrief.update(&session.replay, controls, seconds);
        let goes_on =
            controls.pressed(&[Enter, NumPadEnter]) || (controls.pressed(&[MouseLeft]) && self.age > 1.0);
        let has_won = session.world.outcome == Some(Outcome::Exit);
        if controls.pressed(&[Escape])
            || (goes_on && has_won && self.level + 1 == self.launch.game.levels.len())
        {
            return Ok(self.title());
        }
        if goes_on && has_won {
            (self.level, self.kit) = (self.level + 1, Some(session.world.player.clone()));
        }
        if goes_on || controls.pressed(&[R]) {
            self.begin_level()
        } else {
            Ok(Screen::Debrief(session, debrief))
        }
    }

    /// Works a menu. Settings are changed here; an item that leads to another screen is handed back.
    fn choose(&mut self, menu: &mut Menu, controls: &Controls) -> Option<Item> {
        for choice in menu.update(controls) {
            self.sound.play(if choice == Choice::Moved { "menu_move" } else { "menu_pick" });
            match choice {
                Choice::Moved => {}
                Choice::Picked(Item::Difficulty, by) => self.launch.turn_profile(by),
                Choice::Picked(Item::Captions, _) => self.shows_captions ^= true,
                Choice::Picked(Item::Controls, _) => self.shows_controls = true,
                Choice::Picked(item, _) => return Some(item),
            }
        }
        None
    }

    pub fn draw(&mut self, controls: &Controls, frame: &mut Frame) {
        let (ui, profile) = (&self.art.ui, self.launch.profile());
        let darkness = (1.0 - self.age / FADE_SECONDS).max(0.0);
        let fade = Tint::default().darkened(darkness);
        match &mut self.screen {
            Screen::Playing(session) => {
                let world = &session.world;
                let aim =
                    if world[ActorId::PLAYER].is_alive() { controls.pending_aim() } else { glam::Vec2::ZERO };
                let tint = session
                    .notices
                    .tint(world.now)
                    .darkened(darkness.max(darkness_at_the_end(world, self.ended)));
                session.draw(
                    View { blend: self.lag / Ticks::DT, turn: aim.x, look: aim.y, tint, ..View::default() },
                    frame,
                );
            }
            Screen::Paused(session, menu) => {
                session.draw(View { brightness: 0.45, tint: fade, ..View::default() }, frame);
                pause::draw(menu, profile, self.shows_captions, ui, &mut Canvas::new(frame));
            }
            Screen::Title(title) => {
                frame.set_tint(&self.art.palette, fade);
                title.draw(self.age, profile, ui, &mut Canvas::new(frame));
            }
            Screen::Debrief(session, debrief) => {
                frame.set_tint(&self.art.palette, fade);
                debrief.draw(session, &mut Canvas::new(frame));
            }
            Screen::Gone => {}
        }
        if self.shows_controls {
            pause::draw_controls(ui, &mut Canvas::new(frame));
        }
    }
}

/// How far the fade to black has got, `ended` seconds after the level was won or lost.
fn darkness_at_the_end(world: &World, ended: f32) -> f32 {
    let delay = if world.outcome == Some(Outcome::Dead) { DYING_SECONDS } else { 0.0 };
    ((ended - delay) / FADE_SECONDS).clamp(0.0, 1.0)
}
