//! Which screen is up, and handing each frame's input to it.

use anyhow::Result;

use super::attempt::Attempt;
use super::bindings::InputAction;
use super::cartridge::LoadedGame;
use super::choice::{Choice, Dial};
use super::controls::{Context, Controls};
use super::debrief::Debrief;
use super::demo::Demo;
use super::keeping::Keeping;
use super::menu::{Answer, CustomDifficulty, FULLSCREEN, Facts, Menu, Page, Prompt};
use super::sound::Sound;
use super::story::Story;
use super::watch::Watch;
use super::{FADE_SECONDS, Launch, Start, Watcher};
use crate::assets::Sounds;
use crate::content::{Faults, Game, LevelIndex, Profile, printable};
use crate::platform::Disk;

const DEMO_AFTER_SECONDS: f32 = 15.0;

pub enum Screen {
    Title,
    Demo(Box<Demo>),
    Story(Box<Story>),
    Playing(Box<Attempt>),
    Debrief(Box<Attempt>, Debrief),
    Gone,
}

pub struct App {
    pub(super) launch: Launch,
    pub(super) cartridge: LoadedGame,
    pub(super) keeping: Keeping,
    pub(super) sound: Sound,
    pub(super) screen: Screen,
    /// Over the screen, the last on top. Any menu pauses play.
    pub(super) menus: Vec<Menu>,
    pub(super) prompt: Option<Prompt>,
    pub(super) recipe: CustomDifficulty,
    pub(super) watch: Option<Watch>,
    /// What is wrong with the files being watched.
    pub(super) bad_edit: Option<String>,
    /// Seconds since the screen came up, and since the player last did anything.
    pub(super) age: f32,
    idle: f32,
}

impl App {
    /// Without a `profile`, it is the one that the player last chose.
    pub fn new(game: Game, profile: Option<Profile>, launch: Launch) -> Result<Self> {
        let (keeping, mut faults) = Keeping::open(std::rc::Rc::new(Disk::of_the_user()));
        let (mut cartridge, left_out) = LoadedGame::new(game, &*keeping.storage)?;
        faults.0.extend(left_out.0);
        match (profile, &keeping.settings.difficulty) {
            (Some(profile), _) => cartridge.adopt(profile),
            (None, last) => cartridge.prefer(last.as_deref().unwrap_or_default()),
        }
        let mut app = Self {
            sound: Sound::new(Sounds::load(&cartridge.game.pack)?),
            recipe: CustomDifficulty::of(cartridge.profile()),
            watch: launch.watches.then(|| Watch::new(&cartridge)),
            launch,
            cartridge,
            keeping,
            screen: Screen::Gone,
            menus: Vec::new(),
            prompt: None,
            bad_edit: None,
            age: 0.0,
            idle: 0.0,
        };
        match launch.start {
            Start::AtTheTitle => app.show(Screen::Title),
            Start::InPlay => app.begin(LevelIndex::FIRST, None)?,
        }
        if !faults.0.is_empty() {
            app.alert(&faults.into());
        }
        Ok(app)
    }

    pub(super) fn facts(&self) -> Facts<'_> {
        Facts {
            cartridge: &self.cartridge,
            keeping: &self.keeping,
            recipe: &self.recipe,
            attempt: self.attempt(),
        }
    }

    pub(super) fn attempt(&self) -> Option<&Attempt> {
        match &self.screen {
            Screen::Playing(attempt) | Screen::Debrief(attempt, _) => Some(attempt),
            _ => None,
        }
    }

    pub fn has_quit(&self) -> bool {
        matches!(self.screen, Screen::Gone)
    }

    pub fn context(&self) -> Context {
        match &self.screen {
            Screen::Playing(attempt)
                if self.menus.is_empty() && self.prompt.is_none() && !attempt.is_held =>
            {
                if attempt.session.map.is_some() { Context::Map } else { Context::Play }
            }
            _ => Context::Menu,
        }
    }

    /// Whether the picture would be the same as the last one.
    pub fn is_still(&self) -> bool {
        matches!(self.screen, Screen::Playing(_))
            && self.context() == Context::Menu
            && self.age.min(self.idle) > FADE_SECONDS * 2.0
    }

    pub fn window_title(&self) -> String {
        let name = &self.cartridge.game.campaign.name;
        let (attempt, state) = match &self.screen {
            Screen::Playing(attempt) => {
                (attempt, if self.context() == Context::Menu { " (paused)" } else { "" })
            }
            Screen::Debrief(attempt, _) => (attempt, " (debrief)"),
            Screen::Demo(_) => return printable(&format!("{name:.80} (demo)")),
            _ => return printable(&format!("{name:.80}")),
        };
        let state = if self.bad_edit.is_some() { " (bad edit)" } else { state };
        printable(&format!("{name:.80}: {:.80}{state}", attempt.session.world.stage.level.name))
    }

    pub fn update(&mut self, controls: &mut Controls, seconds: f32, watcher: Watcher) -> Result<()> {
        self.age += seconds;
        self.idle =
            if controls.is_stirred() || self.context() != Context::Menu { 0.0 } else { self.idle + seconds };
        if !self.launch.mute {
            self.sound.tend(seconds, &self.keeping.settings.sound);
        }
        if self.watch.as_mut().is_some_and(|watch| watch.poll(&self.cartridge, seconds)) {
            self.bad_edit = self
                .reload()
                .inspect_err(|faults| eprintln!("{faults}"))
                .err()
                .map(|faults| faults.in_brief());
            self.idle = 0.0;
        }
        let choice = match &mut self.prompt {
            Some(prompt) => match prompt.update(controls) {
                Answer::Pending => None,
                Answer::Dismissed => self.prompt.take().and(None),
                Answer::Given(choice) => self.prompt.take().and(Some(choice)),
            },
            None if controls.pressed(&self.keeping.settings.keys, InputAction::Fullscreen) => {
                Some(Choice::Turn(Dial::Setting(&FULLSCREEN), 1))
            }
            None if self.menus.is_empty() => self.work_the_screen(controls, seconds, watcher)?,
            None => self.work_the_menu(controls),
        };
        if let Some(Err(error)) = choice.map(|choice| self.carry_out(choice)) {
            self.alert(&error);
        }
        Ok(())
    }

    fn work_the_menu(&mut self, controls: &Controls) -> Option<Choice> {
        let menu = self.menus.last_mut()?;
        if menu.page == Page::Title && self.idle.min(self.age) > DEMO_AFTER_SECONDS {
            return Some(Choice::Demo);
        }
        let cursor = menu.cursor();
        let resumes =
            menu.page == Page::Paused && controls.pressed(&self.keeping.settings.keys, InputAction::Pause);
        let choice = if resumes { Some(Choice::Back) } else { menu.update(controls) };
        if choice.is_some() || menu.cursor() != cursor {
            self.sound.play(if choice.is_some() { "menu_pick" } else { "menu_move" });
        }
        choice
    }

    fn work_the_screen(
        &mut self,
        controls: &mut Controls,
        seconds: f32,
        watcher: Watcher,
    ) -> Result<Option<Choice>> {
        let settings = &self.keeping.settings;
        Ok(match &mut self.screen {
            Screen::Playing(attempt) if attempt.is_held || (controls.lost_focus && self.watch.is_some()) => {
                attempt.is_held = controls.press().is_none();
                None
            }
            Screen::Playing(attempt) => {
                let choice = attempt.choice(controls, settings);
                if choice.is_none() {
                    attempt.play(controls, settings, &mut self.sound, seconds, watcher)?;
                }
                choice
            }
            Screen::Demo(demo) => (!demo.play(seconds, &mut self.sound) || controls.press().is_some())
                .then_some(Choice::ToTitle),
            Screen::Story(story) => story.update(controls, seconds),
            Screen::Debrief(attempt, debrief) => {
                debrief.update(&attempt.session, controls, &settings.keys, seconds)
            }
            Screen::Title | Screen::Gone => None,
        })
    }

    /// Tells the player in the window, and in full on standard error.
    pub(super) fn alert(&mut self, error: &anyhow::Error) {
        let brief = printable(&format!("{error:#}"));
        let (brief, full) = error
            .downcast_ref::<Faults>()
            .map_or((brief.clone(), brief), |faults| (faults.in_brief(), faults.to_string()));
        eprintln!("{full}");
        self.prompt = Some(Prompt::Alert(brief));
    }
}
