//! The missiles that weapons and creatures launch.

use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::Rule;
use super::thing::Blast;
use crate::content::basics::{Name, Ticks, measure};
use crate::content::files::{Media, RuleKind, Verifier};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MissileKind {
    #[serde(deserialize_with = "measure::speed")]
    pub speed: f32,
    /// Whether gravity bends its flight.
    pub falls: bool,
    /// The share of its speed that it keeps on hitting a wall or floor. At 0 it bursts there.
    #[serde(deserialize_with = "measure::fraction")]
    pub bounce: f32,
    /// It bursts after this long, whatever happens.
    #[serde(deserialize_with = "measure::seconds")]
    pub fuse: Ticks,
    pub blast: Option<Blast>,
    pub lure: Option<Lure>,
    #[serde(deserialize_with = "measure::fraction")]
    pub light: f32,
    #[schemars(extend("names" = "effects"))]
    sheet: Option<Name>,
    /// The effect and sound of bursting.
    #[schemars(extend("names" = "effects"))]
    pub impact: Option<Name>,
}

/// The racket that a missile makes until its fuse runs out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lure {
    #[serde(deserialize_with = "measure::cells")]
    pub loudness: f32,
    #[serde(deserialize_with = "measure::seconds")]
    pub every: Ticks,
    #[schemars(extend("names" = "sounds"))]
    pub sound: Name,
}

impl Default for MissileKind {
    fn default() -> Self {
        Self {
            speed: 8.0,
            falls: false,
            bounce: 0.0,
            fuse: Ticks::of(8.0),
            blast: None,
            lure: None,
            light: 0.0,
            sheet: None,
            impact: None,
        }
    }
}

impl MissileKind {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }
}

impl Rule for MissileKind {
    const KIND: Option<RuleKind> = Some(RuleKind::Missile);

    fn verify(&self, id: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Effect, &["sheet"], self.sheet(id));
        verifier.media(Media::Effect, &["impact"], &self.impact);
        verifier.media(Media::Effect, &["blast", "effect"], self.blast.as_ref().map(|blast| &blast.effect));
        verifier.media(Media::Sound, &["lure", "sound"], self.lure.as_ref().map(|lure| &lure.sound));
    }
}
