//! Every picture that one level needs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::{Art, Decor, Sheet, Textures};
use crate::content::{Faults, Id, Media, Name, Pack, Species};
use crate::world::Stage;

pub struct Assets {
    pub art: Arc<Art>,
    pub textures: Textures,
    pub decor: Decor,
    sheets: HashMap<Media, HashMap<Name, Sheet>>,
}

impl Assets {
    pub fn load(pack: &Pack, art: Arc<Art>, stage: &Stage) -> Result<Self, Faults> {
        let mut sheets: HashMap<Media, HashMap<Name, Sheet>> = HashMap::new();
        for (media, name) in sheets_wanted(pack, stage) {
            let path = media.path(&name);
            if let Entry::Vacant(entry) = sheets.entry(media).or_default().entry(name) {
                entry.insert(Sheet::load(pack, &art.palette, &path)?);
            }
        }
        let mut textures = Textures::default();
        let decor = Decor::new(stage, &mut |name| textures.load(pack, &art.palette, name))?;
        Ok(Self { art, textures, decor, sheets })
    }

    pub fn sheet(&self, media: Media, name: &Name) -> Option<&Sheet> {
        self.sheets.get(&media)?.get(name)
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
    // Only teammates see a player, so a pack need not have this one.
    let player_sheet = sheet_of(stage.player_species());
    if pack.has(&Media::Creature.path(&player_sheet)) {
        wanted.push((Media::Creature, player_sheet));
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
