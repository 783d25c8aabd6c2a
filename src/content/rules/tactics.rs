//! The `[tactics]` table, which a difficulty and a species may both have.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Ticks, measure, options};

options!(
    /// How it picks the next control point.
    Prowl { Far, Onward, Random }
);
options!(
    /// How long it keeps after a target.
    Pursue { InSight, LastSeen }
);
options!(
    /// What it does at a junction when alerted and without a lead.
    Search { None, Wait, Split }
);
options!(
    /// How it tells the others.
    Call { None, Scream, Report }
);
options!(
    /// Whether those going to one contact take the shortest way, or share out the ways and strike together.
    Assault { Direct, Pincer }
);

/// The tactics that one file sets. A species' choices come before the difficulty's.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ChosenTactics {
    prowl: Option<Prowl>,
    pursue: Option<Pursue>,
    search: Option<Search>,
    call: Option<Call>,
    #[serde(deserialize_with = "measure::pace")]
    loudness: Option<f32>,
    attack: Option<Assault>,
    #[serde(deserialize_with = "measure::count")]
    backup: Option<u32>,
    #[serde(deserialize_with = "measure::some_seconds")]
    patience: Option<Ticks>,
    #[serde(deserialize_with = "measure::pace")]
    alerted_speed: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tactics {
    pub prowl: Prowl,
    pub pursue: Pursue,
    pub search: Search,
    pub call: Call,
    /// Multiplies how far its scream carries.
    pub loudness: f32,
    pub attack: Assault,
    /// Allies that it wants beside it before attacking.
    pub backup: u32,
    /// How long it waits for them, or at a junction.
    pub patience: Ticks,
    pub alerted_speed: f32,
}

const USUAL: Tactics = Tactics {
    prowl: Prowl::Onward,
    pursue: Pursue::LastSeen,
    search: Search::Wait,
    call: Call::Scream,
    loudness: 1.0,
    attack: Assault::Direct,
    backup: 2,
    patience: Ticks::of(12.0),
    alerted_speed: 1.25,
};

impl ChosenTactics {
    /// These choices, with the gaps filled from `other` and then from the defaults.
    pub fn over(&self, other: &Self) -> Tactics {
        self.changing(other.changing(USUAL))
    }

    /// These choices, with the gaps filled from `other`.
    pub fn changing(&self, other: Tactics) -> Tactics {
        // A file that says how it cooperates, and not how it attacks, has always meant the shortest way.
        let has_its_own_ways = self.call.is_some() || self.backup.is_some();
        let inherited_attack = if has_its_own_ways { Assault::Direct } else { other.attack };
        // Likewise, one that says how it calls, and not how loudly, means the usual voice.
        let inherited_loudness = if self.call.is_some() { USUAL.loudness } else { other.loudness };
        Tactics {
            prowl: self.prowl.unwrap_or(other.prowl),
            pursue: self.pursue.unwrap_or(other.pursue),
            search: self.search.unwrap_or(other.search),
            call: self.call.unwrap_or(other.call),
            loudness: self.loudness.unwrap_or(inherited_loudness),
            attack: self.attack.unwrap_or(inherited_attack),
            backup: self.backup.unwrap_or(other.backup),
            patience: self.patience.unwrap_or(other.patience),
            alerted_speed: self.alerted_speed.unwrap_or(other.alerted_speed),
        }
    }
}
