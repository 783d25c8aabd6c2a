//! Swapping an edited level in under the player.

use std::path::Path;

use super::attempt::{Attempt, Origin};
use super::cartridge::LoadedGame;
use super::explored::Explored;
use super::screens::{App, Screen};
use crate::assets::Sounds;
use crate::content::{Faults, Game, LevelIndex};

impl App {
    /// Reads the files being watched again. Nothing changes unless all of them are sound.
    pub(super) fn reload(&mut self) -> Result<(), Faults> {
        let (game, folder) =
            (Game::open(self.cartridge.game.target.as_deref())?, self.keeping.storage.clone());
        let profile = crate::store::choose_profile(
            &game.rules,
            &*folder,
            Some(Path::new(&self.cartridge.profile().source.file)),
        )?;
        let are_stale = self.watch.as_ref().is_some_and(|watch| watch.sounds_are_stale);
        let sounds = are_stale.then(|| Sounds::load(&game.pack)).transpose()?;
        let (mut cartridge, _) = LoadedGame::new(game, &*folder)?;
        cartridge.adopt(profile);
        if let Screen::Playing(attempt) = &mut self.screen {
            let old = &attempt.session;
            let level =
                cartridge.game.campaign.find(&old.world.stage.level.source).unwrap_or(LevelIndex::FIRST);
            let mut session = cartridge.session(level, old.world.options)?;
            session.world.take_place_of(&old.world);
            session.explored = Explored::new(&session.world, &old.explored.cells());
            (session.map, session.shows_overlay) = (old.map, old.shows_overlay);
            let warning = session.world.survey(&cartridge.profile().id).into_iter().next();
            session.say(
                &warning
                    .map_or("Reloaded.".to_owned(), |finding| format!("Reloaded, but {}.", finding.message)),
            );
            let origin =
                Origin { pack: cartridge.game.pack.clone(), level: Some(level), ..attempt.origin.clone() };
            let is_held = attempt.is_held;
            **attempt = Attempt::new(session, origin);
            attempt.is_held = is_held;
        }
        self.cartridge = cartridge;
        if let Some((sounds, watch)) = sounds.zip(self.watch.as_mut()) {
            self.sound.replace(sounds);
            watch.sounds_are_stale = false;
        }
        if let Screen::Playing(attempt) = &self.screen {
            self.sound.change_scene(attempt.session.world.stage.level.music.as_ref());
        }
        Ok(())
    }
}
