//! The keys of one of a level's `[[events]]`.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::basics::{Name, Place, Ticks, measure};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventFile {
    /// The signal, or a list that must all have been sent.
    #[serde(default)]
    pub on: Option<Signals>,
    #[serde(default, deserialize_with = "measure::seconds")]
    pub after: Ticks,
    /// Words to show with the time that is left.
    pub countdown: Option<String>,
    #[serde(rename = "do")]
    pub deeds: Option<Vec<DeedFile>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected the name of a signal, or a list of them")]
pub enum Signals {
    One(Name),
    All(Vec<Name>),
}

impl EventFile {
    pub fn signals(&self) -> &[Name] {
        match &self.on {
            Some(Signals::One(name)) => std::slice::from_ref(name),
            Some(Signals::All(names)) => names,
            None => &[],
        }
    }

    pub fn deeds(&self) -> &[DeedFile] {
        self.deeds.as_deref().unwrap_or_default()
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DeedFile {
    /// A tag.
    pub open: Option<Name>,
    /// A tag.
    pub close: Option<Name>,
    /// From 0 to 1, "red" or "restore".
    pub light: Option<Brightness>,
    /// An area, whose glass and barrels break.
    #[serde(rename = "break")]
    pub shatter: Option<Place>,
    /// A species.
    #[schemars(extend("names" = "species"))]
    pub spawn: Option<Name>,
    #[serde(deserialize_with = "measure::count")]
    pub count: Option<u32>,
    /// The signal to send once all that were spawned are dead.
    pub when_dead: Option<Name>,
    /// `true`, or an area.
    pub wake: Option<Sleepers>,
    pub area: Option<Place>,
    /// Where those that are spawned or woken go to look.
    pub toward: Option<Place>,
    #[schemars(extend("names" = "sounds"))]
    pub sound: Option<Name>,
    /// How many seconds the view shakes for.
    #[serde(deserialize_with = "measure::some_seconds")]
    pub shake: Option<Ticks>,
    /// A tune, or "none".
    #[schemars(extend("names" = "music"))]
    pub music: Option<Name>,
    pub message: Option<String>,
    pub objective: Option<String>,
    pub signal: Option<Name>,
    pub win: Option<bool>,
    pub lose: Option<bool>,
    /// Only so as to say where it belongs.
    #[schemars(skip)]
    pub after: Option<serde::de::IgnoredAny>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number from 0 to 1, \"red\" or \"restore\"")]
pub enum Brightness {
    Level(f32),
    Word(Name),
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected true, or the name of an area")]
pub enum Sleepers {
    Any(bool),
    In(Place),
}
