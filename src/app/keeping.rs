//! The player's own files: settings, records and saves.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::attempt::{Attempt, Origin};
use super::explored::Explored;
use super::session::Session;
use super::settings::Settings;
use crate::assets::{Art, Assets};
use crate::content::Faults;
use crate::platform::Folders;
use crate::render::{self, Frame, Size, View};
use crate::store::{Kept, Notes, Records, Save, Shelf, Slot};

/// Drawn at twice the size that it is kept at, so that it is smooth.
const THUMBNAIL: Size = Size { width: 192, height: 128 };

pub struct Keeping {
    pub folders: Folders,
    pub settings: Kept<Settings>,
    pub records: Kept<Records>,
    pub shelf: Shelf,
}

impl Keeping {
    /// Takes what is sound in the files, and gives the faults of the rest.
    pub fn open(folders: Folders) -> (Self, Faults) {
        let ((settings, mut faults), (records, more)) =
            (Kept::open(folders.settings()), Kept::open(folders.records()));
        faults.0.extend(more.0);
        (Self { settings, records, shelf: Shelf(folders.saves()), folders }, faults)
    }

    pub fn save(&self, attempt: &Attempt, slot: &Slot) -> Result<PathBuf> {
        let (Attempt { session, origin, .. }, mut frame) = (attempt, Frame::new(THUMBNAIL));
        render::draw(
            &session.world,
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
            bot: None,
        };
        self.shelf.put(
            slot,
            &Save { pack: origin.pack.clone(), world: session.world.clone(), notes },
            Some(&thumbnail),
        )
    }
}

/// The attempt in a save, not yet placed in any campaign.
pub fn load(file: &Path) -> Result<Attempt> {
    let Save { pack, world, notes } = Save::read(file)?;
    let assets = Assets::load(&pack, Art::load(&pack)?, &world.stage)?;
    let mut session = Session::new(world, assets);
    session.explored = Explored::new(&session.world, &notes.explored);
    let mut attempt =
        Attempt::new(session, Origin { pack, target: notes.target, level: None, kit: notes.kit });
    attempt.checkpoint = Some(file.to_owned());
    Ok(attempt)
}
