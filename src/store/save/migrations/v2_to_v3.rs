//! Format 3 has a record of calls and pack attacks, and minds that hunt as a pack.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let world = body.field("world")?;
    begin_the_record(world)?;
    for actor in world.field("actors")?.items()? {
        teach_to_stalk(actor.field("mind")?)?;
    }
    for missile in world.field("missiles")?.items()? {
        give_an_origin(missile)?;
    }
    for bot in body.field("notes")?.field("bots")?.items()? {
        if let Some(errand) = bot.pointer_mut("/errands/current/0") {
            errand.put("barrel", Value::Null)?;
        }
    }
    Ok(())
}

fn teach_to_stalk(mind: &mut Value) -> Result<()> {
    let thought = mind.field("thought")?.clone();
    let beliefs = mind.field("beliefs")?;
    beliefs.put("pack", json!({ "members": [], "counted": null, "went_in_together": false }))?;
    for unknown in ["target_faces", "last_saw", "last_felt"] {
        beliefs.put(unknown, Value::Null)?;
    }
    let threat = beliefs.pointer("/contact/spot").cloned();
    let task = mind.field("task")?;
    if let Some(pursuit) = task.get_mut("pursue") {
        pursuit.put("barred", Value::Null)?;
    }
    let Some(hiding) = task.get_mut("lurk") else { return Ok(()) };
    let reached = hiding.cut("reached_cover")?;
    let station = match hiding.cut("cover")? {
        Value::Null => Value::Null,
        spot => {
            let threat = threat.as_ref().unwrap_or(&spot);
            json!({ "spot": spot, "threat": threat, "side": 0.0, "company": 0, "chosen": thought, "reached": reached })
        }
    };
    hiding.put("station", station)?;
    hiding.put("settled", reached)?;
    hiding.put("has_shadowed", false)?;
    hiding.put("is_at_a_loss", false)
}

/// Where it was launched was not kept, and the place that it has just left lies the same way.
fn give_an_origin(missile: &mut Value) -> Result<()> {
    let on_the_map: Vec<Value> = missile.field("previous")?.items()?.iter().take(2).cloned().collect();
    missile.put("origin", on_the_map)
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
