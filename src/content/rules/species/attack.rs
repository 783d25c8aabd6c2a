//! One of a species' attacks.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Between, Degrees, Name, Ticks, measure, options};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use crate::content::rules::weapon::{Knack, Strike};

const LONGEST_BURST: f32 = 64.0;

options!(AttackKind { Melee, Leap, Lunge, Steal, Shot, Lob });

impl AttackKind {
    pub fn is_ranged(self) -> bool {
        matches!(self, Self::Shot | Self::Lob)
    }

    /// Whether it throws its own body at the target.
    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Leap | Self::Lunge)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    pub kind: AttackKind,
    /// What a pattern calls it, and the pose that shows it if the sheet has one of this name.
    pub name: Option<Name>,
    /// From its middle to the near side of its target.
    #[serde(deserialize_with = "measure::cells")]
    pub range: f32,
    /// It is not used on a target nearer than this.
    #[serde(deserialize_with = "measure::cells")]
    pub nearest: f32,
    #[serde(deserialize_with = "measure::seconds")]
    pub windup: Ticks,
    /// The time after it in which the creature makes no attack of any kind.
    #[serde(deserialize_with = "measure::seconds")]
    pub cooldown: Ticks,
    #[serde(deserialize_with = "measure::points")]
    pub damage: i32,
    /// The speed at which it knocks its target back.
    #[serde(deserialize_with = "measure::speed")]
    pub shove: f32,
    /// Whether it turns a full circle, and strikes every enemy in range.
    pub spins: bool,
    /// Puts each outcome on the message line: "The orc VERB you".
    pub verb: Option<String>,
    #[schemars(extend("names" = "missiles"))]
    missile: Option<Name>,
    /// Degrees to either side.
    #[serde(deserialize_with = "measure::arc")]
    spread: Degrees,
    /// How many leave at once.
    #[serde(deserialize_with = "measure::few")]
    pellets: u32,
    /// The fewest and most times that it fires in a row.
    pub burst: Between,
    /// Whether it aims at where a moving target will be.
    pub leads: bool,
    /// Whether it is kept for a target that it cannot get at.
    pub last_resort: bool,
    /// Its sound in `sounds`, besides the creature's cry.
    #[schemars(extend("names" = "sounds"))]
    pub sound: Option<Name>,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            kind: AttackKind::Melee,
            name: None,
            range: 0.7,
            nearest: 0.0,
            windup: Ticks::of(0.3),
            cooldown: Ticks::of(1.0),
            damage: 8,
            shove: 0.0,
            spins: false,
            verb: None,
            missile: None,
            spread: Degrees(0.0),
            pellets: 1,
            burst: Between { low: 1.0, high: 1.0 },
            leads: false,
            last_resort: false,
            sound: None,
        }
    }
}

/// Times the range from which it is begun, so that a step back does not dodge a shot.
const SHOTS_CARRY: f32 = 2.0;

impl Attack {
    pub fn strike(&self) -> Strike<'_> {
        Strike {
            knack: Knack::default(),
            damage: self.damage,
            range: self.range * SHOTS_CARRY,
            pellets: self.pellets,
            spread: self.spread,
            missile: self.missile.as_ref(),
        }
    }

    pub(super) fn find_idle_keys(&self, index: &str, verifier: &mut Verifier) {
        let table = ["attacks", index];
        if self.kind.is_ranged() {
            verifier.idle(&table, &["shove", "spins"], "it is for a blow, and this attack is thrown or shot");
        } else {
            verifier.idle(&table, &["missile", "spread", "pellets"], "it is for the kinds `shot` and `lob`");
        }
        let can_lead =
            self.kind == AttackKind::Lunge || (self.kind == AttackKind::Shot && self.missile.is_some());
        if !can_lead {
            verifier.idle(&table, &["leads"], "it is for a lunge, or a shot with a `missile`");
        }
    }

    pub(super) fn verify(&self, index: &str, verifier: &mut Verifier) {
        let at = |key: &'static str| ["attacks", index, key];
        verifier.rule(RuleKind::Missile, &at("missile"), &self.missile);
        verifier.media(Media::Sound, &at("sound"), &self.sound);
        if self.kind == AttackKind::Lob && self.missile.is_none() {
            verifier.fault(Code::MissingKey, &at("kind"), "a lob needs a `missile` to throw");
        }
        if self.nearest > self.range {
            verifier.fault(Code::BadValue, &at("nearest"), "`nearest` must not be more than `range`");
        }
        if self.burst.low < 1.0 || self.burst.high > LONGEST_BURST {
            let message = format!("a burst is from 1 to {LONGEST_BURST} shots");
            verifier.fault(Code::BadValue, &at("burst"), message);
        }
    }
}
