//! Moving through a game: from the title into a level, and on to the next, or back to a save.

mod co_op;
mod following_the_party;
mod opener;
mod results;
mod saving;
mod starter;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::difficulties::Difficulties;
use super::launch::{Launch, Purpose, Venue};
use super::loaded_game::LoadedGame;
use super::screens::{Attempt, Carried, Company, Debrief, Ending, Request, Screen, Story};
use super::user_data::UserData;
use crate::content::{Faults, Game, LevelIndex};
use crate::net::{Party, Terms, Visit};
use crate::platform::Clock;
use crate::store::Slot;
use co_op::CoOp;
use opener::Opener;
use results::Onward;
use saving::Autosaves;
use starter::Starter;

pub struct CampaignFlow {
    game: LoadedGame,
    screen: Screen,
    starter: Starter,
    opener: Opener,
    pub purpose: Purpose,
    autosaves: Autosaves,
    co_op: CoOp,
    /// A level that the party has begun, while this player reads its story.
    begun: Option<Box<Attempt>>,
    news: FlowNews,
}

/// What the rest of the app has yet to be told.
#[derive(Default)]
pub struct FlowNews {
    pub has_new_screen: bool,
    pub has_new_lobby: bool,
    /// One that was refused or dropped.
    pub visit_to_try_again: Option<Visit>,
    /// Something that could not be kept or played, which is no reason to stop the player.
    pub trouble: Option<anyhow::Error>,
}

impl CampaignFlow {
    /// It starts with no screen. The faults of the user's profiles go in `faults`.
    pub fn new(
        game: Game,
        launch: &Launch,
        clock: Box<dyn Clock>,
        venue: Venue,
        user: &UserData,
        faults: &mut Faults,
    ) -> Result<Self, Faults> {
        let opener = Opener { given_profile: launch.profile.clone() };
        Ok(Self {
            game: opener.load(game, user, faults)?,
            screen: Screen::Gone,
            starter: Starter::new(launch, clock),
            opener,
            purpose: launch.purpose,
            autosaves: if launch.purpose == Purpose::Playing { Autosaves::On } else { Autosaves::Off },
            co_op: CoOp::new(venue, launch.options.friendly_fire),
            begun: None,
            news: FlowNews::default(),
        })
    }

    pub fn game(&self) -> &LoadedGame {
        &self.game
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn screen_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }

    pub fn screen_and_party(&mut self) -> (&mut Screen, Option<&mut Party>) {
        (&mut self.screen, self.co_op.party.as_mut())
    }

    pub fn party(&self) -> Option<&Party> {
        self.co_op.party.as_ref()
    }

    pub fn co_op(&self) -> &CoOp {
        &self.co_op
    }

    pub fn switch_friendly_fire(&mut self) {
        self.co_op.friendly_fire = !self.co_op.friendly_fire;
    }

    pub fn has_news(&self) -> bool {
        self.news.has_new_screen || self.news.has_new_lobby
    }

    pub fn take_news(&mut self) -> FlowNews {
        std::mem::take(&mut self.news)
    }

    pub fn carry_out(&mut self, request: Request, user: &mut UserData) -> Result<()> {
        match request {
            Request::Save(_) | Request::Quickload if self.is_a_guest() => {
                self.say("Only the host can save and load.");
            }
            Request::ToTitle => self.leave_for(Screen::Title, user),
            Request::Quit => {
                self.leave_for(Screen::Gone, user);
                self.co_op.leave();
            }
            Request::Demo => {
                // A level's faults are for whoever asks to play it.
                let demo = self.starter.demo(&self.game);
                self.show(demo.map_or(Screen::Title, |demo| Screen::Demo(Box::new(demo))), user);
            }
            Request::Introduce(level, carried) => self.introduce(level, carried, user)?,
            Request::Begin(level, carried) => {
                self.begin(self.starter.attempt(&self.game, level, carried)?, Terms::default(), user)?;
            }
            Request::Restart => self.restart(user)?,
            Request::Retry => self.retry(user)?,
            Request::Debrief => self.debrief(user),
            Request::GoOn => self.go_on(user)?,
            Request::Save(slot) => self.save(&slot, user)?,
            Request::Load(file) => self.load(&file, user)?,
            Request::Quickload => match self.find_save(&Slot::Quick, user) {
                Some(file) => self.load(&file, user)?,
                None => self.say("There is no quicksave."),
            },
            Request::OpenPack(path) => self.open_pack(path.as_deref(), user)?,
            Request::Host(invitation) => {
                self.co_op.host(invitation, &self.game.game)?;
                self.show(Screen::Title, user);
            }
            Request::Join(visit) => {
                self.co_op.join(visit, &self.game.game)?;
                self.show(Screen::Title, user);
            }
            Request::Enter => {
                let screen = self.begun.take().map_or(Screen::Title, Screen::Playing);
                self.show(screen, user);
            }
            Request::Remove(guest) => {
                if let Some(host) = self.co_op.as_host() {
                    host.remove(guest);
                }
            }
            Request::LeaveParty => {
                self.leave_for(Screen::Title, user);
                self.co_op.leave();
            }
        }
        Ok(())
    }

    fn is_a_guest(&self) -> bool {
        self.screen.attempt().is_some_and(|attempt| attempt.company == Company::AsGuest)
    }

    /// Makes the player's own change of difficulty. It holds at once, in a level too, and from now on.
    pub fn change_difficulty(
        &mut self,
        user: &mut UserData,
        change: impl FnOnce(&mut Difficulties),
    ) -> Result<()> {
        change(&mut self.game.difficulties);
        self.opener.given_profile = None;
        let profile = self.game.difficulties.current();
        if let Screen::Playing(attempt) = &mut self.screen
            && !attempt.is_scored()
            && attempt.company == Company::Alone
        {
            attempt.place_kept_at = None;
            let world = &mut attempt.session.world;
            world.restage(world.stage.under(profile.clone()));
        }
        user.settings.change(|settings| settings.difficulty = Some(profile.id.clone()))
    }

    /// Puts an edited game in the place of this one, and `attempt` in the place of any being played.
    pub fn swap_in(&mut self, game: LoadedGame, attempt: Option<Attempt>) {
        match attempt {
            Some(attempt) => self.screen = Screen::Playing(Box::new(attempt)),
            None => self.screen.find_its_level_again(&self.game.game.campaign, &game.game.campaign),
        }
        self.game = game;
    }

    /// The same, with its first level begun.
    pub fn swap_in_afresh(&mut self, game: LoadedGame) -> Result<(), Faults> {
        let attempt = self.starter.attempt(&game, LevelIndex::FIRST, Carried::default())?;
        self.swap_in(game, Some(attempt));
        Ok(())
    }

    /// This campaign's save in a slot.
    pub fn find_save(&self, slot: &Slot, user: &UserData) -> Option<PathBuf> {
        let attempt = self.screen.attempt()?;
        user.saves.find(&attempt.own_slot(slot), attempt.origin.target.as_deref())
    }

    /// Nothing that was earned on the old screen is lost.
    fn show(&mut self, screen: Screen, user: &mut UserData) {
        self.end_attempt(user);
        if let (Screen::Title, Some(host)) = (&screen, self.co_op.as_host()) {
            host.end_round();
        }
        self.screen = screen;
        self.news.has_new_screen = true;
    }

    fn leave_for(&mut self, screen: Screen, user: &mut UserData) {
        self.keep_place(user);
        self.show(screen, user);
    }

    /// Makes the save that leaving a level makes.
    pub fn keep_place(&mut self, user: &UserData) {
        let Screen::Playing(attempt) = &mut self.screen else { return };
        if let Err(error) = self.autosaves.keep_place(attempt, &user.saves) {
            self.news.trouble = Some(error);
        }
    }

    /// A level that is held is paused with no menu over it, until a click or a key.
    pub fn set_held(&mut self, is_held: bool) {
        if let Screen::Playing(attempt) = &mut self.screen {
            attempt.is_held = is_held;
        }
    }

    fn introduce(&mut self, index: LevelIndex, carried: Carried, user: &mut UserData) -> Result<()> {
        // A party reads the story with the level loaded, each at their own pace.
        if self.co_op.party.is_some() {
            let attempt = self.starter.attempt(&self.game, index, carried)?;
            return self.begin(attempt, Terms { tells_the_story: true, until: None }, user);
        }
        let level = self.game.game.level(index)?;
        let begin = Request::Begin(index, carried);
        let Some(story) = level.story else { return self.carry_out(begin, user) };
        let story = Story::new(level.name, &story, begin, &self.game.art.ui);
        self.show(Screen::Story(Box::new(story)), user);
        Ok(())
    }

    fn begin(&mut self, mut attempt: Attempt, terms: Terms, user: &mut UserData) -> Result<()> {
        self.co_op.seat(&mut attempt, terms)?;
        self.autosaves.make(&mut attempt, &Slot::LevelStart, &user.saves);
        self.enter(Box::new(attempt), terms, user);
        Ok(())
    }

    fn enter(&mut self, attempt: Box<Attempt>, terms: Terms, user: &mut UserData) {
        let level = attempt.session.world.stage.level.clone();
        let Some(story) = level.story.as_ref().filter(|_| terms.tells_the_story) else {
            return self.show(Screen::Playing(attempt), user);
        };
        let story = Story::new(level.name.clone(), story, Request::Enter, &self.game.art.ui);
        self.begun = Some(attempt);
        self.show(Screen::Story(Box::new(story)), user);
    }

    fn restart(&mut self, user: &mut UserData) -> Result<()> {
        if let Some(attempt) = self.screen.attempt() {
            self.begin(self.starter.again(&self.game, attempt)?, Terms::default(), user)?;
        }
        Ok(())
    }

    fn retry(&mut self, user: &mut UserData) -> Result<()> {
        match self.screen.attempt().and_then(|attempt| attempt.checkpoint.clone()) {
            Some(file) if user.saves.has(&file) => self.load(&file, user),
            _ => self.restart(user),
        }
    }

    fn debrief(&mut self, user: &mut UserData) {
        if let Some(mut attempt) = self.end_attempt(user) {
            attempt.session.world = attempt.settled_world().clone();
            let place = results::arena_run(&attempt, &self.game.game.campaign)
                .and_then(|run| user.records.place_of(&run));
            let debrief = Debrief::new(&attempt.session, place, attempt.company);
            self.show(Screen::Debrief(attempt, debrief), user);
        }
    }

    fn go_on(&mut self, user: &mut UserData) -> Result<()> {
        let campaign = &self.game.game.campaign;
        match self.screen.attempt().and_then(|attempt| results::onward(attempt, campaign)) {
            Some(Onward::Level(..)) if self.is_a_guest() => self.show(Screen::Title, user),
            Some(Onward::Level(level, carried)) => self.introduce(level, carried, user)?,
            Some(Onward::Ending(logbook)) => {
                let ending = Ending::new(campaign, logbook, &self.game.art.ui);
                self.show(Screen::Ending(Box::new(ending)), user);
            }
            None if self.purpose.is_one_level_on_a_page() => {
                self.restart(user)?;
                self.set_held(true);
            }
            None => self.show(Screen::Title, user),
        }
        Ok(())
    }

    /// Takes the attempt off the screen, and keeps what it has earned.
    fn end_attempt(&mut self, user: &mut UserData) -> Option<Box<Attempt>> {
        let Screen::Playing(mut attempt) = std::mem::replace(&mut self.screen, Screen::Gone) else {
            return None;
        };
        if let Err(error) = results::keep(&mut attempt, &self.game, &self.starter, self.autosaves, user) {
            self.news.trouble = Some(error);
        }
        Some(attempt)
    }

    fn save(&mut self, slot: &Slot, user: &UserData) -> Result<()> {
        let Screen::Playing(attempt) = &mut self.screen else { return Ok(()) };
        saving::save_as_asked(attempt, slot, &user.saves)
    }

    /// A save plays even if the campaign that it is from has gone.
    fn load(&mut self, file: &Path, user: &mut UserData) -> Result<()> {
        let mut attempt = saving::load(file, user)?;
        let target = attempt.origin.target.clone();
        let is_of_another = target != self.game.target();
        let path = target.as_deref().map(Path::new);
        let other_game = if is_of_another { self.opener.open(path, user).ok() } else { None };
        if let (Some(host), Some(other)) = (self.co_op.as_host(), &other_game) {
            host.change_game(&other.game)?;
        }
        self.co_op.seat(&mut attempt, Terms::default())?;
        // Before the campaign changes, since what was earned is kept under its name.
        self.end_attempt(user);
        if let Some(game) = other_game {
            self.game = game;
        } else if is_of_another {
            attempt.session.say("This save's pack has gone or will not load, so no level follows.");
        }
        let stage = &attempt.session.world.stage;
        if target == self.game.target() {
            attempt.origin.level = self.game.game.campaign.find(&stage.level.source);
        }
        self.game.difficulties.adopt(stage.profile.clone());
        self.show(Screen::Playing(Box::new(attempt)), user);
        Ok(())
    }

    fn open_pack(&mut self, path: Option<&Path>, user: &mut UserData) -> Result<(), Faults> {
        let loaded = self.opener.open(path, user)?;
        if path.is_some() {
            loaded.game.try_every_level()?;
        }
        self.game = loaded;
        self.show(Screen::Title, user);
        let silent = &self.game.sounds.left_silent;
        if !silent.0.is_empty() {
            self.news.trouble = Some(silent.clone().into());
        }
        Ok(())
    }

    fn say(&mut self, text: &str) {
        if let Screen::Playing(attempt) = &mut self.screen {
            attempt.session.say(text);
        }
    }
}
