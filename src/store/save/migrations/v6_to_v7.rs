//! Format 7 has co-op: players who are absent, being revived or marking a spot, friendly fire, and a kit for each.

use anyhow::Result;
use serde_json::Value;

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let world = body.field("world")?;
    world.field("options")?.put("friendly_fire", false)?;
    world.field("plot")?.put("instigator", Value::Null)?;
    for player in world.field("players")?.items()? {
        player.put("is_absent", false)?;
        player.put("revival", Value::Null)?;
        player.put("marker", Value::Null)?;
    }
    let notes = body.field("notes")?;
    let kit = notes.cut("kit")?;
    notes.put("kits", if kit.is_null() { Vec::new() } else { vec![kit] })
}
