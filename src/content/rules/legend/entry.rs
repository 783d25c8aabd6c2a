//! The keys that one glyph of a legend can have.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::diagonal::Diagonal;
use super::feature::{DoorKind, Feature, Lamp, Material, Screen};
use crate::content::basics::{Cell, Name, Place, measure};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use crate::content::rules::species::Roam;
use crate::content::rules::tactics::ChosenTactics;
use crate::content::rules::thing::Key;

/// Declares [`Entry`], whose keys are all optional so that one can be laid over another.
macro_rules! entry {
    (
        $($(#[$meta:meta])* $key:ident: $kind:ty,)*
        [ground] $($(#[$ground_meta:meta])* $ground:ident: $ground_kind:ty,)*
    ) => {
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields, expecting = "a glyph's table, such as `{ light = 0.5 }`; a key of the level goes above `[legend]`")]
        pub struct Entry {
            $($(#[$meta])* pub $key: Option<$kind>,)*
            $($(#[$ground_meta])* pub $ground: Option<$ground_kind>,)*
        }

        impl Entry {
            pub fn over(&self, under: &Self) -> Self {
                Self {
                    $($key: Option::or(self.$key.as_ref(), under.$key.as_ref()).cloned(),)*
                    $($ground: Option::or(self.$ground.as_ref(), under.$ground.as_ref()).cloned(),)*
                }
            }

            /// Only the keys for its heights and its look.
            pub fn ground(&self) -> Self {
                Self { $($ground: self.$ground.clone(),)* ..Self::default() }
            }
        }
    };
}

entry! {
    #[schemars(extend("names" = "species"))]
    species: Name,
    #[serde(deserialize_with = "measure::degrees")]
    facing: f32,
    asleep: bool,
    roam: Roam,
    /// In place of those of its species and of the difficulty.
    tactics: ChosenTactics,
    /// Stops, walked in a ring.
    patrol: Vec<Place>,
    /// What the creature says when used, a line each time.
    says: Vec<String>,
    /// A signal that is sent, with word of a door opening, once every creature with it is dead.
    opens: Name,
    /// The difficulties on which this creature or pickup is left out.
    #[schemars(extend("names" = "difficulties"))]
    omit_on: Vec<Name>,
    /// A way out for thieves.
    vent: bool,
    /// A place where an arena's monsters arrive, or a boss's brood.
    summon: bool,
    #[schemars(extend("names" = "things"))]
    thing: Name,
    start: bool,
    point: bool,
    exit: bool,
    wall: bool,
    window: bool,
    door: DoorKind,
    lock: Key,
    #[serde(deserialize_with = "measure::height")]
    lift: f32,
    switch: Name,
    tag: Name,
    /// Whether what has a `tag` starts out waiting for it.
    sealed: bool,
    /// Sent when this is taken, broken, stepped on or killed.
    signal: Name,
    /// Puts the cell in the area of this name.
    area: Name,
    teleport: Place,
    slant: Diagonal,
    grate: bool,
    glass: bool,
    /// Whether glass can be broken.
    breaks: bool,
    duct: bool,
    lamp: Lamp,
    #[schemars(extend("names" = "textures"))]
    wall_texture: Name,
    message: String,
    /// The ground of one that takes its own from its neighbours, in case it has none.
    #[serde(skip)]
    beneath: Arc<Entry>,
    /// Whose its `signal` is. They are kept apart, as a floor and what stands on it may each have one.
    #[serde(skip)]
    ground_signal: Name,
    #[serde(skip)]
    thing_signal: Name,
    #[serde(skip)]
    creature_signal: Name,

    [ground]
    #[serde(deserialize_with = "measure::height")]
    floor: f32,
    #[serde(deserialize_with = "measure::height")]
    ceiling: f32,
    #[serde(deserialize_with = "measure::fraction")]
    light: f32,
    #[schemars(extend("names" = "styles"))]
    style: Name,
    #[schemars(extend("names" = "textures"))]
    floor_texture: Name,
    #[schemars(extend("names" = "textures"))]
    ceiling_texture: Name,
    sky: bool,
    water: bool,
    /// Bodies slide on it, as on ice.
    slippery: bool,
    /// The bearing along which it carries whoever stands on it.
    #[serde(deserialize_with = "measure::degrees")]
    current: f32,
    #[serde(deserialize_with = "measure::points")]
    damage: i32,
}

impl Entry {
    /// Ready to be laid over another.
    pub fn as_a_layer(&self) -> Self {
        let mut layer = self.clone();
        let owner = if self.species.is_some() {
            &mut layer.creature_signal
        } else if self.thing.is_some() {
            &mut layer.thing_signal
        } else {
            &mut layer.ground_signal
        };
        owner.clone_from(&self.signal);
        layer
    }

    pub fn has_an_occupant(&self) -> bool {
        self.start == Some(true) || self.species.is_some() || self.thing.is_some()
    }

    pub fn feature(&self) -> Feature {
        self.features().into_iter().next().unwrap_or(Feature::Floor)
    }

    /// Every feature that the entry asks for. A cell has room for one.
    pub fn features(&self) -> Vec<Feature> {
        let mut features = Vec::new();
        if let Some(tag) = &self.switch {
            features.push(Feature::Switch(tag.clone()));
        } else if self.wall == Some(true) {
            features.push(Feature::Wall);
        }
        if self.door.is_some() || self.lock.is_some() {
            features.push(Feature::Door { kind: self.door.unwrap_or(DoorKind::Plain), lock: self.lock });
        }
        features
            .extend(self.materials().map(|material| {
                Feature::Screen(Screen { material, arms: [true; 4], diagonals: [false; 4] })
            }));
        // A window can be barred or glazed.
        if self.window == Some(true) && self.materials().next().is_none() {
            features.push(Feature::Window);
        }
        if self.duct == Some(true) {
            features.push(Feature::Duct);
        }
        if let Some(top) = self.lift {
            features.push(Feature::Lift { top });
        }
        if self.teleport.is_some() {
            // Only its level knows where an area is.
            features.push(Feature::Teleporter(Cell::OUTSIDE));
        }
        if self.exit == Some(true) {
            features.push(Feature::Exit);
        }
        features
    }

    fn materials(&self) -> impl Iterator<Item = Material> {
        let glass = if self.breaks == Some(false) { Material::ToughGlass } else { Material::Glass };
        let asked_for = [(self.grate, Material::Grate), (self.glass, glass)];
        asked_for.into_iter().filter(|&(key, _)| key == Some(true)).map(|(_, material)| material)
    }

    fn asks_for_a_slant(&self) -> bool {
        self.slant.is_some_and(|diagonal| diagonal != Diagonal::Neither)
    }

    /// Only plain floor and plain wall can be.
    pub fn is_slanted(&self) -> bool {
        self.asks_for_a_slant() && matches!(self.features()[..], [] | [Feature::Wall])
    }

    /// Whether it stands on the same ground as the cells beside it.
    pub fn borrows_its_ground(&self) -> bool {
        self.is_slanted() || (self.materials().next().is_some() && self.window != Some(true))
    }

    /// Whether it is a wall, or is set into one.
    pub fn is_in_a_wall(&self) -> bool {
        self.wall == Some(true)
            || self.duct == Some(true)
            || self.window == Some(true)
            || self.door.is_some()
            || self.lock.is_some()
            || self.switch.is_some()
    }

    pub(super) fn verify(&self, glyph: &str, verifier: &mut Verifier) {
        let at = |key: &'static str| ["legend", glyph, key];
        verifier.rule(RuleKind::Species, &at("species"), &self.species);
        verifier.rule(RuleKind::Thing, &at("thing"), &self.thing);
        verifier.rule(RuleKind::Style, &at("style"), &self.style);
        verifier.media(Media::Texture, &at("wall_texture"), &self.wall_texture);
        verifier.media(Media::Texture, &at("floor_texture"), &self.floor_texture);
        verifier.media(Media::Texture, &at("ceiling_texture"), &self.ceiling_texture);
        for (index, name) in self.omit_on.iter().flatten().enumerate() {
            verifier.rule(RuleKind::Difficulty, &["legend", glyph, "omit_on", &index.to_string()], name);
        }
        let creature_keys = [
            ("asleep", self.asleep.is_some()),
            ("roam", self.roam.is_some()),
            ("tactics", self.tactics.is_some()),
            ("patrol", self.patrol.is_some()),
            ("says", self.says.is_some()),
            ("opens", self.opens.is_some()),
        ];
        for (key, is_given) in creature_keys {
            if is_given && self.species.is_none() {
                verifier.fault(Code::BadValue, &at(key), format!("`{key}` is for a creature; add `species`"));
            }
        }
        if self.features().len() > 1 || (self.asks_for_a_slant() && !self.is_slanted()) {
            let message = "a cell is only one of wall, slant, door, window, grate, glass, duct, lift, teleporter and exit";
            verifier.fault(Code::BadValue, &at(""), message);
        }
    }
}
