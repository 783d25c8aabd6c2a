//! What the player is told of each event.

use super::message::{Kind, Message};
use super::names::in_a_sentence;
use super::{party, seals};
use crate::world::{ActorId, Event, Roster, Viewer};

pub fn message_for(viewer: Viewer, roster: &Roster, event: &Event) -> Option<Message> {
    let world = viewer.world;
    if let Some((kind, text)) = party::wording(viewer, roster, event) {
        return Some(Message::new(kind, text, world.now));
    }
    let name_of = |actor: ActorId| in_a_sentence(&world.species(actor).name);
    let (kind, text) = match *event {
        Event::Pickup { thing, .. } => {
            let thing = &world.stage.rules.things[thing];
            let matters =
                thing.gives.as_ref().is_some_and(|gift| gift.key.is_some() || gift.weapon.is_some());
            (if matters { Kind::News } else { Kind::Passing }, thing.name.clone())
        }
        Event::Refused { lock: Some(key), .. } => (Kind::Warning, format!("Locked. You need the {key} key.")),
        Event::Refused { lock: None, cell, .. } => (Kind::Warning, seals::explain(world, cell)),
        Event::Objective { ref text } => (Kind::Objective, format!("Objective: {text}")),
        Event::Died { actor, by: Some(killer) } if actor == viewer.actor && killer != actor => {
            (Kind::Death, format!("Killed by the {}. {}", name_of(killer), world.species(killer).about))
        }
        Event::Secret { .. } => (Kind::News, "You found a secret.".to_owned()),
        Event::CallCutShort { actor } if viewer.sees(actor) => (Kind::Passing, "Call cut short.".to_owned()),
        Event::Message { ref text, .. } => (Kind::Story, text.clone()),
        Event::Said { actor, ref line, .. } => {
            (Kind::Speech, format!("{}: {line}", world.species(actor).name))
        }
        Event::Stole { actor, from } if from == viewer.actor => {
            (Kind::Warning, format!("The {} has half of your ammunition.", name_of(actor)))
        }
        Event::Escaped { actor } => (Kind::News, format!("The {} got away.", name_of(actor))),
        Event::Struck { actor, target, attack, landed: Some(landed) } if target == viewer.actor => {
            let verb = world.species(actor).attacks[attack].verb.as_deref()?;
            (Kind::Passing, format!("The {} {} you.", name_of(actor), if landed { verb } else { "misses" }))
        }
        _ => return None,
    };
    Some(Message::new(kind, text, world.now))
}
