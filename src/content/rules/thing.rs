//! Things that stand in a level without thinking: pickups, props and barrels.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::Rule;
use crate::content::basics::{Name, measure, options};
use crate::content::files::{Code, Media, RuleKind, Verifier};

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ThingKind {
    pub name: String,
    #[schemars(extend("names" = "thing-sheets"))]
    sheet: Option<Name>,
    /// The `solid` height that its sheet was made for, if not its own. It is drawn larger or smaller to match.
    #[serde(deserialize_with = "measure::stature")]
    drawn_for: Option<f32>,
    /// Makes it a pickup.
    pub gives: Option<Gift>,
    /// The sound of picking it up.
    #[schemars(extend("names" = "sounds"))]
    pub sound: Option<Name>,
    /// Makes it block bodies and shots.
    pub solid: Option<Bulk>,
    /// Whether it hangs from the ceiling.
    pub hangs: bool,
    #[serde(deserialize_with = "measure::fraction")]
    pub light: f32,
    /// Whether a shot puts its light out.
    pub lamp: bool,
    /// Makes a solid thing breakable.
    #[serde(deserialize_with = "measure::health")]
    pub health: Option<i32>,
    /// What happens when it breaks.
    pub blast: Option<Blast>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bulk {
    #[serde(deserialize_with = "measure::radius")]
    pub radius: f32,
    #[serde(deserialize_with = "measure::stature")]
    pub height: f32,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Gift {
    #[serde(deserialize_with = "measure::points")]
    pub health: i32,
    #[serde(deserialize_with = "measure::points")]
    pub armour: i32,
    pub ammo: BTreeMap<Name, u16>,
    #[schemars(extend("names" = "weapons"))]
    pub weapon: Option<Name>,
    pub key: Option<Key>,
}

options!(
    #[derive(strum::EnumIter)]
    Key { Red, Blue, Yellow }
);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Blast {
    #[serde(deserialize_with = "measure::cells")]
    pub radius: f32,
    /// At the middle. It falls to nothing at the edge.
    #[serde(deserialize_with = "measure::points")]
    pub damage: i32,
    #[serde(deserialize_with = "measure::cells")]
    pub loudness: f32,
    #[schemars(extend("names" = "effects"))]
    pub effect: Name,
}

impl ThingKind {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }

    /// Times as large as its sheet has it.
    pub fn enlargement(&self) -> f32 {
        self.solid.zip(self.drawn_for).map_or(1.0, |(solid, drawn_for)| solid.height / drawn_for)
    }
}

impl Rule for ThingKind {
    const KIND: Option<RuleKind> = Some(RuleKind::Thing);

    fn verify(&self, id: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Thing, &["sheet"], self.sheet(id));
        verifier.media(Media::Sound, &["sound"], &self.sound);
        verifier.media(Media::Effect, &["blast", "effect"], self.blast.as_ref().map(|blast| &blast.effect));
        if self.lamp && (self.solid.is_none() || self.health.is_some() || self.light == 0.0) {
            verifier.fault(Code::BadValue, &["lamp"], "a lamp needs `solid` and `light`, and no `health`");
        }
        let weapon = self.gives.as_ref().and_then(|gift| gift.weapon.as_ref());
        verifier.rule(RuleKind::Weapon, &["gives", "weapon"], weapon);
    }

    fn find_idle_keys(&self, verifier: &mut Verifier) {
        if self.gives.is_none() {
            verifier.idle(&[], &["sound"], "it is for a pickup, which has `gives`");
        }
        if self.solid.is_none() {
            verifier.idle(&[], &["health"], "only a `solid` thing can be shot");
        }
        if self.health.is_none() {
            verifier.idle(&[], &["blast"], "only a thing with `health` breaks");
        }
    }
}
