//! What a web page asks of the app, besides frames.

use std::sync::Arc;

use super::screens::Screen;
use super::{App, Purpose, reloading};
use crate::assets::Art;
use crate::content::{Faults, Game, LevelIndex, Ticks};

impl App {
    pub fn is_trying_a_draft(&self) -> bool {
        self.flow.purpose == Purpose::TryingADraft
    }

    /// Takes in an edit of the one level, and waits for a click. An author who has begun to play keeps their place.
    pub fn edit(&mut self, edited: Game) {
        let is_under_way =
            matches!(self.flow.screen(), Screen::Playing(attempt) if attempt.session.world.now > Ticks(0));
        let is_the_same_game = edited.target == self.flow.game().game.target;
        let result = self.take_in(edited, is_under_way && is_the_same_game);
        self.note(result);
    }

    /// As [`edit`](Self::edit), from the level's start. It says whether the level could be loaded.
    pub fn start_over(&mut self, edited: Game) -> bool {
        let result = self.take_in(edited, false);
        let is_loaded = result.is_ok();
        self.note(result);
        is_loaded
    }

    /// The last version that loaded, from its start. A bad edit since then is still shown.
    pub fn restart(&mut self) {
        if let Err(faults) = self.take_in(self.flow.game().game.clone(), false) {
            self.note(Err(faults));
        }
    }

    /// A save holds the level as it then was, which may not be the text that the author has before them.
    pub(super) fn keep_to_the_draft(&mut self) {
        let Screen::Playing(attempt) = self.flow.screen() else { return };
        let loaded = self.flow.game();
        let played = &attempt.session.world.stage.level.source;
        if self.is_trying_a_draft() && played.text != loaded.game.campaign[LevelIndex::FIRST].text {
            let draft = loaded.with_levels_of(loaded.game.clone());
            if let Err(faults) = reloading::swap_in(&mut self.flow, draft) {
                self.note(Err(faults));
            }
        }
    }

    fn take_in(&mut self, edited: Game, keeps_place: bool) -> Result<(), Faults> {
        self.idle = 0.0;
        let game = self.flow.game().with_levels_of(edited);
        if keeps_place {
            reloading::swap_in(&mut self.flow, game)?;
        } else {
            self.flow.swap_in_afresh(game)?;
        }
        self.menus.close_menus();
        self.flow.set_held(true);
        self.change_music();
        Ok(())
    }

    fn note(&mut self, edit: Result<(), Faults>) {
        if let Some(reloader) = &mut self.reloader {
            reloader.note(edit);
        }
    }

    pub fn play_on(&mut self) {
        self.flow.set_held(false);
    }

    /// A browser may discard a hidden tab without a word.
    pub fn keep_place(&mut self) {
        self.flow.keep_place(&self.user);
        self.follow_the_flow();
    }

    pub fn art(&self) -> Arc<Art> {
        self.flow.game().art.clone()
    }
}
