//! The levels that the player has reached, and their best runs in each arena.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Campaign, LevelIndex};

const BEST_KEPT: usize = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    /// The levels' file names, by the name of their campaign.
    reached: BTreeMap<String, BTreeSet<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<ArenaRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaRun {
    pub campaign: String,
    pub arena: String,
    pub difficulty: String,
    pub score: u32,
    pub seconds: u32,
    pub kills: u32,
}

impl Records {
    pub fn has_reached(&self, campaign: &Campaign, level: LevelIndex) -> bool {
        level == LevelIndex::FIRST
            || self.reached.get(&campaign.name).is_some_and(|levels| levels.contains(&campaign[level].stem()))
    }

    pub fn reach(&mut self, campaign: &Campaign, level: LevelIndex) {
        self.reached.entry(campaign.name.clone()).or_default().insert(campaign[level].stem());
    }

    /// The table of one arena and difficulty, the best first.
    pub fn best(&self, campaign: &str, arena: &str, difficulty: &str) -> Vec<&ArenaRun> {
        let is_in_it =
            |run: &&ArenaRun| run.campaign == campaign && run.arena == arena && run.difficulty == difficulty;
        let mut table: Vec<&ArenaRun> = self.runs.iter().filter(is_in_it).collect();
        table.sort_by_key(|run| Reverse((run.score, run.seconds)));
        table
    }

    /// In its table, from 1.
    pub fn place_of(&self, run: &ArenaRun) -> Option<usize> {
        let table = self.best(&run.campaign, &run.arena, &run.difficulty);
        table.iter().position(|&best| best == run).map(|index| index + 1)
    }

    pub fn enter(&mut self, run: &ArenaRun) {
        self.runs.push(run.clone());
        let beaten = self.best(&run.campaign, &run.arena, &run.difficulty).get(BEST_KEPT).copied();
        if let Some(index) = self.runs.iter().rposition(|run| Some(run) == beaten) {
            self.runs.remove(index);
        }
    }
}
