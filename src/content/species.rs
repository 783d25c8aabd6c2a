//! A species: a body, and its answers to each stage of the one brain.

use schemars::JsonSchema;
use serde::Deserialize;

use super::attack::Attack;
use super::catalog::{Kind, Rule, Verifier};
use super::difficulty::ChosenTactics;
use super::finding::Code;
use super::movement::{Destination, Gait, Manner};
use super::name::{Name, options, unknown};
use super::pack::Media;
use super::units::{Between, Degrees, Ticks, measure};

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

    /// The range of its longest attack.
    pub fn reach(&self) -> f32 {
        self.attacks.iter().map(|attack| attack.range).fold(0.0, f32::max)
    }

    /// The index of the attack at a step of its pattern, if it has one.
    pub fn attack_at(&self, step: usize) -> Option<usize> {
        let pattern = &self.temper.pattern;
        let name = pattern.get(step.checked_rem(pattern.len())?)?;
        self.attacks.iter().position(|attack| attack.name.as_ref() == Some(name))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Body {
    #[serde(deserialize_with = "measure::health")]
    pub health: i32,
    /// It arrives with a random share of its health gone, up to this.
    #[serde(deserialize_with = "measure::fraction")]
    pub wounded: f32,
    #[serde(deserialize_with = "measure::radius")]
    pub radius: f32,
    #[serde(deserialize_with = "measure::stature")]
    pub height: f32,
    /// The lowest and highest that it flies above the floor. Without this it walks.
    pub flies: Option<Between>,
    /// The damage in one blow that interrupts whatever it is doing.
    #[serde(deserialize_with = "measure::points")]
    pub stagger: i32,
    pub opens_doors: bool,
    /// The effect that shows where it is hit.
    pub blood: Option<Name>,
    /// Whether it leaves no body.
    pub vanishes: bool,
}

impl Default for Body {
    fn default() -> Self {
        Self {
            health: 50,
            wounded: 0.0,
            radius: 0.22,
            height: 0.9,
            flies: None,
            stagger: 10,
            opens_doors: true,
            blood: None,
            vanishes: false,
        }
    }
}

options!(
    /// What ends its sleep, besides being touched or hit.
    Wakes { Noise, Room, Touch }
);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Senses {
    #[serde(deserialize_with = "measure::cells")]
    pub sight: f32,
    /// The width of its sight, in degrees.
    #[serde(deserialize_with = "measure::arc")]
    pub arc: Degrees,
    /// It senses bodies this near all round, and through walls.
    #[serde(deserialize_with = "measure::cells")]
    pub scent: f32,
    /// Whether it heeds gunfire and calls.
    pub hears: bool,
    /// With `room`, the player's entering its room rouses it even when it is awake.
    pub wakes: Wakes,
    /// From first sight to doing something about it.
    #[serde(deserialize_with = "measure::seconds")]
    pub reaction: Ticks,
    /// The factions that it attacks.
    pub hunts: Vec<Name>,
    /// The factions that it runs from.
    pub fears: Vec<Name>,
}

impl Default for Senses {
    fn default() -> Self {
        Self {
            sight: 16.0,
            arc: Degrees(180.0),
            scent: 0.0,
            hears: true,
            wakes: Wakes::Noise,
            reaction: Ticks::of(0.4),
            hunts: Vec::new(),
            fears: Vec::new(),
        }
    }
}

options!(
    /// What it wants of the player.
    #[derive(Default)]
    Goal {
        #[default]
        Attack,
        Ignore,
        Follow,
        Flee,
    }
);

/// The thresholds that the brain's modes turn on.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Temper {
    pub goal: Goal,
    /// With the goal `ignore`, it turns on those whom it hunts once they come this near.
    #[serde(deserialize_with = "measure::cells")]
    pub provoked_within: f32,
    /// It flees with less than this share of its health.
    #[serde(deserialize_with = "measure::fraction")]
    pub flees_below: f32,
    /// A hit drives it off for this many seconds.
    #[serde(deserialize_with = "measure::seconds")]
    pub backs_off: Ticks,
    /// Whether it starts asleep, unless the level says otherwise.
    pub asleep: bool,
    /// Whether it falls asleep once it has lost the player and the player is two rooms away.
    pub dozes: bool,
    /// Whether, once roused, it always knows where its target is.
    pub relentless: bool,
    /// The names of its attacks, in the order that it goes round them. Without one it picks at random.
    pub pattern: Vec<Name>,
}

impl Rule for Species {
    const KIND: Kind = Kind::Species;

    fn verify(&self, _: &Name, verifier: &mut Verifier) {
        verifier.media(Media::Creature, &["sheet"], &self.sheet);
        verifier.media(Media::Effect, &["body", "blood"], &self.body.blood);
        if let Some(voice) = &self.voice
            && verifier.pack.names(&format!("sounds/voices/{voice}"), "wav").is_empty()
        {
            let message = format!("there are no sounds in `sounds/voices/{voice}`");
            verifier.fault(Code::MissingArt, &["voice"], message);
        }
        match self.destination.band {
            Some(band) if band.near > band.far => {
                verifier.fault(
                    Code::BadValue,
                    &["destination", "band"],
                    "`near` must not be more than `far`",
                );
            }
            None if self.gait.manner == Manner::Orbit => {
                let message = "an orbit needs `band = { near = 4, far = 8 }` under [destination]";
                verifier.fault(Code::MissingKey, &["gait", "manner"], message);
            }
            _ => {}
        }
        for (index, attack) in self.attacks.iter().enumerate() {
            attack.verify(&index.to_string(), verifier);
        }
        let names = self.attacks.iter().filter_map(|attack| Some(attack.name.as_ref()?.as_str()));
        for (step, name) in self.temper.pattern.iter().enumerate() {
            if self.attack_at(step).is_none() {
                let message = unknown("attack", name.as_str(), names.clone());
                verifier.fault(Code::UnknownName, &["temper", "pattern", &step.to_string()], message);
            }
        }
    }
}
