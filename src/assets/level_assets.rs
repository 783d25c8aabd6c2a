//! Every picture that one level needs.

use std::sync::Arc;

use fnv::FnvHashMap;
use rayon::prelude::*;

use super::suits::Suits;
use super::{Art, Decor, Fit, Sheet, Textures};
use crate::content::{Faults, Finding, Id, Media, Name, Pack, ThingKind};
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
        let wanted = sheets_wanted(pack, stage);
        let load_sheets = || -> Vec<Result<Arc<Sheet>, Faults>> {
            wanted.par_iter().with_max_len(1).map(|it| art.sheet(pack, &it.sheet, it.fit)).collect()
        };
        let (loaded, suits) = rayon::join(load_sheets, || Suits::load(pack, &art, &stage.rules));
        if stage.level.may_have_red_light() {
            // Else the frame in which an alarm goes off would wait for them.
            art.palette.shades_with_red();
        }
        let mut sheets: FnvHashMap<Media, FnvHashMap<Name, Arc<Sheet>>> = FnvHashMap::default();
        for (Wanted { owners, fit, .. }, sheet) in wanted.into_iter().zip(loaded) {
            let sheet = sheet?;
            sheets
                .entry(fit.media())
                .or_default()
                .extend(owners.into_iter().map(|owner| (owner, sheet.clone())));
        }
        let mut textures = Textures::default();
        let decor =
            Decor::new(stage, pack, &mut |name, glowing| textures.load(pack, &art.palette, name, glowing))?;
        Ok(Self { art, textures, decor, suits: suits?, sheets })
    }

    /// That of the species, thing, weapon or effect of this name. Two that share a picture may each have it fitted.
    pub fn sheet(&self, media: Media, owner: &Name) -> Option<&Sheet> {
        self.sheets.get(&media)?.get(owner).map(Arc::as_ref)
    }

    pub fn warnings(&self) -> impl Iterator<Item = &Finding> {
        self.sheets.values().flat_map(FnvHashMap::values).filter_map(|sheet| sheet.warning.as_ref())
    }
}

struct Wanted {
    owners: Vec<Name>,
    sheet: Name,
    fit: Fit,
}

fn sheets_wanted(pack: &Pack, stage: &Stage) -> Vec<Wanted> {
    let rules = &stage.rules;
    let mut wanted: Vec<Wanted> = Vec::new();
    let mut want = |owner: &Name, sheet: &Name, fit: Fit| match wanted
        .iter_mut()
        .find(|it| it.fit == fit && it.sheet == *sheet)
    {
        Some(same) => same.owners.push(owner.clone()),
        None => wanted.push(Wanted { owners: vec![owner.clone()], sheet: sheet.clone(), fit }),
    };
    for &id in &stage.level.cast {
        let name = rules.species.name(id);
        want(name, rules.species[id].sheet(name), Fit::of_a_creature(&rules.species[id]));
    }
    let loot = rules.game.loot.as_ref().and_then(|name| rules.things.find(name));
    let mut things: Vec<Id<ThingKind>> =
        stage.level.things.iter().map(|thing| thing.kind).chain(loot).collect();
    things.sort_by_key(|id| id.index());
    things.dedup();
    for id in things {
        let name = rules.things.name(id);
        want(name, rules.things[id].sheet(name), Fit::of_a_thing(&rules.things[id]));
    }
    for (id, weapon) in rules.weapons.iter() {
        let name = rules.weapons.name(id);
        want(name, weapon.sheet(name), Fit::Weapon);
    }
    for name in pack.names(Media::Effect) {
        want(&name, &name, Fit::of_an_effect(&name, rules));
    }
    wanted
}
