//! The inside of a save: a world, with the level and rules that it is played under.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::file::{self, DAMAGED, Label};
use super::migrations;
use crate::content::{Cell, Level, Pack, PackSnapshot, Profile, Rules, Source};
use crate::pilot::Bot;
use crate::platform::{Place, Storage};
use crate::store::logbook::Logbook;
use crate::world::{Kit, SavedWorld, Stage, World};

pub struct Save {
    pub pack: Pack,
    pub world: World,
    pub notes: Notes,
}

/// What is saved besides the world.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    /// What opens the campaign that the level is from.
    pub target: Option<String>,
    /// What each player came to the level with.
    pub kits: Vec<Kit>,
    /// The levels that were won before this one.
    pub logbook: Logbook,
    pub explored: Vec<Cell>,
    /// For each player in turn, the bot that was playing.
    pub bots: Vec<Option<Bot>>,
}

/// It borrows the world to be written, and owns one that has been read.
#[derive(Serialize, Deserialize)]
pub(super) struct SecondLine<W, N> {
    pub pack: PackSnapshot,
    pub level: Source,
    pub difficulty: Source,
    /// The cell of each control point, since minds refer to them by their order.
    points: Vec<Cell>,
    world: W,
    pub notes: N,
}

impl Save {
    pub fn to_bytes(&self, name: &str, thumbnail: Option<&RgbImage>) -> Result<Vec<u8>> {
        file::pack(Label::new(name, &self.world, thumbnail)?, &serde_json::to_vec(&self.second_line())?)
    }

    pub(super) fn second_line(&self) -> SecondLine<&World, Notes> {
        let stage = &self.world.stage;
        SecondLine {
            pack: self.pack.snapshot(&stage.rules),
            level: stage.level.source.clone(),
            difficulty: stage.profile.source.clone(),
            points: points(stage),
            world: &self.world,
            notes: self.notes.clone(),
        }
    }

    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self> {
        let load = || {
            let (label, body) = file::unpack(storage, path)?;
            let mut body: SecondLine<SavedWorld, Notes> =
                migrations::parse(label.format, &body).context(DAMAGED)?;
            for place in [&mut body.pack.folder, &mut body.notes.target].into_iter().flatten() {
                follow_into_the_packs_folder(place, storage);
            }
            Self::restore(body, Pack::from_snapshot)
        };
        load().with_context(|| format!("cannot load {}", path.display()))
    }

    pub(super) fn restore(
        mut body: SecondLine<SavedWorld, Notes>,
        open_pack: impl FnOnce(PackSnapshot) -> Pack,
    ) -> Result<Self> {
        let pack = open_pack(body.pack);
        let rules = Arc::new(Rules::load(&pack)?);
        let level = Arc::new(Level::load(body.level, &pack, &rules)?);
        let stage = Stage::new(rules, level, Profile::read(body.difficulty)?);
        // Another release may lay the graph out differently, and then each creature joins it afresh.
        if body.points != points(&stage) {
            body.world.forget_the_graph();
        }
        let world = World::restore(stage, body.world).context("it has been altered")?;
        Ok(Self { pack, world, notes: body.notes })
    }
}

/// A pack is often tried where it was downloaded, and then put away.
fn follow_into_the_packs_folder(place: &mut String, storage: &dyn Storage) {
    let was_at = Path::new(place);
    // A built-in level's name is no path.
    if was_at.has_root()
        && !was_at.exists()
        && let Some(now_at) =
            storage.list(Place::Packs).iter().find(|pack| pack.file_name() == was_at.file_name())
    {
        *place = now_at.display().to_string();
    }
}

fn points(stage: &Stage) -> Vec<Cell> {
    stage.graph.points().iter().map(|point| point.cell).collect()
}
