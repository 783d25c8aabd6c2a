//! Format 3 has a record of calls and pack attacks.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let world = body.field("world")?;
    begin_the_record(world)
}

/// Only the calls that were cut short had been counted, each for the player who did it.
fn begin_the_record(world: &mut Value) -> Result<()> {
    let mut cut_short: u64 = 0;
    for player in world.field("players")?.items()? {
        let own = player.field("tally")?.cut("calls_cut_short")?;
        cut_short = cut_short.saturating_add(own.as_u64().unwrap_or(0));
        let settled = json!({ "pack_attacks": 0, "pincers": 0, "ambushes": 0 });
        player.put("pack_attacks", json!({ "settled": settled, "pending": [], "next_from": 0 }))?;
    }
    world.put("record", json!({ "calls": 0, "renewals": 0, "calls_cut_short": cut_short, "run_ups": [] }))
}
