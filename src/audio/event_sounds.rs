//! Which sound each event makes, and how far it carries.

use super::menace::is_a_menace;
use super::request::{LONGEST_RANGE, SoundRequest};
use crate::content::{Call, Cell, Name};
use crate::world::{ActorId, Cue, Event, Mechanism, Noise, Viewer};

const SCREAM_RANGE: f32 = Noise::SCREAM_CARRIES;
const FOOTFALL_RANGE: f32 = 11.0;
pub const BREATH_RANGE: f32 = 6.0;
const DUCT_RANGE: f32 = 14.0;
/// Anything nearer was most likely worked by the player.
const MACHINES_CAPTIONED_BEYOND: f32 = 2.2;

pub fn sound_of(viewer: Viewer, event: &Event) -> Option<SoundRequest> {
    let world = viewer.world;
    let rules = &world.stage.rules;
    let sound = match *event {
        Event::Cue { actor, cue } => cue_cry(viewer, actor, cue),
        Event::Call { renewal: true, .. } => return None,
        Event::Call { actor, kind: Call::Report, .. } => {
            cry(viewer, actor, "report", LONGEST_RANGE, 1.0).captioned("warbling scream")
        }
        Event::Call { actor, .. } => {
            cry(viewer, actor, "call", world.scream_range(actor), 1.0).captioned("scream")
        }
        Event::Attack { actor, .. } if world.is_lunging(actor) => {
            if_a_menace(viewer, cry(viewer, actor, "lunge", 16.0, 0.9), "rising shriek").urgent()
        }
        Event::Attack { actor, target } if target == viewer.actor => {
            cry(viewer, actor, "attack", 16.0, 0.7).captioned("sharp hiss").urgent()
        }
        Event::Attack { actor, .. } => cry(viewer, actor, "attack", 16.0, 0.7),
        Event::Phase { actor, .. } => {
            cry(viewer, actor, "spot", LONGEST_RANGE, 1.0).pitched(0.5).captioned("roar")
        }
        Event::Hurt { actor, .. } => if_a_menace(viewer, cry(viewer, actor, "pain", 16.0, 0.65), "yelp"),
        Event::Died { actor, .. } => if_a_menace(viewer, cry(viewer, actor, "die", 20.0, 0.8), "dying wail"),
        Event::Said { actor, .. } => cry(viewer, actor, "spot", 8.0, 0.5),
        Event::Stole { actor, .. } => {
            cry(viewer, actor, "spot", SCREAM_RANGE, 0.8).pitched(1.3).captioned("squeal")
        }

        Event::TakenDown { actor, .. } => made_by(viewer, actor, "takedown", 8.0, 0.8),
        Event::Burst { actor, .. } => made_by(viewer, actor, "effects/gibs", 20.0, 0.9),
        Event::Torch { actor, is_on: true } => made_by(viewer, actor, "torch_on", 4.0, 0.4),
        Event::Torch { actor, is_on: false } => made_by(viewer, actor, "torch_off", 4.0, 0.4),
        Event::Marked { .. } => SoundRequest::own("mark", 0.5),
        Event::RevivalBegun { by, .. } => made_by(viewer, by, "reviving", 12.0, 0.6),
        Event::Revived { actor, .. } => made_by(viewer, actor, "revived", 16.0, 0.7),
        Event::Gathered { .. } => SoundRequest::own("teleport", 0.6),
        Event::Left { .. } => SoundRequest::own("message", 0.35),
        Event::Step { actor } => footstep(viewer, actor),
        Event::Landed { actor } => made_by(viewer, actor, "land", FOOTFALL_RANGE, 0.5),
        Event::Fired { actor, weapon } => {
            let name = rules.weapons[weapon].sound.as_ref()?;
            made_by(viewer, actor, name.as_str(), SCREAM_RANGE, 0.8)
        }
        Event::Struck { actor, attack, .. } => {
            let name = world.species(actor).attacks[attack].sound.as_ref()?;
            made_by(viewer, actor, name.as_str(), SCREAM_RANGE, 0.7)
                .captioned(likeness(name).unwrap_or("bang"))
        }

        Event::OutOfAmmo { .. } => SoundRequest::own("empty", 0.5),
        Event::WeaponRaised { .. } => SoundRequest::own("raise", 0.4),
        Event::Refused { .. } => SoundRequest::own("refused", 0.5),
        Event::Secret { .. } => SoundRequest::own("secret", 0.6),
        Event::Message { .. } | Event::Objective { .. } => SoundRequest::own("message", 0.35),
        Event::Pickup { thing, .. } | Event::Shared { thing, .. } => {
            let name = rules.things[thing].sound.as_ref().map_or("pickup", Name::as_str);
            SoundRequest::own(name, 0.55)
        }

        Event::Mechanism { cell, kind } => mechanism(viewer, cell, kind),
        Event::Impact { at, ref effect, .. } => {
            let sound = SoundRequest::at(&format!("effects/{effect}"), at.truncate(), 30.0, 1.0);
            SoundRequest { caption: likeness(effect), ..sound }
        }
        Event::Sound { ref name, from: None } => {
            SoundRequest::own(name.as_str(), 0.7).captioned(likeness(name).unwrap_or("a noise"))
        }
        Event::Sound { ref name, from: Some(cell) } => {
            SoundRequest::at(name.as_str(), cell.middle(), LONGEST_RANGE, 1.0)
                .captioned(likeness(name).unwrap_or("a noise"))
        }
        Event::Bounce { at } => SoundRequest::at("bounce", at.truncate(), 16.0, 0.5),
        Event::Lure { at, ref sound } => SoundRequest::at(sound.as_str(), at.truncate(), SCREAM_RANGE, 0.7),

        Event::Escaped { .. }
        | Event::Signal { .. }
        | Event::LampBroken { .. }
        | Event::MusicChanged
        | Event::Spawned { .. }
        | Event::Sighted { .. }
        | Event::Mode { .. }
        | Event::CallCutShort { .. } => return None,
    };
    Some(sound)
}

/// Whether this is the cry of one that `events` leave with no time, or no throat, to make it.
pub fn is_stifled(sound: &SoundRequest, events: &[Event]) -> bool {
    let Some(crier) = sound.crier() else { return false };
    events.iter().any(|event| match *event {
        Event::TakenDown { actor, .. } | Event::Burst { actor, .. } => actor == crier,
        _ => false,
    })
}

/// No event asks for it: see `breathing`.
pub fn breath_of(viewer: Viewer, actor: ActorId) -> SoundRequest {
    let volume = if is_a_menace(viewer.world, actor) { 0.4 } else { 0.12 };
    stealthy(viewer, actor, cry(viewer, actor, "breath", BREATH_RANGE, volume), "breathing")
}

/// The caption of a sound that a level or a rule has named, if it is one of the game's own that matters.
fn likeness(name: &Name) -> Option<&'static str> {
    Some(match name.as_str() {
        "alarm" => "alarm",
        "power_down" | "breaker" => "machinery dying",
        "power_up" => "machinery starting",
        "chime" => "chime",
        "klaxon" => "klaxon",
        "bell" => "bell",
        "stampede" => "small feet",
        "flock" => "wings",
        "ice_crack" => "cracking",
        "heartbeat" => "heartbeat",
        "gulp" => "swallowing",
        "rumble" => "groaning metal",
        "launch" => "rocket",
        "explosion" => "blast",
        "shards" | "lamp" => "breaking glass",
        "weapons/bolt" => "zap",
        "weapons/rifle" | "weapons/pistol" | "weapons/shotgun" => "gunfire",
        _ => return None,
    })
}

/// A caption would say nothing of use about a friend.
fn if_a_menace(viewer: Viewer, sound: SoundRequest, caption: &'static str) -> SoundRequest {
    let matters = sound.maker.is_some_and(|maker| is_a_menace(viewer.world, maker));
    if matters { sound.captioned(caption) } else { sound }
}

/// For a sound that a silent creature all but keeps to itself.
fn stealthy(viewer: Viewer, actor: ActorId, sound: SoundRequest, caption: &'static str) -> SoundRequest {
    let sound = if_a_menace(viewer, sound, caption);
    if viewer.world.species(actor).gait.silent {
        SoundRequest { range: sound.range / 4.0, volume: sound.volume / 2.0, ..sound }
    } else {
        sound
    }
}

/// A player's own sounds are heard in the head, and anyone else's from where they are.
fn made_by(viewer: Viewer, actor: ActorId, name: &str, range: f32, volume: f32) -> SoundRequest {
    let source = (actor != viewer.actor).then(|| viewer.world[actor].spot());
    SoundRequest { source, range, maker: Some(actor), ..SoundRequest::own(name, volume) }
}

fn cry(viewer: Viewer, actor: ActorId, cry: &str, range: f32, volume: f32) -> SoundRequest {
    let world = viewer.world;
    let voice = world.species(actor).voice(world.stage.rules.species.name(world[actor].species));
    let sound = made_by(viewer, actor, &format!("voices/{voice}/{cry}"), range, volume);
    let other_name = world.species(actor).other_voice.as_ref().map(|other| format!("voices/{other}/{cry}"));
    SoundRequest { is_a_cry: true, other_name, ..sound }
}

fn cue_cry(viewer: Viewer, actor: ActorId, cue: Cue) -> SoundRequest {
    let (caption, range, volume) = match cue {
        Cue::Spot => ("snarl", 18.0, 0.8),
        Cue::Inhale => ("drawing breath", 16.0, 0.8),
        Cue::Answer => ("howl", LONGEST_RANGE, 0.9),
        Cue::Lurk => ("low hiss", 10.0, 0.5),
        Cue::Flank => ("chittering", 16.0, 0.6),
        Cue::Hold => ("rattle", 12.0, 0.55),
        Cue::Shadow => ("sniffing", 10.0, 0.5),
        Cue::Rout => ("whimper", 16.0, 0.7),
        Cue::Thwarted => ("screech", 16.0, 0.6),
        Cue::Wait => ("clicking", 12.0, 0.5),
        Cue::Rally => ("bellow", SCREAM_RANGE, 0.8),
        Cue::Mourn => ("keening", 14.0, 0.6),
        Cue::GiveUp => ("grumble", 14.0, 0.6),
        Cue::Fidget | Cue::Display => ("stirring", 10.0, 0.4),
    };
    let sound = stealthy(viewer, actor, cry(viewer, actor, cue.into(), range, volume), caption);
    if cue == Cue::Inhale { sound.urgent() } else { sound }
}

fn footstep(viewer: Viewer, actor: ActorId) -> SoundRequest {
    let world = viewer.world;
    let ground = &world.stage.level.terrain[world.cell_under(actor)];
    if world[actor].is_player() {
        // Creatures hear running and not walking, so the player must be in no doubt which this is.
        let volume = if world.is_running(actor) { 0.42 } else { 0.11 };
        return made_by(viewer, actor, if ground.water { "wade" } else { "step" }, FOOTFALL_RANGE, volume);
    }
    if ground.is_duct() {
        return made_by(viewer, actor, "duct", DUCT_RANGE, 0.6).captioned("scraping");
    }
    let (name, caption) = if ground.water { ("wade", "splashing") } else { ("skitter", "claws") };
    let volume = if is_a_menace(world, actor) { 0.5 } else { 0.25 };
    if_a_menace(viewer, made_by(viewer, actor, name, FOOTFALL_RANGE, volume), caption)
}

fn mechanism(viewer: Viewer, cell: Cell, kind: Mechanism) -> SoundRequest {
    let sound = SoundRequest::at(kind.into(), cell.middle(), SCREAM_RANGE, 0.7);
    let is_far = viewer.body.distance_to(cell.middle()) > MACHINES_CAPTIONED_BEYOND;
    match kind {
        Mechanism::DoorOpen if is_far => sound.captioned("door"),
        Mechanism::LiftStart if is_far => sound.captioned("motor"),
        Mechanism::Teleport if is_far => sound.captioned("electric whine"),
        _ => sound,
    }
}
