//! The keys that one glyph of a legend can have.

use schemars::JsonSchema;
use serde::Deserialize;

use super::feature::{DoorKind, Feature, Lamp};
use crate::content::basics::{Cell, Name, measure};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use crate::content::rules::species::Roam;
use crate::content::rules::thing::Key;

/// Declares [`Entry`], whose keys are all optional so that one can be laid over another.
macro_rules! entry {
    ($($(#[$meta:meta])* $key:ident: $kind:ty,)*) => {
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Entry {
            $($(#[$meta])* pub $key: Option<$kind>,)*
        }

        impl Entry {
            pub fn over(&self, under: &Self) -> Self {
                Self { $($key: Option::or(self.$key.as_ref(), under.$key.as_ref()).cloned(),)* }
            }
        }
    };
}

entry! {
    species: Name,
    #[serde(deserialize_with = "measure::degrees")]
    facing: f32,
    asleep: bool,
    roam: Roam,
    /// `[COL, ROW]` stops, walked in a ring.
    patrol: Vec<Cell>,
    /// What the creature says when used, a line each time.
    says: Vec<String>,
    /// The tag of the doors and lifts that are worked once every creature with it is dead.
    opens: Name,
    /// The difficulties on which this creature or pickup is left out.
    omit_on: Vec<Name>,
    /// A way out for thieves.
    vent: bool,
    /// A place where an arena's monsters arrive.
    summon: bool,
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
    teleport: Cell,
    #[serde(deserialize_with = "measure::height")]
    floor: f32,
    #[serde(deserialize_with = "measure::height")]
    ceiling: f32,
    #[serde(deserialize_with = "measure::fraction")]
    light: f32,
    lamp: Lamp,
    style: Name,
    wall_texture: Name,
    floor_texture: Name,
    ceiling_texture: Name,
    sky: bool,
    water: bool,
    #[serde(deserialize_with = "measure::points")]
    damage: i32,
    message: String,
}

impl Entry {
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
        if self.window == Some(true) {
            features.push(Feature::Window);
        }
        if let Some(top) = self.lift {
            features.push(Feature::Lift { top });
        }
        if let Some(to) = self.teleport {
            features.push(Feature::Teleporter(to));
        }
        if self.exit == Some(true) {
            features.push(Feature::Exit);
        }
        features
    }

    /// Whether it is a wall, or is set into one.
    pub fn is_in_a_wall(&self) -> bool {
        self.wall == Some(true)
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
            ("patrol", self.patrol.is_some()),
            ("says", self.says.is_some()),
            ("opens", self.opens.is_some()),
        ];
        for (key, is_given) in creature_keys {
            if is_given && self.species.is_none() {
                verifier.fault(Code::BadValue, &at(key), format!("`{key}` is for a creature; add `species`"));
            }
        }
        if self.features().len() > 1 {
            let message = "a cell is only one of wall, door, window, lift, teleporter and exit";
            verifier.fault(Code::BadValue, &at(""), message);
        }
    }
}
