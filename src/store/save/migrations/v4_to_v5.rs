//! Format 5 has torches, lamps that have been shot out, and dead that have been found.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let world = body.field("world")?;
    world.put("broken_lamps", json!([]))?;
    for player in world.field("players")?.items()? {
        player.put("torch_is_on", false)?;
    }
    for actor in world.field("actors")?.items()? {
        actor.put("is_mourned", false)?;
    }
    Ok(())
}
