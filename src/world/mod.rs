//! The state of a game in progress. The rules that change it are in `sim` and `ai`.

mod actor;
mod command;
mod crowd;
mod dice;
mod event;
mod ids;
mod intent;
mod kit;
mod light;
mod mind;
mod mover;
mod objects;
mod options;
mod party;
mod player;
mod plot;
mod record;
mod resolved_species;
mod restore;
mod roster;
mod setup;
mod sites;
mod stage;
mod state;
mod validate;
mod viewer;
mod ways;

pub use actor::{Act, ActKind, Actor, Blow, EYE_LEVEL, STEP_LENGTH, steps_in};
pub use command::{Command, Throttle, Tilt, Turn, WeaponChoice};
pub use crowd::{Member, Neighbours};
pub use dice::Dice;
pub use event::{Event, Mechanism};
pub use ids::{ActorId, PlayerId};
pub use intent::{Action, Cue, Intent};
pub use kit::Kit;
pub use light::{Torch, Visibility};
pub use mind::{
    Barred, Beliefs, Contact, Evidence, Flight, Footwork, GraphPlace, Mind, Mode, Orbit, Pack, Parting,
    Pursuit, Reason, Routine, Searching, ShortWalk, Stalking, Station, Task, Trip, Wandering,
};
pub use mover::Phase;
pub use objects::{Missile, Noise, NoiseKind, Puff, Thing};
pub use options::{Options, PlayerCount};
pub use player::{MOST_ARMOUR, Marker, Player, Revival, STEEPEST_LOOK};
pub use plot::{Instigator, WaveUnderWay};
pub use record::{PackBlow, PackCounts, RunUp};
pub use resolved_species::ResolvedSpecies;
pub use restore::SavedWorld;
pub use roster::{Nickname, Roster, SuitColour};
pub use stage::Stage;
pub use state::{Outcome, World};
pub use viewer::{HALF_CONE, Viewer};
#[cfg(test)]
pub use {mover::Mover, objects::Loot};
