//! What the glyphs of a map mean.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::{Id, Kind, Verifier};
use super::finding::Code;
use super::movement::Roam;
use super::name::Name;
use super::pack::Media;
use super::plane::Cell;
use super::style::Style;
use super::terrain::{DoorKind, Feature, Key, Lamp, Terrain};
use super::units::measure;

const DEFAULT_CEILING: f32 = 1.5;
const DOOR_HEIGHT: f32 = 1.25;
const WATER_DEPTH: f32 = 0.1;
const WINDOW_SILL: f32 = 0.45;
const WINDOW_LINTEL: f32 = 1.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Glyph(pub char);

impl TryFrom<String> for Glyph {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.parse::<char>() {
            Ok(glyph) if !glyph.is_whitespace() => Ok(Self(glyph)),
            _ => Err(format!("`{text}` cannot be a glyph; use one character, other than a space")),
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
pub struct Legend(pub BTreeMap<Glyph, Entry>);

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
    pub fn features(&self) -> impl Iterator<Item = Feature> {
        let is = |flag: Option<bool>| flag == Some(true);
        let door = Feature::Door { kind: self.door.unwrap_or(DoorKind::Plain), lock: self.lock };
        let wall = is(self.wall).then_some(Feature::Wall);
        [
            self.switch.clone().map(Feature::Switch).or(wall),
            (self.door.is_some() || self.lock.is_some()).then_some(door),
            is(self.window).then_some(Feature::Window),
            self.lift.map(|top| Feature::Lift { top }),
            self.teleport.map(Feature::Teleporter),
            is(self.exit).then_some(Feature::Exit),
        ]
        .into_iter()
        .flatten()
    }

    /// `ground` is the height of the floor if the entry gives none.
    pub fn terrain(&self, style: Id<Style>, ground: f32) -> Terrain {
        let feature = self.features().next().unwrap_or(Feature::Floor);
        let water = self.water == Some(true);
        let (floor, ceiling) = match feature {
            Feature::Window => (ground + WINDOW_SILL, ground + WINDOW_LINTEL),
            Feature::Door { .. } => (ground, self.floor.unwrap_or(ground) + DOOR_HEIGHT),
            _ if water => (ground - WATER_DEPTH, DEFAULT_CEILING),
            _ => (ground, DEFAULT_CEILING),
        };
        Terrain {
            feature,
            floor: self.floor.unwrap_or(floor),
            ceiling: self.ceiling.unwrap_or(ceiling),
            style,
            light: self.light,
            lamp: self.lamp,
            wall_texture: self.wall_texture.clone(),
            floor_texture: self.floor_texture.clone(),
            ceiling_texture: self.ceiling_texture.clone(),
            sky: self.sky == Some(true),
            water,
            vent: self.vent == Some(true),
            summon: self.summon == Some(true),
            damage: self.damage.unwrap_or(0),
            tag: self.tag.clone(),
            message: self.message.clone(),
        }
    }
}

impl Legend {
    pub fn verify(&self, verifier: &mut Verifier) {
        for (Glyph(glyph), entry) in &self.0 {
            let glyph = glyph.to_string();
            let at = |key: &'static str| ["legend", &glyph, key];
            verifier.rule(Kind::Species, &at("species"), &entry.species);
            verifier.rule(Kind::Thing, &at("thing"), &entry.thing);
            verifier.rule(Kind::Style, &at("style"), &entry.style);
            verifier.media(Media::Texture, &at("wall_texture"), &entry.wall_texture);
            verifier.media(Media::Texture, &at("floor_texture"), &entry.floor_texture);
            verifier.media(Media::Texture, &at("ceiling_texture"), &entry.ceiling_texture);
            for (index, name) in entry.omit_on.iter().flatten().enumerate() {
                verifier.rule(Kind::Difficulty, &["legend", &glyph, "omit_on", &index.to_string()], name);
            }
            let needs_species = [
                ("asleep", entry.asleep.is_some()),
                ("roam", entry.roam.is_some()),
                ("patrol", entry.patrol.is_some()),
                ("says", entry.says.is_some()),
                ("opens", entry.opens.is_some()),
            ];
            for (key, _) in needs_species.iter().filter(|(_, given)| *given && entry.species.is_none()) {
                verifier.fault(Code::BadValue, &at(key), format!("`{key}` is for a creature; add `species`"));
            }
            if entry.features().count() > 1 {
                let message = "a cell is only one of wall, door, window, lift, teleporter and exit";
                verifier.fault(Code::BadValue, &at(""), message);
            }
        }
    }
}
