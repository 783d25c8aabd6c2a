//! Every picture that one level needs.

use std::sync::Arc;

use fnv::FnvHashMap;
use rayon::prelude::*;

use super::suits::Suits;
use super::{Art, Decor, Sheet, Textures};
use crate::content::{Faults, Id, Media, Name, Pack, Species};
use crate::world::Stage;

pub struct Assets {
    pub art: Arc<Art>,
    pub textures: Textures,
    pub decor: Decor,
    pub suits: Option<Suits>,
    sheets: FnvHashMap<Media, FnvHashMap<Name, Arc<Sheet>>>,
}

impl Assets {
    pub fn load(pack: &Pack, art: Arc<Art>, stage: &Stage) -> Result<Self, Faults> {
        let mut wanted = sheets_wanted(pack, stage);
        wanted.sort_by_cached_key(|(media, name)| media.path(name));
        wanted.dedup();
        let load_sheets = || -> Vec<Result<Arc<Sheet>, Faults>> {
            wanted
                .par_iter()
                .with_max_len(1)
                .map(|(media, name)| art.sheet(pack, &media.path(name)))
                .collect()
        };
        let (loaded, suits) = rayon::join(load_sheets, || Suits::load(pack, &art, &stage.rules));
        let mut sheets: FnvHashMap<Media, FnvHashMap<Name, Arc<Sheet>>> = FnvHashMap::default();
        for ((media, name), sheet) in wanted.into_iter().zip(loaded) {
            sheets.entry(media).or_default().insert(name, sheet?);
        }
        let mut textures = Textures::default();
        let decor =
            Decor::new(stage, pack, &mut |name, glowing| textures.load(pack, &art.palette, name, glowing))?;
        Ok(Self { art, textures, decor, suits: suits?, sheets })
    }

    pub fn sheet(&self, media: Media, name: &Name) -> Option<&Sheet> {
        self.sheets.get(&media)?.get(name).map(Arc::as_ref)
    }
}

/// A sheet may be listed more than once.
fn sheets_wanted(pack: &Pack, stage: &Stage) -> Vec<(Media, Name)> {
    let rules = &stage.rules;
    let mut wanted = Vec::new();
    let sheet_of = |id: Id<Species>| rules.species[id].sheet(rules.species.name(id)).clone();
    for &id in &stage.level.cast {
        wanted.push((Media::Creature, sheet_of(id)));
    }
    let loot = rules.game.loot.as_ref().and_then(|name| rules.things.find(name));
    for id in stage.level.things.iter().map(|thing| thing.kind).chain(loot) {
        wanted.push((Media::Thing, rules.things[id].sheet(rules.things.name(id)).clone()));
    }
    for (id, weapon) in rules.weapons.iter() {
        wanted.push((Media::Weapon, weapon.sheet(rules.weapons.name(id)).clone()));
    }
    for name in pack.names(Media::Effect.folder(), "png") {
        wanted.push((Media::Effect, name));
    }
    wanted
}
