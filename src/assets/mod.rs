//! Pictures and sounds, decoded and made ready for one level.

mod bitmap;
mod decor;
mod palette;
mod ramp;
mod sheet;
mod sounds;
mod texture;
mod ui;

use std::collections::HashMap;
use std::sync::Arc;

pub use bitmap::Bitmap;
pub use decor::Decor;
pub use palette::{FULL_LIGHT, Palette, SHADES};
pub use ramp::{Ink, Ramp};
pub use sheet::{Pose, Sheet, Sprite};
pub use sounds::{Sample, Sounds};
pub use texture::{Mip, TextureId, Textures};
pub use ui::{Font, Ui};

use crate::content::{Faults, Media, Name, Pack};
use crate::world::Stage;

/// The pictures that do not depend on the level.
pub struct Art {
    pub palette: Palette,
    pub ui: Ui,
}

impl Art {
    pub fn load(pack: &Pack) -> Result<Arc<Self>, Faults> {
        let palette = Palette::load(pack)?;
        Ok(Arc::new(Self { ui: Ui::load(pack, &palette)?, palette }))
    }
}

pub struct Assets {
    pub art: Arc<Art>,
    pub textures: Textures,
    pub decor: Decor,
    sheets: HashMap<Media, HashMap<Name, Sheet>>,
}

impl Assets {
    pub fn load(pack: &Pack, art: Arc<Art>, stage: &Stage) -> Result<Self, Faults> {
        let (rules, level) = (&stage.rules, &stage.level);
        let creatures = level.cast();
        let loot = rules.game.loot.as_ref().and_then(|name| rules.things.find(name));
        let things = level.things.iter().map(|thing| thing.kind).chain(loot);
        let effects = pack.names(Media::Effect.folder(), "png");
        let wanted = (creatures.map(|id| (Media::Creature, rules.species[id].sheet(rules.species.name(id)))))
            .chain(things.map(|id| (Media::Thing, rules.things[id].sheet(rules.things.name(id)))))
            .chain(
                rules
                    .weapons
                    .iter()
                    .map(|(id, weapon)| (Media::Weapon, weapon.sheet(rules.weapons.name(id)))),
            )
            .chain(effects.iter().map(|name| (Media::Effect, name)));
        let mut sheets: HashMap<Media, HashMap<Name, Sheet>> = HashMap::new();
        for (media, name) in wanted {
            let loaded = sheets.entry(media).or_default();
            if !loaded.contains_key(name) {
                loaded.insert(name.clone(), Sheet::load(pack, &art.palette, &media.path(name))?);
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
