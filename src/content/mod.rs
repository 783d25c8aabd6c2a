//! Files to checked values: levels, rules and packs, and the findings that say what is wrong.
//!
//! Read `basics`, `files`, `rules` and `level` in that order: each builds on those before it.

mod basics;
mod campaign;
mod files;
mod game;
mod level;
mod profile;
mod rules;
mod schema;
mod script;
mod snapshot;

pub(crate) use basics::options;
pub use basics::{
    Bearing, Cell, Name, Place, Plane, Ticks, is_obeyed, likeliest, measure, printable, unknown,
};
pub use campaign::{Campaign, EndingScene, LevelIndex};
pub use files::{
    Code, FORMAT, Faults, Finding, GAME_FILE, Kind, MEGABYTE, MOST_FILES_IN_A_ZIP, Media, Mentions, Pack,
    RuleKind, Severity, Source, Stream, VOICES_FOLDER, ZIP_LIMIT_MB, in_brief, is_a_zip, is_litter,
};
#[cfg(target_family = "wasm")]
pub use files::{TEXT_LIMIT_BYTES, add_built_in, add_dropped_zip};
pub use game::Game;
pub use level::{
    Area, Deed, EventId, LONGEST_SIDE, Level, LevelEvent, MOST_CREATURES, Placed, Relight, START, Sender,
    Slant, Terrain, Wave,
};
pub use profile::Profile;
pub use rules::{
    Approach, Assault, Attack, AttackKind, Band, Blast, BossPhase, CRAWLING_HEIGHT, Call, Dials, DoorKind,
    Feature, Gift, Goal, Id, Key, Knack, Lamp, Manner, Material, MissileKind, Pastime, Prowl, Pursue, Roam,
    Rules, Screen, Search, Species, Strike, Style, Summoner, Tactics, ThingKind, Wakes, Weapon, WeaponKind,
    WeaponSlot,
};
pub use schema::{schema_of, schemas};
pub use script::{Order, Script};
pub use snapshot::PackSnapshot;
