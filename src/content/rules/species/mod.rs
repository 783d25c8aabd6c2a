//! A species: a body, and its answers to each stage of the one brain.

mod attack;
mod body;
mod destination;
mod gait;
mod phase;
mod senses;
mod temper;

use schemars::JsonSchema;
use serde::Deserialize;

use super::inheriting::has_cries;
use super::reading::Rule;
use super::tactics::ChosenTactics;
use crate::content::basics::{Name, Ticks, measure, unknown};
use crate::content::files::{Code, Media, RuleKind, VOICES_FOLDER, Verifier};
use body::Body;
use destination::Destination;
use gait::Gait;
use senses::Senses;
use temper::Temper;

pub use attack::{Attack, AttackKind};
pub use body::CRAWLING_HEIGHT;
pub use destination::{Approach, Band, Pastime, Roam};
pub use gait::Manner;
pub use phase::BossPhase;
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
    #[schemars(extend("names" = "creature-sheets"))]
    sheet: Option<Name>,
    /// The height of body that its sheet was made for, if not its own. It is drawn larger or smaller to match.
    #[serde(default, deserialize_with = "measure::stature")]
    drawn_for: Option<f32>,
    /// Its folder of cries, if not the one named like its sheet.
    voice: Option<Name>,
    /// The folder for any cry that its `voice` lacks.
    pub other_voice: Option<Name>,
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
    /// What changes as it is hurt. With any it is a boss, and its health is shown.
    #[serde(default)]
    pub phases: Vec<BossPhase>,
}

impl Species {
    pub fn sheet<'a>(&'a self, id: &'a Name) -> &'a Name {
        self.sheet.as_ref().unwrap_or(id)
    }

    pub fn height_drawn_for(&self) -> f32 {
        self.drawn_for.unwrap_or(self.body.height)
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

    pub fn is_a_boss(&self) -> bool {
        !self.phases.is_empty()
    }

    /// Neither a boss nor one that fights like one.
    pub fn is_ordinary(&self) -> bool {
        !self.is_a_boss() && self.temper.pattern.is_empty()
    }

    /// One that is hostile and has no attacks can only call others.
    pub fn is_a_lookout(&self) -> bool {
        self.attacks.is_empty() && self.temper.goal == Goal::Attack && !self.senses.hunts.is_empty()
    }

    /// Once so many of its phases have begun. It is empty for one that picks at random.
    pub fn pattern(&self, phases_begun: usize) -> &[Name] {
        let latest_first = self.phases[..phases_begun].iter().rev().map(|phase| &phase.pattern);
        latest_first
            .chain([&self.temper.pattern])
            .find(|pattern| !pattern.is_empty())
            .map_or(&[], Vec::as_slice)
    }

    pub fn haste(&self, phases_begun: usize) -> f32 {
        self.phases[..phases_begun].last().map_or(1.0, |phase| phase.haste)
    }

    /// The index of the attack at a step of its pattern, if it has one.
    pub fn attack_at(&self, phases_begun: usize, step: usize) -> Option<usize> {
        let pattern = self.pattern(phases_begun);
        let name = pattern.get(step.checked_rem(pattern.len())?)?;
        self.attacks.iter().position(|attack| attack.name.as_ref() == Some(name))
    }

    /// Whether only a phase that is yet to come has this attack.
    pub fn holds_back(&self, phases_begun: usize, attack: &Attack) -> bool {
        let is_in =
            |phases: usize| attack.name.as_ref().is_some_and(|name| self.pattern(phases).contains(name));
        !(0..=phases_begun).any(is_in) && (phases_begun..=self.phases.len()).any(is_in)
    }
}

impl Rule for Species {
    const KIND: Option<RuleKind> = Some(RuleKind::Species);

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
        self.verify_pattern(&self.temper.pattern, &["temper"], verifier);
        let mut before = 1.0;
        for (index, phase) in self.phases.iter().enumerate() {
            let index = index.to_string();
            phase.verify(&index, before, verifier);
            self.verify_pattern(&phase.pattern, &["phases", &index], verifier);
            before = phase.below;
        }
    }

    fn find_idle_keys(&self, verifier: &mut Verifier) {
        if self.temper.goal != Goal::Ignore && self.temper.provoked_within > 0.0 {
            verifier.idle(&["temper"], &["provoked_within"], "it is for the goal `ignore`");
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            attack.find_idle_keys(&index.to_string(), verifier);
        }
    }
}

impl Species {
    fn verify_voice(&self, verifier: &mut Verifier) {
        for (key, voice) in [("voice", &self.voice), ("other_voice", &self.other_voice)] {
            if let Some(voice) = voice
                && !has_cries(verifier.pack, voice)
            {
                let message = format!("there are no sounds in `{VOICES_FOLDER}/{voice}`");
                verifier.fault(Code::MissingArt, &[key], message);
            }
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

    /// `table` is the path to the one that holds the pattern.
    fn verify_pattern(&self, pattern: &[Name], table: &[&str], verifier: &mut Verifier) {
        let names = self.attacks.iter().filter_map(|attack| Some(attack.name.as_ref()?.as_str()));
        for (step, name) in pattern.iter().enumerate() {
            if names.clone().all(|known| known != name.as_str()) {
                let message = unknown("attack", name.as_str(), names.clone());
                verifier.fault(
                    Code::UnknownName,
                    &[table, &["pattern", &step.to_string()]].concat(),
                    message,
                );
            }
        }
    }
}
