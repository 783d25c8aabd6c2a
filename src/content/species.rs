//! A species: a body, and its answers to each stage of the one brain.

use serde::Deserialize;

use super::catalog::{Kind, Rule, Verifier};
use super::difficulty::ChosenTactics;
use super::finding::Code;
use super::name::{Name, options};
use super::pack::Media;
use super::units::{Ticks, measure};
use super::weapon::Strike;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    pub faction: Name,
    /// Its sheet of sprites, if not the one of its own name.
    sheet: Option<Name>,
    /// Its folder of cries, if not the one named like its sheet.
    voice: Option<Name>,
    #[serde(default)]
    pub body: Body,
    #[serde(default)]
    pub senses: Senses,
    #[serde(default)]
    pub tactics: ChosenTactics,
    #[serde(default)]
    pub destination: Destination,
    #[serde(default)]
    pub gait: Gait,
    #[serde(default)]
    pub attacks: Vec<Attack>,
}

impl Species {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }

    pub fn voice<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.voice.as_ref().unwrap_or(self.sheet(id))
    }

    /// The range of its longest attack.
    pub fn reach(&self) -> f32 {
        self.attacks.iter().map(|attack| attack.range).fold(0.0, f32::max)
    }
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Body {
    #[serde(deserialize_with = "measure::health")]
    pub health: i32,
    #[serde(deserialize_with = "measure::radius")]
    pub radius: f32,
    #[serde(deserialize_with = "measure::stature")]
    pub height: f32,
    /// The damage in one blow that interrupts whatever it is doing.
    #[serde(deserialize_with = "measure::points")]
    pub stagger: i32,
    pub opens_doors: bool,
    /// The effect that shows where it is hit.
    pub blood: Option<Name>,
}

impl Default for Body {
    fn default() -> Self {
        Self { health: 50, radius: 0.22, height: 0.9, stagger: 10, opens_doors: true, blood: None }
    }
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Senses {
    #[serde(deserialize_with = "measure::cells")]
    pub sight: f32,
    #[serde(deserialize_with = "measure::arc")]
    pub arc: f32,
    /// Whether it heeds gunfire and calls.
    pub hears: bool,
    /// From first sight to doing something about it.
    #[serde(deserialize_with = "measure::seconds")]
    pub reaction: Ticks,
    /// The factions that it attacks on sight.
    pub hunts: Vec<Name>,
}

impl Default for Senses {
    fn default() -> Self {
        Self { sight: 16.0, arc: 180.0, hears: true, reaction: Ticks::of(0.4), hunts: Vec::new() }
    }
}

options!(
    /// Where it goes when it has nothing better to do.
    #[derive(Default)]
    Roam {
        #[default]
        Prowl,
        Wander,
        Stay,
    }
);

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Destination {
    pub roam: Roam,
    /// The distances from its target that it fights at. Without one it closes in.
    pub band: Option<Band>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    #[serde(deserialize_with = "measure::cells")]
    pub near: f32,
    #[serde(deserialize_with = "measure::cells")]
    pub far: f32,
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gait {
    #[serde(deserialize_with = "measure::speed")]
    pub walk: f32,
    #[serde(deserialize_with = "measure::speed")]
    pub run: f32,
    /// Degrees a second.
    #[serde(deserialize_with = "measure::turn_rate")]
    pub turn: f32,
}

impl Default for Gait {
    fn default() -> Self {
        Self { walk: 1.5, run: 3.0, turn: 540.0 }
    }
}

options!(AttackKind { Melee, Shot });

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub kind: AttackKind,
    /// From its middle to the near side of its target.
    #[serde(deserialize_with = "measure::cells")]
    pub range: f32,
    #[serde(deserialize_with = "measure::seconds")]
    pub windup: Ticks,
    #[serde(deserialize_with = "measure::seconds")]
    pub cooldown: Ticks,
    #[serde(deserialize_with = "measure::points")]
    pub damage: i32,
    /// Degrees to either side.
    #[serde(deserialize_with = "measure::arc")]
    spread: f32,
    missile: Option<Name>,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            kind: AttackKind::Melee,
            range: 0.7,
            windup: Ticks::of(0.3),
            cooldown: Ticks::of(1.0),
            damage: 8,
            spread: 0.0,
            missile: None,
        }
    }
}

impl Attack {
    pub fn strike(&self) -> Strike<'_> {
        Strike {
            damage: self.damage,
            range: self.range * 2.0,
            pellets: 1,
            spread: self.spread.to_radians(),
            missile: self.missile.as_ref(),
        }
    }
}

impl Rule for Species {
    const KIND: Kind = Kind::Species;

    fn verify(&self, _: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Creature, &["sheet"], &self.sheet);
        verifier.media(Media::Effect, &["body", "blood"], &self.body.blood);
        if let Some(voice) = &self.voice
            && verifier.pack.names(&format!("sounds/voices/{voice}"), "wav").is_empty()
        {
            verifier.fault(
                Code::MissingArt,
                &["voice"],
                format!("there are no sounds in `sounds/voices/{voice}`"),
            );
        }
        if self.destination.band.is_some_and(|band| band.near > band.far) {
            verifier.fault(Code::BadValue, &["destination", "band"], "`near` must not be more than `far`");
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            verifier.rule(Kind::Missile, &["attacks", &index.to_string(), "missile"], &attack.missile);
        }
    }
}
