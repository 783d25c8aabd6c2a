//! The player's own files: settings, records and saves.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::attempt::{Attempt, Origin};
use super::explored::Explored;
use super::session::Session;
use super::settings::Settings;
use crate::assets::{Art, Assets};
use crate::content::Faults;
use crate::platform::{Place, Storage};
use crate::render::{self, Frame, Size, View};
use crate::store::{Notes, Records, Save, SaveFolder, Slot, TomlFile};
use std::rc::Rc;

/// Drawn at twice the size that it is kept at, so that it is smooth.
const THUMBNAIL: Size = Size { width: 192, height: 128 };

pub struct Keeping {
    pub storage: Rc<dyn Storage>,
    pub settings: TomlFile<Settings>,
    pub records: TomlFile<Records>,
    pub saves: SaveFolder,
}

impl Keeping {
    /// Takes what is sound in the files, and gives the faults of the rest.
    pub fn open(storage: Rc<dyn Storage>) -> (Self, Faults) {
        let mut faults = Faults::default();
        let settings = TomlFile::open(storage.clone(), Place::Settings, &mut faults);
        let records = TomlFile::open(storage.clone(), Place::Records, &mut faults);
        (Self { settings, records, saves: SaveFolder::new(storage.clone()), storage }, faults)
    }

    pub fn save(&self, attempt: &Attempt, slot: &Slot) -> Result<PathBuf> {
        let (Attempt { session, origin, .. }, mut frame) = (attempt, Frame::new(THUMBNAIL));
        render::Renderer::default().draw(
            session.world.viewer(crate::world::PlayerId::FIRST),
            &View { status_bar: false, ..View::default() },
            &session.assets,
            &mut frame,
        );
        let thumbnail = image::imageops::thumbnail(
            &frame.to_image(),
            THUMBNAIL.width as u32 / 2,
            THUMBNAIL.height as u32 / 2,
        );
        let notes = Notes {
            target: origin.target.clone(),
            kit: origin.kit.clone(),
            explored: session.explored.cells(),
            bots: Vec::new(),
        };
        self.saves.put(
            slot,
            &Save { pack: origin.pack.clone(), world: session.world.clone(), notes },
            Some(&thumbnail),
        )
    }
}

/// The attempt in a save, not yet placed in any campaign.
pub fn load(saves: &SaveFolder, file: &Path) -> Result<Attempt> {
    let Save { pack, world, notes } = saves.load(file)?;
    let assets = Assets::load(&pack, Art::load(&pack)?, &world.stage)?;
    let mut session = Session::new(world, assets);
    session.explored = Explored::new(&session.world, &notes.explored);
    let mut attempt =
        Attempt::new(session, Origin { pack, target: notes.target, level: None, kit: notes.kit });
    attempt.checkpoint = Some(file.to_owned());
    Ok(attempt)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::cartridge::LoadedGame;
    use crate::content::{Game, LevelIndex};
    use crate::pilot::Bot;

    #[test]
    fn a_save_has_a_thumbnail_and_keeps_the_explored_map() {
        let (keeping, _) = Keeping::open(Rc::new(crate::platform::Memory::default()));
        let (cartridge, _) = LoadedGame::new(Game::open(None).unwrap(), &*keeping.storage).unwrap();
        let (mut session, mut bot) = (
            cartridge.session(LevelIndex::FIRST, Default::default()).unwrap(),
            Bot::new(0, crate::world::PlayerId::FIRST),
        );
        (0..600).for_each(|_| session.tick(bot.command(session.world.viewer(crate::world::PlayerId::FIRST))));
        let explored = session.explored.cells();
        let attempt =
            Attempt::new(session, Origin { pack: cartridge.game.pack, target: None, level: None, kit: None });
        let file = keeping.save(&attempt, &Slot::Quick).unwrap();
        assert!(
            explored.len() > 150 && load(&keeping.saves, &file).unwrap().session.explored.cells() == explored
        );
        assert_eq!(keeping.saves.label(&file).unwrap().thumbnail().unwrap().dimensions(), (96, 64));
    }
}
