//! Format 2 has a list of players, and keeps a mind's beliefs apart from its task.

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let notes = body.field("notes")?;
    let bot = notes.cut("bot")?;
    notes.put("bots", json!([bot]))?;

    let world = body.field("world")?;
    list_the_player(world)?;
    for actor in world.field("actors")?.items()? {
        let mind = actor.cut("mind")?;
        actor.put("mind", split_mind(&mind)?)?;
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

fn split_mind(old: &Value) -> Result<Value> {
    let prowling = &old["prowling"];
    let mut routine = pick(old, &["home", "roam", "post", "patrol", "patrol_leg"]);
    routine.put("on_graph", pick(prowling, &["came_from", "heading"]))?;
    routine.put("restless_until", prowling["restless_until"].clone())?;
    let beliefs = [
        "alerted",
        "seen",
        "contact",
        "grudge",
        "quarry",
        "had_report",
        "driven_off",
        "cornered_until",
        "safe_cells",
    ];
    let mut mind = pick(old, &["dice", "thought", "reason", "call_due", "trip"]);
    mind.put("beliefs", pick(old, &beliefs))?;
    mind.put("routine", routine)?;
    mind.put("task", task(old)?)?;
    mind.put("committed", old["resolve"]["Committed"]["since"].clone())?;
    Ok(mind)
}

/// Format 1 shared `hideout`, `arrived`, `whim` and `rests_until` among the modes, each with its own meaning.
fn task(old: &Value) -> Result<Value> {
    let walk = if old["whim"].is_null() {
        Value::Null
    } else {
        json!({ "target": old["whim"], "pace": old["pace"] })
    };
    let wandering = json!({
        "walk": walk,
        "altitude": old["altitude"],
        "pastime": old["pastime"],
        "rests_until": old["rests_until"],
    });
    let footwork = json!({
        "watched_since": old["watched_since"],
        "step": old["whim"],
        "next_step": old["rests_until"],
        "orbit": old["orbit"],
    });
    let way_out = if old["hideout"].is_null() { &Value::Null } else { &old["trip"]["goal"] };
    Ok(match old["mode"].as_str() {
        Some("sleep" | "follow") => old["mode"].clone(),
        Some("roam") => json!({ "roam": wandering }),
        Some("search") => json!({ "search": {
            "wandering": wandering,
            "waiting": old["prowling"]["waiting"],
            "parting": old["prowling"]["parting"],
        } }),
        Some("pursue") => json!({ "pursue": {
            "footwork": footwork,
            "vantage": old["hideout"],
            "looking_since": old["arrived"],
        } }),
        Some("lurk") => json!({ "lurk": {
            "since": old["resolve"]["Hiding"]["since"],
            "cover": old["hideout"],
            "reached_cover": old["arrived"],
        } }),
        Some("fight") => json!({ "fight": footwork }),
        Some("flee") => json!({ "flee": { "way_out": way_out, "is_trapped": false } }),
        _ => bail!("a creature has no mode"),
    })
}

/// An object with only these fields of `from`.
fn pick(from: &Value, keys: &[&str]) -> Value {
    keys.iter().map(|&key| (key, from[key].clone())).collect()
}
