//! The game on a page: the campaign, a pack, a save, a friend's level or a draft, one at a time.

use std::hash::Hasher;
use std::path::Path;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::errors::for_the_page;
use crate::app::{App, Host, Launch, Purpose, Start, Venue};
use crate::assets::Art;
use crate::audio::RATE;
use crate::content::{self, Game, LevelIndex, MEGABYTE, Source, TEXT_LIMIT_BYTES, ZIP_LIMIT_MB};
use crate::headless::examine_level;
use crate::platform::{Place, Program, Screen, SystemClock, Tab, UserFiles};
use crate::store::SaveFolder;

/// What findings call a level that is in no file.
const LEVEL_FILE: &str = "level.toml";
/// What a save calls the game that it is of. With a colon, one that is taken to a desktop finds no file of that name.
const PLAYGROUND: &str = "playground:";
const SHARED: &str = "shared:";

#[wasm_bindgen]
pub struct WebGame {
    files: Rc<UserFiles>,
    built_in: Game,
    app: Option<App>,
}

#[wasm_bindgen]
impl WebGame {
    /// The page downloads them all, and hands them over before it makes the game.
    #[wasm_bindgen(js_name = addBuiltInFile)]
    pub fn add_built_in_file(path: String, bytes: Vec<u8>) {
        content::add_built_in(path, bytes.leak());
    }

    #[wasm_bindgen(constructor)]
    pub fn new(files: UserFiles) -> Result<Self, JsError> {
        let built_in = Game::open(None).map_err(for_the_page)?;
        Ok(Self { files: Rc::new(files), built_in, app: None })
    }

    #[wasm_bindgen(js_name = soundRate)]
    pub fn sound_rate() -> u32 {
        RATE
    }

    #[wasm_bindgen(js_name = mostTextBytes)]
    pub fn most_text_bytes() -> u32 {
        TEXT_LIMIT_BYTES as u32
    }

    #[wasm_bindgen(js_name = mostZipBytes)]
    pub fn most_zip_bytes() -> u32 {
        (ZIP_LIMIT_MB * MEGABYTE) as u32
    }

    /// A file's bytes, read as the desktop reads them.
    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(bytes: &[u8]) -> String {
        Source::new(LEVEL_FILE, bytes).text
    }

    /// The text of each level and arena of the campaign.
    #[wasm_bindgen(js_name = builtInLevels)]
    pub fn built_in_levels(&self) -> Vec<String> {
        let campaign = &self.built_in.campaign;
        campaign.all().map(|level| campaign[level].text.clone()).collect()
    }

    /// A save's label, in JSON.
    #[wasm_bindgen(js_name = labelOf)]
    pub fn label_of(&self, save: &str) -> Result<String, JsError> {
        let label = SaveFolder::new(self.files.clone()).label(Path::new(save)).map_err(for_the_page)?;
        Ok(serde_json::to_string(&label)?)
    }

    /// Where a save was made, in words for the list of them.
    #[wasm_bindgen(js_name = originOf)]
    pub fn origin_of(&self, save: &str) -> Result<String, JsError> {
        let save = SaveFolder::new(self.files.clone()).load(Path::new(save)).map_err(for_the_page)?;
        let origin = match save.notes.target.as_deref() {
            None => "Campaign",
            Some(PLAYGROUND) => "Playground",
            Some(target) if target.starts_with(SHARED) => "From a link",
            Some(target) if Path::new(target).starts_with(Place::Packs.name()) => "In a pack",
            Some(_) => "From a desktop",
        };
        Ok(origin.to_owned())
    }

    /// It fails, with the reason, if the save would not load.
    #[wasm_bindgen(js_name = trySave)]
    pub fn try_save(&self, save: &str) -> Result<(), JsError> {
        SaveFolder::new(self.files.clone()).load(Path::new(save)).map(drop).map_err(for_the_page)
    }

    #[wasm_bindgen(js_name = openTitle)]
    pub fn open_title(&mut self) -> Result<(), JsError> {
        self.open(self.built_in.clone(), Launch::default())
    }

    /// It fails, with the reason, if the pack would not load. `path` is what its saves and the menu call it.
    #[wasm_bindgen(js_name = addPack)]
    pub fn add_pack(&self, path: &str, zip: Vec<u8>) -> Result<(), JsError> {
        content::add_dropped_zip(path.into(), zip.into());
        let game = Game::open(Some(Path::new(path))).map_err(for_the_page)?;
        game.try_every_level().map_err(for_the_page)?;
        Art::load(&game.pack).map(drop).map_err(for_the_page)
    }

    /// At its title screen.
    #[wasm_bindgen(js_name = openPack)]
    pub fn open_pack(&mut self, path: &str) -> Result<(), JsError> {
        self.open(Game::open(Some(Path::new(path))).map_err(for_the_page)?, Launch::default())
    }

    #[wasm_bindgen(js_name = openSave)]
    pub fn open_save(&mut self, save: &str) -> Result<(), JsError> {
        self.open(self.built_in.clone(), Launch { start: Start::Loading(save.into()), ..Launch::default() })
    }

    /// Each level has its own slots for saves, and makes none unasked.
    #[wasm_bindgen(js_name = openShared)]
    pub fn open_shared(&mut self, text: &str) -> Result<(), JsError> {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        let game = self.game_of(text, &format!("{SHARED}{:016x}", hasher.finish()))?;
        self.open_level(game, Purpose::TryingALink)
    }

    /// From its start. It says whether there is anything to play.
    #[wasm_bindgen(js_name = openDraft)]
    pub fn open_draft(&mut self, text: &str) -> Result<bool, JsError> {
        let game = self.draft_of(text)?;
        let is_playable = match self.app_with_a_draft() {
            Some(app) => app.start_over(game),
            // Its findings say why it would not open.
            None => self.open_level(game, Purpose::TryingADraft).is_ok(),
        };
        if !is_playable {
            self.close();
        }
        Ok(is_playable)
    }

    /// As [`open_draft`](Self::open_draft), but the player keeps their place, and a bad edit leaves the last good one.
    #[wasm_bindgen(js_name = editDraft)]
    pub fn edit_draft(&mut self, text: &str) -> Result<bool, JsError> {
        let game = self.draft_of(text)?;
        let Some(app) = self.app_with_a_draft() else {
            return Ok(self.open_level(game, Purpose::TryingADraft).is_ok());
        };
        app.edit(game);
        Ok(true)
    }

    /// What `check --json` prints, as one array.
    pub fn check(&self, text: &str) -> Result<String, JsError> {
        let game = self.draft_of(text)?;
        let art = self
            .app
            .as_ref()
            .map_or_else(|| Art::load(&game.pack), |app| Ok(app.art()))
            .map_err(for_the_page)?;
        Ok(serde_json::to_string(&examine_level(&game, LevelIndex::FIRST, art))?)
    }

    pub fn frame(&mut self, tab: &mut Tab, screen: &Screen, seconds: f32) -> Result<(), JsError> {
        let Some(app) = &mut self.app else {
            tab.clear();
            return Ok(());
        };
        tab.show(app, screen, seconds).map_err(for_the_page)
    }

    pub fn restart(&mut self) {
        if let Some(app) = &mut self.app {
            app.restart();
        }
    }

    /// As a click does, if the level is waiting for one.
    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&mut self) {
        if let Some(app) = &mut self.app {
            app.play_on();
        }
    }

    #[wasm_bindgen(js_name = keepPlace)]
    pub fn keep_place(&mut self) {
        if let Some(app) = &mut self.app {
            app.keep_place();
        }
    }

    /// Keeps what closing the window keeps.
    pub fn close(&mut self) {
        if let Some(mut app) = self.app.take() {
            app.close();
        }
    }

    fn open(&mut self, game: Game, launch: Launch) -> Result<(), JsError> {
        self.close();
        let host = Host {
            storage: self.files.clone(),
            clock: Box::new(SystemClock),
            venue: Venue::Browser,
            listener: Box::new(|_, _| Ok(())),
        };
        self.app = Some(App::new(game, &Launch { reseeds: true, ..launch }, host).map_err(for_the_page)?);
        Ok(())
    }

    fn open_level(&mut self, level: Game, purpose: Purpose) -> Result<(), JsError> {
        self.open(level, Launch { start: Start::InPlay, purpose, ..Launch::default() })
    }

    fn app_with_a_draft(&mut self) -> Option<&mut App> {
        self.app.as_mut().filter(|app| app.is_trying_a_draft())
    }

    fn draft_of(&self, text: &str) -> Result<Game, JsError> {
        self.game_of(text, PLAYGROUND)
    }

    fn game_of(&self, text: &str, target: &str) -> Result<Game, JsError> {
        let level = Source::read_from(Path::new(LEVEL_FILE), Ok(text.as_bytes())).map_err(for_the_page)?;
        Ok(self.built_in.with_only(level, target.into()))
    }
}
