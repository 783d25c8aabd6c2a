//! Which sound each event makes, and how far it carries.

use glam::Vec2;

use crate::content::{Call, Name};
use crate::world::{ActorId, Cue, Event, Mechanism, Noise, Viewer};

/// Answers carry further than the scream, so that the player learns who is coming.
pub const LONGEST_RANGE: f32 = 36.0;

pub struct SoundRequest {
    pub name: String,
    /// Without one, the player makes it.
    pub source: Option<Vec2>,
    /// In cells of open floor.
    pub range: f32,
    pub volume: f32,
    pub caption: Option<&'static str>,
    /// Whose voice it is. A new cry cuts off their last.
    pub throat: Option<ActorId>,
}

impl SoundRequest {
    fn own(name: &str, volume: f32) -> Self {
        Self { name: name.to_owned(), source: None, range: 0.0, volume, caption: None, throat: None }
    }

    fn at(name: &str, source: Vec2, range: f32, volume: f32) -> Self {
        Self { source: Some(source), range, ..Self::own(name, volume) }
    }

    fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }
}

pub fn sound_of(viewer: Viewer, event: &Event) -> Option<SoundRequest> {
    let world = viewer.world;
    let rules = &world.stage.rules;
    // A player's own sounds are heard in the head, and a teammate's from where they are.
    let made_by = |actor: ActorId, name: &str, range: f32, volume: f32| {
        if actor == viewer.actor {
            SoundRequest::own(name, volume)
        } else {
            SoundRequest::at(name, world[actor].spot(), range, volume)
        }
    };
    let cry = |actor: ActorId, cry: &str, range: f32, volume: f32| {
        let voice = world.species(actor).voice(rules.species.name(world[actor].species));
        SoundRequest {
            throat: Some(actor),
            ..made_by(actor, &format!("voices/{voice}/{cry}"), range, volume)
        }
    };
    Some(match *event {
        Event::Cue { actor, cue } => {
            let (caption, range, volume) = match cue {
                Cue::Spot => ("snarl", 18.0, 0.8),
                Cue::Inhale => ("drawing breath", 16.0, 0.8),
                Cue::Answer => ("answer", LONGEST_RANGE, 0.9),
                Cue::Lurk => ("low hiss", 10.0, 0.5),
                Cue::Wait => ("clicking", 12.0, 0.5),
                Cue::Rally => ("war cry", Noise::SCREAM_CARRIES, 0.8),
                Cue::GiveUp => ("grumble", 14.0, 0.6),
                Cue::Fidget | Cue::Display => ("stirring", 10.0, 0.4),
            };
            let sound = cry(actor, cue.into(), range, volume);
            // A caption would give away one that is silent, and say nothing of use about a friend.
            match world.species(actor).gait.silent {
                true => SoundRequest { range: range / 4.0, volume: volume / 2.0, ..sound },
                false if world.is_hostile(actor) => sound.captioned(caption),
                false => sound,
            }
        }
        Event::Call { renewal: true, .. } => return None,
        Event::Call { actor, kind: Call::Report, .. } => {
            cry(actor, "report", LONGEST_RANGE, 1.0).captioned("hive call")
        }
        Event::Call { actor, .. } => cry(actor, "call", Noise::SCREAM_CARRIES, 1.0).captioned("scream"),
        Event::Attack { actor, .. } => cry(actor, "attack", 16.0, 0.7),
        Event::Hurt { actor, .. } => cry(actor, "pain", 16.0, 0.65),
        Event::Died { actor, .. } => cry(actor, "die", 20.0, 0.8),
        Event::Step { actor } => {
            let is_wet = world.stage.level.terrain[world[actor].cell()].water;
            match (world[actor].is_player(), is_wet) {
                (true, true) => made_by(actor, "wade", 9.0, 0.3),
                (true, false) => made_by(actor, "step", 9.0, 0.22),
                _ => SoundRequest::at(if is_wet { "wade" } else { "skitter" }, world[actor].spot(), 9.0, 0.4),
            }
        }
        Event::Fired { actor, weapon } => {
            made_by(actor, rules.weapons[weapon].sound.as_ref()?.as_str(), Noise::SCREAM_CARRIES, 0.8)
        }
        Event::OutOfAmmo { .. } => SoundRequest::own("empty", 0.5),
        Event::WeaponRaised { .. } => SoundRequest::own("raise", 0.4),
        Event::Landed { actor } => made_by(actor, "land", 9.0, 0.5),
        Event::Refused { .. } => SoundRequest::own("refused", 0.5),
        Event::Secret { .. } => SoundRequest::own("secret", 0.6),
        Event::Message { .. } => SoundRequest::own("message", 0.35),
        Event::Pickup { thing, .. } => {
            SoundRequest::own(rules.things[thing].sound.as_ref().map_or("pickup", Name::as_str), 0.55)
        }
        Event::Mechanism { cell, kind } => {
            let sound = SoundRequest::at(kind.into(), cell.middle(), Noise::SCREAM_CARRIES, 0.7);
            let is_far = viewer.body.distance_to(cell.middle()) > 2.2;
            if kind == Mechanism::DoorOpen && is_far { sound.captioned("door") } else { sound }
        }
        Event::Impact { at, ref effect } => {
            SoundRequest::at(&format!("effects/{effect}"), at.truncate(), 30.0, 1.0)
        }
        Event::Bounce { at } => SoundRequest::at("bounce", at.truncate(), 16.0, 0.5),
        Event::Lure { at, ref sound } => {
            SoundRequest::at(sound.as_str(), at.truncate(), Noise::SCREAM_CARRIES, 0.7)
        }
        Event::Struck { actor, attack, .. } => SoundRequest::at(
            world.species(actor).attacks[attack].sound.as_ref()?.as_str(),
            world[actor].spot(),
            Noise::SCREAM_CARRIES,
            0.7,
        ),
        Event::Said { actor, .. } => cry(actor, "spot", 8.0, 0.5),
        Event::Stole { actor, .. } => cry(actor, "spot", Noise::SCREAM_CARRIES, 0.8).captioned("cackle"),
        Event::Escaped { .. } | Event::Spawned { .. } => return None,
        Event::Sighted { .. } | Event::Mode { .. } | Event::CallCutShort { .. } => return None,
    })
}
