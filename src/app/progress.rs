//! Moving through a game: from the title into a level, and on to the next, or back to a save.

use std::path::Path;

use anyhow::Result;

use super::attempt::{Attempt, Origin};
use super::cartridge::LoadedGame;
use super::choice::Choice;
use super::debrief::Debrief;
use super::demo::Demo;

use super::keeping;
use super::menu::Page;
use super::screens::{App, Screen};
use super::session::Session;
use super::story::Story;
use crate::assets::{Art, Assets, Sounds};
use crate::content::{Faults, Game, LevelIndex, Name};
use crate::platform;
use crate::store::Slot;
use crate::world::{Kit, Options, Outcome, World};

/// The demo keeps to the first few levels, so as to give away none of the rest.
const LEVELS_SHOWN: usize = 3;

impl App {
    pub(super) fn show(&mut self, screen: Screen) {
        self.end_run();
        let music = match &screen {
            Screen::Playing(attempt) => attempt.session.world.stage.level.music.clone(),
            _ => Some(Name::known("title")),
        };
        self.sound.change_scene(music.as_ref());
        (self.screen, self.age, self.menus) = (screen, 0.0, Vec::new());
        if matches!(self.screen, Screen::Title) {
            self.open(Page::Title);
        }
    }

    pub(super) fn leave_for(&mut self, screen: Screen) {
        self.autosave(&Slot::Leaving);
        self.show(screen);
    }

    /// When the window is closed. A level that has been won is kept as the start of the next.
    pub(super) fn wind_up(&mut self) -> Result<()> {
        self.end_run();
        self.autosave(&Slot::Leaving);
        if self.attempt().is_some_and(|attempt| attempt.session.world.outcome == Some(Outcome::Exit)) {
            self.go_on()?;
        }
        match &self.screen {
            Screen::Story(story) if matches!(story.next, Choice::Begin(_, Some(_))) => {
                self.carry_out(story.next.clone())
            }
            _ => Ok(()),
        }
    }

    /// A save that the player did not ask for does not stop them if it fails.
    fn autosave(&mut self, slot: &Slot) {
        if let Screen::Playing(attempt) = &mut self.screen
            && attempt.session.world.outcome.is_none()
            && !attempt.is_an_arena()
            && self.watch.is_none()
            && let Err(error) = self.keeping.save(attempt, slot)
        {
            eprintln!("Not saved: {error:#}");
            attempt.session.say(&format!("Not saved: {}", error.root_cause()));
        }
    }

    fn options(&self, level: Option<LevelIndex>) -> Options {
        let given = self.launch.options;
        let seed = if self.launch.reseeds { platform::fresh_seed() } else { given.seed };
        let (at, facing) =
            if level == Some(LevelIndex::FIRST) { (given.at, given.facing) } else { (None, None) };
        Options { seed, at, facing, ..given }
    }

    pub(super) fn demonstrate(&mut self) {
        let (levels, seed): (Vec<LevelIndex>, u64) =
            (self.cartridge.game.campaign.all().take(LEVELS_SHOWN).collect(), platform::fresh_seed());
        // A level's faults are for whoever asks to play it.
        let demo = Demo::new(&self.cartridge, levels[seed as usize % levels.len()], seed);
        self.show(demo.map_or(Screen::Title, |demo| Screen::Demo(Box::new(demo))));
    }

    fn tell(&mut self, heading: String, text: &str, next: Choice) {
        self.show(Screen::Story(Box::new(Story::new(heading, text, next, &self.cartridge.art.ui))));
    }

    pub(super) fn introduce(&mut self, index: LevelIndex, kit: Option<Kit>) -> Result<()> {
        let level = self.cartridge.game.level(index)?;
        let Some(story) = level.story else { return self.begin(index, kit) };
        self.tell(level.name, &story, Choice::Begin(index, kit));
        Ok(())
    }

    pub(super) fn begin(&mut self, level: LevelIndex, kit: Option<Kit>) -> Result<()> {
        let session = self.cartridge.session(level, self.options(Some(level)))?;
        let (pack, target) = (self.cartridge.game.pack.clone(), self.cartridge.target());
        self.start(session, Origin { pack, target, level: Some(level), kit });
        Ok(())
    }

    fn start(&mut self, mut session: Session, origin: Origin) {
        if let Some(kit) = &origin.kit {
            session.world.equip(crate::world::PlayerId::FIRST, kit);
        }
        session.say(&session.world.stage.level.name.clone());
        self.show(Screen::Playing(Box::new(Attempt::new(session, origin))));
        self.autosave(&Slot::LevelStart);
    }

    pub(super) fn restart(&mut self) -> Result<()> {
        let Some(Attempt { origin, session, .. }) = self.attempt() else { return Ok(()) };
        if let Some(level) = origin.level {
            return self.begin(level, origin.kit.clone());
        }
        let stage = session.world.stage.clone();
        let assets = Assets::load(&origin.pack, Art::load(&origin.pack)?, &stage)?;
        self.start(Session::new(World::new(stage, self.options(None)), assets), origin.clone());
        Ok(())
    }

    pub(super) fn retry(&mut self) -> Result<()> {
        match self.attempt().and_then(|attempt| attempt.checkpoint.clone()).filter(|file| file.exists()) {
            Some(file) => self.load(&file),
            None => self.restart(),
        }
    }

    pub(super) fn debrief(&mut self) {
        let place = self.end_run();
        if let Screen::Playing(attempt) = std::mem::replace(&mut self.screen, Screen::Gone) {
            let debrief = Debrief::new(&attempt.session, place);
            self.show(Screen::Debrief(attempt, debrief));
        }
    }

    /// Enters an arena run in its table, once, however it has ended. Gives its place there from 1.
    fn end_run(&mut self) -> Option<usize> {
        let Screen::Playing(attempt) = &mut self.screen else { return None };
        let run = attempt.take_run(&self.cartridge.game.campaign.name)?;
        if let Err(error) = self.keeping.records.change(|records| records.enter(&run)) {
            self.alert(&error);
        }
        let table = self.keeping.records.best(&run.campaign, &run.arena, &run.difficulty);
        table.iter().position(|&best| *best == run).map(|index| index + 1)
    }

    pub(super) fn go_on(&mut self) -> Result<()> {
        let Some(attempt) = self.attempt() else { return Ok(()) };
        let (campaign, kit) =
            (&self.cartridge.game.campaign, attempt.session.world.kit(crate::world::PlayerId::FIRST));
        let level = attempt.origin.level.filter(|_| !attempt.is_an_arena());
        match (level.map(|level| campaign.after(level)), campaign.ending.clone()) {
            (Some(Some(next)), _) => {
                let noted = self.keeping.records.change(|records| records.reach(campaign, next));
                return self.introduce(next, Some(kit)).and(noted);
            }
            (Some(None), Some(ending)) => self.tell("The end".to_owned(), &ending, Choice::ToTitle),
            _ => self.show(Screen::Title),
        }
        Ok(())
    }

    /// A save plays even if the campaign that it is from has gone.
    pub(super) fn load(&mut self, file: &Path) -> Result<()> {
        let mut attempt = keeping::load(&self.keeping.saves, file)?;
        // Before the campaign changes, since a run is entered under its name.
        self.end_run();
        let (target, stage) = (&attempt.origin.target, &attempt.session.world.stage);
        let has_campaign = *target == self.cartridge.target()
            || Game::open(target.as_deref().map(Path::new)).and_then(|game| self.insert(game)).is_ok();
        attempt.origin.level =
            self.cartridge.game.campaign.find(&stage.level.source).filter(|_| has_campaign);
        self.cartridge.adopt(stage.profile.clone());
        self.show(Screen::Playing(Box::new(attempt)));
        Ok(())
    }

    /// Changes to another pack.
    pub(super) fn insert(&mut self, game: Game) -> Result<(), Faults> {
        let (sounds, (mut cartridge, _)) =
            (Sounds::load(&game.pack)?, LoadedGame::new(game, &*self.keeping.storage)?);
        cartridge.prefer(&self.cartridge.profile().id);
        self.sound.replace(sounds);
        self.cartridge = cartridge;
        Ok(())
    }
}
