//! Carrying out a choice. Those that move between levels are in `progress`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::bindings::Bindings;
use super::choice::{Choice, Dial};
use super::menu::{CustomDifficulty, Menu, Page, Prompt};
use super::screens::{App, Screen};
use crate::content::{Game, Profile};
use crate::store::{self, Slot};

impl App {
    pub(super) fn carry_out(&mut self, choice: Choice) -> Result<()> {
        let result = self.act_on(choice);
        let mut menus = std::mem::take(&mut self.menus);
        menus.iter_mut().for_each(|menu| menu.refresh(&self.facts()));
        self.menus = menus;
        result
    }

    fn act_on(&mut self, choice: Choice) -> Result<()> {
        match choice {
            Choice::Open(page) => self.open(page),
            Choice::Pause => self.open(Page::Paused),
            Choice::Ask(prompt) => self.prompt = Some(*prompt),
            Choice::Back => drop(self.menus.pop_if(|menu| menu.page != Page::Title)),
            Choice::ToTitle => self.leave_for(Screen::Title),
            Choice::Quit => self.leave_for(Screen::Gone),
            Choice::Demo => self.demonstrate(),
            Choice::Introduce(level, kit) => self.introduce(level, kit)?,
            Choice::Begin(level, kit) => self.begin(level, kit)?,
            Choice::Restart => self.restart()?,
            Choice::Retry => self.retry()?,
            Choice::Debrief => self.debrief(),
            Choice::GoOn => self.go_on()?,
            Choice::Save(slot) => self.save(&slot)?,
            Choice::SaveAs(name) if self.find_save(&Slot::Named(name.clone())).is_some() => {
                self.prompt = Some(Prompt::replacing(&name))
            }
            Choice::SaveAs(name) => self.save(&Slot::Named(name))?,
            Choice::Load(file) => self.load(&file)?,
            Choice::Quickload => match self.find_save(&Slot::Quick) {
                Some(file) => self.load(&file)?,
                None => self.say("There is no quicksave."),
            },
            Choice::Erase(file) => self.keeping.saves.erase(&file)?,
            Choice::OpenPack(folder) => {
                self.insert(Game::open(folder.as_deref())?)?;
                self.show(Screen::Title);
            }
            Choice::Turn(Dial::Difficulty, way) => {
                self.cartridge.turn_profile(way);
                self.apply_profile()?;
            }
            Choice::Turn(Dial::Setting(knob), way) => {
                self.keeping.settings.change(|settings| (knob.turn)(settings, way))?
            }
            Choice::Turn(Dial::Tactic(knob), way) => (knob.turn)(&mut self.recipe, way),
            Choice::Bind(action, place, button) => {
                self.keeping.settings.change(|settings| settings.keys.bind(action, place, button))?
            }
            Choice::ResetKeys => {
                self.keeping.settings.change(|settings| settings.keys = Bindings::default())?
            }
            Choice::KeepProfile(name) => self.keep_profile(&name)?,
        }
        Ok(())
    }

    pub(super) fn open(&mut self, page: Page) {
        if page == Page::Custom {
            self.recipe = CustomDifficulty::of(self.cartridge.profile());
        }
        self.menus.push(Menu::open(page, &self.facts()));
    }

    pub(super) fn say(&mut self, text: &str) {
        if let Screen::Playing(attempt) = &mut self.screen {
            attempt.session.say(text);
        }
    }

    fn find_save(&self, slot: &Slot) -> Option<PathBuf> {
        self.keeping.saves.find(slot, self.attempt()?.origin.target.as_deref())
    }

    fn save(&mut self, slot: &Slot) -> Result<()> {
        let Screen::Playing(attempt) = &mut self.screen else { return Ok(()) };
        if attempt.is_an_arena() {
            attempt.session.say("There is no saving in the arena.");
            return Ok(());
        }
        attempt.checkpoint = Some(self.keeping.save(attempt, slot)?);
        attempt.session.say(&format!("Saved: {}", slot.name()));
        self.menus.clear();
        Ok(())
    }

    fn apply_profile(&mut self) -> Result<()> {
        let profile = self.cartridge.profile();
        if let Screen::Playing(attempt) = &mut self.screen
            && !attempt.is_an_arena()
        {
            let world = &mut attempt.session.world;
            world.restage(world.stage.under(profile.clone()));
        }
        self.keeping.settings.change(|settings| settings.difficulty = Some(profile.id.clone()))
    }

    fn keep_profile(&mut self, name: &str) -> Result<()> {
        let id = store::slug(name);
        let file = self.keeping.storage.path(crate::platform::Place::Profiles).join(format!("{id}.toml"));
        ensure!(
            !file.exists() && !self.cartridge.has_profile(&id),
            "There is already a profile called \"{name}\". Pick another name."
        );
        self.keeping.storage.write(&file, self.recipe.write(name).as_bytes())?;
        self.cartridge.adopt(Profile::open(&file)?);
        self.menus.truncate(1);
        self.apply_profile()
    }
}
