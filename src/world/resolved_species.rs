//! What a species' file and the difficulty come to between them.

use super::ids::Faction;
use crate::content::{Name, Profile, Rules, Tactics};

/// The faction that the game is about.
const BROOD: &str = "brood";

#[derive(Debug)]
pub struct ResolvedSpecies {
    pub tactics: Tactics,
    pub faction: Faction,
    /// Whether its blows count toward pack attacks.
    pub is_brood: bool,
    pub hunts: Vec<Faction>,
    pub fears: Vec<Faction>,
}

pub fn resolve_species(rules: &Rules, profile: &Profile) -> Vec<ResolvedSpecies> {
    let mut names: Vec<&Name> = rules.species.iter().map(|(_, species)| &species.faction).collect();
    names.sort();
    names.dedup();
    let faction = |name: &Name| Faction(names.partition_point(|known| *known < name) as u16);
    (rules.species.iter())
        .map(|(_, species)| ResolvedSpecies {
            tactics: species.tactics.over(&profile.difficulty.tactics),
            faction: faction(&species.faction),
            is_brood: species.faction.as_str() == BROOD,
            hunts: species.senses.hunts.iter().map(faction).collect(),
            fears: species.senses.fears.iter().map(faction).collect(),
        })
        .collect()
}
