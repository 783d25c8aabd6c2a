//! The JSON line that ends a run. Scripts depend on every name here.

use serde::Serialize;

use crate::world::{ActorId, Outcome, PackCounts, Viewer, World};

#[derive(Serialize)]
pub struct Summary {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    outcome: &'static str,
    ticks: u32,
    damage_taken: u32,
    kills: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
    dry_ticks: u32,
    calls: u32,
    calls_cut_short: u32,
    pack_attacks: u32,
    pincers: u32,
    ambushes: u32,
    /// Each one's share, if there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<PlayerSummary>>,
    hash: String,
}

#[derive(Serialize)]
struct PlayerSummary {
    actor: ActorId,
    health: i32,
    damage_taken: u32,
    kills: u32,
    /// Only for one who has dropped out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    absent: bool,
}

impl Summary {
    pub fn of(world: &World) -> Self {
        let packs: Vec<PackCounts> =
            world.players.iter().map(|player| player.pack_attacks.counts()).collect();
        let share = |Viewer { actor, body, player, .. }: Viewer| PlayerSummary {
            actor,
            health: body.health,
            damage_taken: player.tally.damage_taken,
            kills: player.tally.kills,
            absent: player.is_absent,
        };
        Self {
            seed: None,
            level: None,
            outcome: match world.outcome {
                Some(Outcome::Exit) => "exit",
                Some(Outcome::Dead) => "dead",
                None => "timeout",
            },
            ticks: world.now.0,
            damage_taken: world.total(|tally| tally.damage_taken),
            kills: world.total(|tally| tally.kills),
            score: world.stage.level.kind.is_scored().then(|| world.score()),
            dry_ticks: world.players.iter().map(|player| player.tally.dry.0).max().unwrap_or(0),
            calls: world.record.calls,
            calls_cut_short: world.record.calls_cut_short,
            pack_attacks: packs.iter().map(|counts| counts.pack_attacks).sum(),
            pincers: packs.iter().map(|counts| counts.pincers).sum(),
            ambushes: packs.iter().map(|counts| counts.ambushes).sum(),
            players: (world.players.len() > 1).then(|| world.viewers().map(share).collect()),
            hash: format!("{:016x}", world.hash()),
        }
    }
}
