//! What the player is told of each event.

use super::seals;
use crate::world::{ActorId, Event, Viewer};

pub const OBJECTIVE: &str = "Objective: ";

pub fn message_for(viewer: Viewer, event: &Event) -> Option<String> {
    let world = viewer.world;
    let name_of = |actor: ActorId| &world.species(actor).name;
    let message = match *event {
        Event::Pickup { thing, .. } => world.stage.rules.things[thing].name.clone(),
        Event::Refused { lock: Some(key), .. } => format!("Locked. You need the {key} key."),
        Event::Refused { lock: None, cell, .. } => seals::explain(world, cell),
        Event::Objective { ref text } => format!("{OBJECTIVE}{text}"),
        Event::Died { actor, by: Some(killer) } if actor == viewer.actor && killer != actor => {
            format!("Killed by the {}. {}", name_of(killer), world.species(killer).about)
        }
        Event::Secret { .. } => "You found a secret.".to_owned(),
        Event::CallCutShort { actor } if viewer.sees(actor) => "Call cut short.".to_owned(),
        Event::Message { ref text, .. } => text.clone(),
        Event::Said { actor, ref line, .. } => format!("{}: {line}", name_of(actor)),
        Event::Stole { actor, from } if from == viewer.actor => {
            format!("The {} has half of your ammunition.", name_of(actor))
        }
        Event::Escaped { actor } => format!("The {} got away.", name_of(actor)),
        Event::Struck { actor, target, attack, landed: Some(landed) } if target == viewer.actor => {
            let verb = world.species(actor).attacks[attack].verb.as_deref()?;
            format!("The {} {} you.", name_of(actor), if landed { verb } else { "misses" })
        }
        _ => return None,
    };
    Some(message)
}
