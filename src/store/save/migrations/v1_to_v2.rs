//! Format 2 has a list of players.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let notes = body.field("notes")?;
    let bot = notes.cut("bot")?;
    notes.put("bots", json!([bot]))?;

    let world = body.field("world")?;
    list_the_player(world)?;
    for actor in world.field("actors")?.items()? {
        let act = actor.field("act")?;
        if !act.is_null() {
            let kind = act.cut("deed")?;
            act.put("kind", kind)?;
        }
    }
    Ok(())
}

/// The one player was always actor 0, and held the keys.
fn list_the_player(world: &mut Value) -> Result<()> {
    let mut player = world.cut("player")?;
    world.put("keys", player.cut("keys")?)?;
    player.put("actor", 0)?;
    world.put("players", json!([player]))?;
    world.field("options")?.put("players", 1)?;
    for (index, actor) in world.field("actors")?.items()?.iter_mut().enumerate() {
        actor.put("player", if index == 0 { json!(0) } else { Value::Null })?;
    }
    Ok(())
}
