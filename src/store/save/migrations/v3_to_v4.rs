//! Format 4 has glass, signals and events, bosses with phases, and a bot with more kinds of errand.

use anyhow::Result;
use serde_json::{Value, json};

use super::json::Edit;

pub fn migrate(body: &mut Value) -> Result<()> {
    let world = body.field("world")?;
    world.put("broken_glass", json!([]))?;
    // The signals of switches that were thrown, and of guards who died, are sent on the next tick.
    world.put("plot", json!({ "sent": {}, "timers": [], "fired": [], "waves": [], "tags": {} }))?;
    for actor in world.field("actors")?.items()? {
        actor.put("phases_begun", 0)?;
    }
    for bot in body.field("notes")?.field("bots")?.items()?.iter_mut().filter(|bot| !bot.is_null()) {
        teach_to_take_care(bot.field("errands")?)?;
    }
    Ok(())
}

fn teach_to_take_care(errands: &mut Value) -> Result<()> {
    let noticed = errands.cut("noticed")?;
    errands.put("supplies", noticed)?;
    errands.put("last_look", Value::Null)?;
    errands.put("is_carefree", false)?;
    errands.put("shunned", json!([]))?;
    errands.put("spared", json!([]))?;
    errands.put("is_hurrying", false)?;
    let Some(errand) = errands.pointer_mut("/current/0") else { return Ok(()) };
    let purpose = match (errand.cut("switch")?, errand.cut("barrel")?) {
        (Value::Null, Value::Null) => json!("arrive"),
        (Value::Null, barrel) => json!({ "break": barrel }),
        (switch, _) => json!({ "throw": switch }),
    };
    errand.put("purpose", purpose)
}
