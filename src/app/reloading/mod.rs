//! Swapping an edited level in under the player.

mod watch;

use std::path::Path;

use super::campaign_flow::CampaignFlow;
use super::difficulties::Difficulties;
use super::launch::Purpose;
use super::loaded_game::LoadedGame;
use super::screens::{Attempt, Origin, Screen};
use crate::content::{Faults, Game, LevelIndex};
use crate::platform::{Storage, tell};
use crate::{sim, store, survey};
use watch::Watch;

pub struct Reloader {
    /// Only for edits that are saved.
    watch: Option<Watch>,
    /// What is wrong with the files as they are now.
    bad_edit: Option<String>,
}

impl Reloader {
    /// Only an author has one.
    pub fn new(game: &LoadedGame, purpose: Purpose) -> Option<Self> {
        let watch = match purpose {
            Purpose::WatchingFiles => Some(Watch::new(game)),
            Purpose::TryingADraft => None,
            Purpose::Playing | Purpose::TryingALink => return None,
        };
        Some(Self { watch, bad_edit: None })
    }

    pub fn bad_edit(&self) -> Option<&str> {
        self.bad_edit.as_deref()
    }

    /// Reloads if a file has been saved, and says whether it tried. Nothing changes unless all of them are sound.
    pub fn update(&mut self, flow: &mut CampaignFlow, storage: &dyn Storage, seconds: f32) -> bool {
        let Some(watch) = &mut self.watch else { return false };
        if !watch.poll(flow.game(), seconds) {
            return false;
        }
        let edited = read_again(flow.game(), storage, watch.sounds_are_stale);
        let result = edited.and_then(|game| swap_in(flow, game));
        if result.is_ok() {
            watch.sounds_are_stale = false;
        }
        self.note(result);
        true
    }

    pub fn note(&mut self, result: Result<(), Faults>) {
        self.bad_edit = None;
        if let Err(faults) = result {
            tell(&faults);
            self.bad_edit = Some(faults.in_brief());
        }
    }
}

/// The player keeps their place.
pub fn swap_in(flow: &mut CampaignFlow, game: LoadedGame) -> Result<(), Faults> {
    let attempt = match flow.screen() {
        Screen::Playing(old) => Some(carry_over(old, &game)?),
        _ => None,
    };
    flow.swap_in(game, attempt);
    Ok(())
}

fn read_again(old: &LoadedGame, storage: &dyn Storage, sounds_are_stale: bool) -> Result<LoadedGame, Faults> {
    let game = Game::open(old.game.target.as_deref())?;
    let profile = Path::new(&old.difficulties.current().source.file);
    let mut difficulties = Difficulties::new(&game.rules, storage, &mut Faults::default());
    difficulties.adopt(store::choose_profile(&game.rules, storage, Some(profile))?);
    if sounds_are_stale {
        let loaded = LoadedGame::new(game, difficulties)?;
        loaded.sounds.left_silent.clone().or(Some(loaded))
    } else {
        LoadedGame::with_sounds(game, difficulties, old.sounds.clone())
    }
}

/// The same level of the edited game, with the player where they were.
fn carry_over(old: &Attempt, game: &LoadedGame) -> Result<Attempt, Faults> {
    let earlier = &old.session.world;
    let level = game.game.campaign.find(&earlier.stage.level.source).unwrap_or(LevelIndex::FIRST);
    let mut session = game.session(level, earlier.options)?;
    sim::catch_up(&mut session.world, earlier);
    session.world.take_place_of(earlier);
    session.set_explored(&old.session.explored_cells());
    session.map = old.session.map;
    session.shows_overlay = old.session.shows_overlay;
    let stage = session.world.stage.clone();
    match survey::survey(&stage, &stage.profile.id).iter().chain(&stage.level.warnings).next() {
        Some(warning) => session.say(&format!("Reloaded, but {}.", warning.message)),
        None => session.say("Reloaded."),
    }
    let origin = Origin { pack: game.game.pack.clone(), level: Some(level), ..old.origin.clone() };
    let mut attempt = Attempt::new(session, origin);
    attempt.is_held = old.is_held;
    Ok(attempt)
}
