//! What the player is told of the rest of the party.

use super::message::Kind;
use super::names::in_a_sentence;
use crate::world::{ActorId, Event, Roster, Viewer};

pub fn wording(viewer: Viewer, roster: &Roster, event: &Event) -> Option<(Kind, String)> {
    let world = viewer.world;
    let name_of = |actor: ActorId| world[actor].player.map(|player| roster.name(player));
    let me = viewer.actor;
    let has_help = viewer.teammates().any(|other| other.body.is_alive());
    Some(match *event {
        Event::Died { actor, by } if actor == me && has_help => {
            let creature = |by: ActorId| format!("the {}", in_a_sentence(&world.species(by).name));
            let killer = by.filter(|&by| by != me).map(|by| name_of(by).unwrap_or_else(|| creature(by)));
            let cause = killer.map(|killer| format!("Downed by {killer}. ")).unwrap_or_default();
            (Kind::Warning, format!("{cause}A teammate can revive you."))
        }
        Event::Died { actor, by: Some(by) } if actor == me && by != me => {
            (Kind::Death, format!("Killed by {}.", name_of(by)?))
        }
        Event::Died { actor, .. } if actor != me && world.outcome.is_none() => {
            (Kind::Warning, format!("{} is down.", name_of(actor)?))
        }
        Event::Revived { actor, by } if actor == me => {
            (Kind::Reply, format!("{} has revived you.", name_of(by)?))
        }
        Event::Revived { actor, .. } => (Kind::News, format!("{} is up again.", name_of(actor)?)),
        Event::Gathered { to, .. } => {
            (Kind::Warning, format!("The way closed behind {}, and you were pulled through.", name_of(to)?))
        }
        Event::Shared { by, thing, .. } => {
            let name = &world.stage.rules.things[thing].name;
            (Kind::News, format!("From {}, for everyone: {name}", name_of(by)?))
        }
        _ => return None,
    })
}
