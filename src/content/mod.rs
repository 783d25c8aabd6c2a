//! Files to checked values: levels, rules and packs, and the findings that say what is wrong.

mod catalog;
mod difficulty;
mod finding;
mod glyphs;
mod legend;
mod level;
mod level_file;
mod name;
mod pack;
mod plane;
mod rules;
mod script;
mod source;
mod species;
mod style;
mod terrain;
mod thing;
mod units;
mod weapon;

pub use catalog::Id;
pub use difficulty::{Call, Profile, Prowl, Pursue, Search, Tactics};
pub use finding::{Code, Faults, Finding, Severity};
pub use level::{Level, Placed};
pub use name::{Name, printable, unknown};
pub use pack::{Media, Pack};
pub use plane::{Cell, Plane};
pub use rules::{Campaign, Rules};
pub use script::{Order, Script};
pub use source::Source;
pub use species::{Attack, AttackKind, Roam, Species};
pub use style::Style;
pub use terrain::{DoorKind, Feature, Key, Lamp, Terrain};
pub use thing::{Blast, Gift, ThingKind};
pub use units::{Bearing, Ticks, measure};
pub use weapon::{MissileKind, Strike, Weapon};
