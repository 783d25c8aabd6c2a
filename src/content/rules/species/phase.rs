//! One of a boss's `[[phases]]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Name, Ticks, measure};
use crate::content::files::{Code, RuleKind, Verifier};

const LARGEST_BROOD: usize = 64;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It begins when the share of its health that is left falls to this.
    #[serde(deserialize_with = "measure::fraction")]
    pub below: f32,
    /// Its attacks from now on. Without one it keeps the pattern that it had.
    #[serde(default)]
    pub pattern: Vec<Name>,
    /// Times as fast as its species, on its feet and between attacks.
    #[serde(default = "usual_haste", deserialize_with = "measure::pace")]
    pub haste: f32,
    /// It stands and roars for this long as the phase begins, and nothing hurts it.
    #[serde(default, deserialize_with = "measure::seconds")]
    pub roars_for: Ticks,
    /// The species that come to its call, one of each.
    #[serde(default)]
    #[schemars(extend("names" = "species"))]
    pub brood: Vec<Name>,
    /// Its roar ends early once none of its faction is awake nearby. Until then it calls again and again.
    #[serde(default)]
    pub shielded_by_brood: bool,
    pub signal: Option<Name>,
    pub message: Option<String>,
}

fn usual_haste() -> f32 {
    1.0
}

impl BossPhase {
    /// `before` is the share of health at which the phase before this one begins.
    pub(super) fn verify(&self, index: &str, before: f32, verifier: &mut Verifier) {
        if self.below >= before || self.below == 0.0 {
            let message = format!("phases go from more health to less; this must be between 0 and {before}");
            verifier.fault(Code::BadValue, &["phases", index, "below"], message);
        }
        if self.brood.len() > LARGEST_BROOD {
            let message = format!("this is over the limit of {LARGEST_BROOD} to a call");
            verifier.fault(Code::OverLimit, &["phases", index, "brood"], message);
        }
        for (member, name) in self.brood.iter().enumerate() {
            verifier.rule(RuleKind::Species, &["phases", index, "brood", &member.to_string()], name);
        }
    }
}
