//! A species: a body, and its answers to each stage of the one brain.

mod attack;
mod body;
mod destination;
mod gait;
mod senses;
mod temper;

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::Rule;
use super::tactics::ChosenTactics;
use crate::content::basics::{Name, Ticks, measure, unknown};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use body::Body;
use destination::Destination;
use gait::Gait;
use senses::Senses;
use temper::Temper;

pub use attack::{Attack, AttackKind};
pub use body::CRAWLING_HEIGHT;
pub use destination::{Approach, Band, Pastime, Roam};
pub use gait::Manner;
pub use senses::Wakes;
pub use temper::Goal;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub name: String,
    /// A line of fiction, for the bestiary.
    #[serde(default)]
    pub about: String,
    pub faction: Name,
    /// Its sheet of sprites, if not the one of its own name.
    sheet: Option<Name>,
    /// Its folder of cries, if not the one named like its sheet.
    voice: Option<Name>,
    /// What it says when used, if the level gives it no lines.
    #[serde(default)]
    pub says: Vec<String>,
    /// While there are fewer than the level's cap, another appears this often, in seconds.
    #[serde(default, deserialize_with = "measure::some_seconds")]
    pub respawns_every: Option<Ticks>,
    #[serde(default)]
    pub body: Body,
    #[serde(default)]
    pub senses: Senses,
    #[serde(default)]
    pub tactics: ChosenTactics,
    #[serde(default)]
    pub temper: Temper,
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

    /// All but those that it keeps as a last resort.
    pub fn usual_attacks(&self) -> impl Iterator<Item = &Attack> {
        self.attacks.iter().filter(|attack| !attack.last_resort)
    }

    /// The range of the longest of its usual attacks.
    pub fn reach(&self) -> f32 {
        self.usual_attacks().map(|attack| attack.range).fold(0.0, f32::max)
    }

    /// The index of the attack at a step of its pattern, if it has one.
    pub fn attack_at(&self, step: usize) -> Option<usize> {
        let pattern = &self.temper.pattern;
        if pattern.is_empty() {
            return None;
        }
        let name = &pattern[step % pattern.len()];
        self.attacks.iter().position(|attack| attack.name.as_ref() == Some(name))
    }
}

impl Rule for Species {
    const KIND: RuleKind = RuleKind::Species;

    fn verify(&self, _: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Creature, &["sheet"], &self.sheet);
        verifier.media(Media::Effect, &["body", "blood"], &self.body.blood);
        if self.body.crawls && self.body.flies.is_some() {
            verifier.fault(
                Code::BadValue,
                &["body", "crawls"],
                "one that `flies` cannot crawl; keep one of them",
            );
        }
        self.verify_voice(verifier);
        self.verify_band(verifier);
        self.verify_stop(verifier);
        for (index, attack) in self.attacks.iter().enumerate() {
            attack.verify(&index.to_string(), verifier);
        }
        self.verify_pattern(verifier);
    }
}

impl Species {
    fn verify_voice(&self, verifier: &mut Verifier) {
        if let Some(voice) = &self.voice
            && verifier.pack.names(&format!("sounds/voices/{voice}"), "wav").is_empty()
        {
            let message = format!("there are no sounds in `sounds/voices/{voice}`");
            verifier.fault(Code::MissingArt, &["voice"], message);
        }
    }

    fn verify_band(&self, verifier: &mut Verifier) {
        match self.destination.band {
            Some(band) if band.near > band.far => {
                let message = "`near` must not be more than `far`";
                verifier.fault(Code::BadValue, &["destination", "band"], message);
            }
            None if self.gait.manner == Manner::Orbit => {
                let message = "an orbit needs `band = { near = 4, far = 8 }` under [destination]";
                verifier.fault(Code::MissingKey, &["gait", "manner"], message);
            }
            _ => {}
        }
    }

    fn verify_stop(&self, verifier: &mut Verifier) {
        let Some(gap) = self.destination.stops_at else { return };
        let reach = self.reach();
        let message = if self.destination.band.is_some() {
            "`band` already says how near it comes; keep that or `stops_at`".to_owned()
        } else if gap > reach && !self.attacks.is_empty() {
            format!("it could never attack from there: its longest `range` is {reach}")
        } else {
            return;
        };
        verifier.fault(Code::BadValue, &["destination", "stops_at"], message);
    }

    fn verify_pattern(&self, verifier: &mut Verifier) {
        let names = self.attacks.iter().filter_map(|attack| Some(attack.name.as_ref()?.as_str()));
        for (step, name) in self.temper.pattern.iter().enumerate() {
            if self.attack_at(step).is_none() {
                let message = unknown("attack", name.as_str(), names.clone());
                verifier.fault(Code::UnknownName, &["temper", "pattern", &step.to_string()], message);
            }
        }
    }
}
