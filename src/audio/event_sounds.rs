//! Which sound each event makes, and how far it carries.

use super::request::{LONGEST_RANGE, SoundRequest};
use crate::content::{Call, Cell, Name};
use crate::world::{ActorId, Cue, Event, Mechanism, Noise, Viewer};

const SCREAM_RANGE: f32 = Noise::SCREAM_CARRIES;
const FOOTFALL_RANGE: f32 = 9.0;
const DUCT_RANGE: f32 = 14.0;
/// A nearer door is most likely one that the player opened.
const DOORS_CAPTIONED_BEYOND: f32 = 2.2;
/// A wind-up that can be seen needs no caption.
const IN_VIEW_WITHIN: f32 = 30_f32.to_radians();

pub fn sound_of(viewer: Viewer, event: &Event) -> Option<SoundRequest> {
    let world = viewer.world;
    let rules = &world.stage.rules;
    let sound = match *event {
        Event::Cue { actor, cue } => cue_cry(viewer, actor, cue),
        Event::Call { renewal: true, .. } => return None,
        Event::Call { actor, kind: Call::Report, .. } => {
            cry(viewer, actor, "report", LONGEST_RANGE, 1.0).captioned("hive call")
        }
        Event::Call { actor, .. } => cry(viewer, actor, "call", SCREAM_RANGE, 1.0).captioned("scream"),
        Event::Attack { actor, .. } if world.is_lunging(actor) => {
            cry(viewer, actor, "lunge", 16.0, 0.9).captioned("lunge")
        }
        Event::Attack { actor, target } if target == viewer.actor && is_out_of_view(viewer, actor) => {
            cry(viewer, actor, "attack", 16.0, 0.7).captioned("attack")
        }
        Event::Attack { actor, .. } => cry(viewer, actor, "attack", 16.0, 0.7),
        Event::Phase { actor, .. } => cry(viewer, actor, "spot", LONGEST_RANGE, 1.0).captioned("roar"),
        Event::Hurt { actor, .. } => cry(viewer, actor, "pain", 16.0, 0.65),
        Event::Died { actor, .. } => cry(viewer, actor, "die", 20.0, 0.8),
        Event::Said { actor, .. } => cry(viewer, actor, "spot", 8.0, 0.5),
        Event::Stole { actor, .. } => cry(viewer, actor, "spot", SCREAM_RANGE, 0.8).captioned("cackle"),

        Event::Step { actor } => footstep(viewer, actor),
        Event::Landed { actor } => made_by(viewer, actor, "land", FOOTFALL_RANGE, 0.5),
        Event::Fired { actor, weapon } => {
            let name = rules.weapons[weapon].sound.as_ref()?;
            made_by(viewer, actor, name.as_str(), SCREAM_RANGE, 0.8)
        }
        Event::Struck { actor, attack, .. } => {
            let name = world.species(actor).attacks[attack].sound.as_ref()?;
            SoundRequest::at(name.as_str(), world[actor].spot(), SCREAM_RANGE, 0.7)
        }

        Event::OutOfAmmo { .. } => SoundRequest::own("empty", 0.5),
        Event::WeaponRaised { .. } => SoundRequest::own("raise", 0.4),
        Event::Refused { .. } => SoundRequest::own("refused", 0.5),
        Event::Secret { .. } => SoundRequest::own("secret", 0.6),
        Event::Message { .. } | Event::Objective { .. } => SoundRequest::own("message", 0.35),
        Event::Pickup { thing, .. } => {
            let name = rules.things[thing].sound.as_ref().map_or("pickup", Name::as_str);
            SoundRequest::own(name, 0.55)
        }

        Event::Mechanism { cell, kind } => mechanism(viewer, cell, kind),
        Event::Impact { at, ref effect } => {
            SoundRequest::at(&format!("effects/{effect}"), at.truncate(), 30.0, 1.0)
        }
        Event::Sound { ref name, from: None } => SoundRequest::own(name.as_str(), 0.7),
        Event::Sound { ref name, from: Some(cell) } => {
            SoundRequest::at(name.as_str(), cell.middle(), LONGEST_RANGE, 1.0)
        }
        Event::Bounce { at } => SoundRequest::at("bounce", at.truncate(), 16.0, 0.5),
        Event::Lure { at, ref sound } => SoundRequest::at(sound.as_str(), at.truncate(), SCREAM_RANGE, 0.7),

        Event::Escaped { .. }
        | Event::Signal { .. }
        | Event::MusicChanged
        | Event::Spawned { .. }
        | Event::Sighted { .. }
        | Event::Mode { .. }
        | Event::CallCutShort { .. } => return None,
    };
    Some(sound)
}

fn is_out_of_view(viewer: Viewer, actor: ActorId) -> bool {
    viewer.body.turn_to(viewer.world[actor].spot()).abs() > IN_VIEW_WITHIN
}

/// A player's own sounds are heard in the head, and anyone else's from where they are.
fn made_by(viewer: Viewer, actor: ActorId, name: &str, range: f32, volume: f32) -> SoundRequest {
    if actor == viewer.actor {
        SoundRequest::own(name, volume)
    } else {
        SoundRequest::at(name, viewer.world[actor].spot(), range, volume)
    }
}

fn cry(viewer: Viewer, actor: ActorId, cry: &str, range: f32, volume: f32) -> SoundRequest {
    let world = viewer.world;
    let voice = world.species(actor).voice(world.stage.rules.species.name(world[actor].species));
    let sound = made_by(viewer, actor, &format!("voices/{voice}/{cry}"), range, volume);
    SoundRequest { cried_by: Some(actor), ..sound }
}

fn cue_cry(viewer: Viewer, actor: ActorId, cue: Cue) -> SoundRequest {
    let (caption, range, volume) = match cue {
        Cue::Spot => ("snarl", 18.0, 0.8),
        Cue::Inhale => ("drawing breath", 16.0, 0.8),
        Cue::Answer => ("answer", LONGEST_RANGE, 0.9),
        Cue::Lurk => ("low hiss", 10.0, 0.5),
        Cue::Flank => ("chittering", 16.0, 0.6),
        Cue::Hold => ("rattle", 12.0, 0.55),
        Cue::Shadow => ("sniffing", 10.0, 0.5),
        Cue::Rout => ("whimper", 16.0, 0.7),
        Cue::Thwarted => ("screech", 16.0, 0.6),
        Cue::Wait => ("clicking", 12.0, 0.5),
        Cue::Rally => ("war cry", SCREAM_RANGE, 0.8),
        Cue::GiveUp => ("grumble", 14.0, 0.6),
        Cue::Fidget | Cue::Display => ("stirring", 10.0, 0.4),
    };
    let sound = cry(viewer, actor, cue.into(), range, volume);
    // A caption would give away one that is silent, and say nothing of use about a friend.
    if viewer.world.species(actor).gait.silent {
        SoundRequest { range: range / 4.0, volume: volume / 2.0, ..sound }
    } else if viewer.world.is_hostile(actor) {
        sound.captioned(caption)
    } else {
        sound
    }
}

fn footstep(viewer: Viewer, actor: ActorId) -> SoundRequest {
    let body = &viewer.world[actor];
    let ground = &viewer.world.stage.level.terrain[viewer.world.cell_under(actor)];
    if ground.is_duct() {
        return SoundRequest::at("duct", body.spot(), DUCT_RANGE, 0.6).captioned("in the ducts");
    }
    let (name, volume) = match (body.is_player(), ground.water) {
        (true, true) => ("wade", 0.3),
        (true, false) => ("step", 0.22),
        (false, true) => ("wade", 0.4),
        (false, false) => ("skitter", 0.4),
    };
    made_by(viewer, actor, name, FOOTFALL_RANGE, volume)
}

fn mechanism(viewer: Viewer, cell: Cell, kind: Mechanism) -> SoundRequest {
    let sound = SoundRequest::at(kind.into(), cell.middle(), SCREAM_RANGE, 0.7);
    let is_far = viewer.body.distance_to(cell.middle()) > DOORS_CAPTIONED_BEYOND;
    if kind == Mechanism::DoorOpen && is_far { sound.captioned("door") } else { sound }
}
