//! The keys of a level's file. Those under `[legend]` and `[summoner]` are in `rules`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::areas::{self, Areas, Outline};
use super::events::EventFile;
use crate::content::basics::{Cell, Name, Place, measure, unknown};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use crate::content::rules::{Legend, SummonerFile};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelFile {
    pub name: String,
    #[schemars(extend("names" = "styles"))]
    pub style: Option<Name>,
    #[schemars(extend("names" = "music"))]
    pub music: Option<Name>,
    /// The light far from any lamp, in place of every style's.
    #[serde(default, deserialize_with = "measure::fraction")]
    pub light: Option<f32>,
    /// About how many cells apart lamps are hung, in place of every style's.
    #[serde(default, deserialize_with = "measure::lamp_spacing")]
    pub lamp_spacing: Option<i32>,
    /// Shown before the level, when it is reached in a campaign.
    pub story: Option<String>,
    /// The codes of the warnings that `check` keeps quiet about.
    #[serde(default)]
    pub allow: Vec<Name>,
    #[schemars(with = "String")]
    pub map: Spanned<String>,
    /// Makes the level an arena.
    pub summoner: Option<SummonerFile>,
    /// The most that may be alive of each species that respawns. By default, as many as are placed.
    #[serde(default)]
    #[schemars(extend("names" = "species"))]
    pub caps: BTreeMap<Name, u16>,
    #[serde(default)]
    pub graph: GraphEdits<Place>,
    #[serde(default)]
    pub grids: Grids,
    #[serde(default)]
    pub legend: Legend,
    /// Rectangles, each by two opposite corners.
    #[serde(default)]
    #[serde(deserialize_with = "areas::each_named_once")]
    #[schemars(with = "BTreeMap<Name, Outline>")]
    pub areas: BTreeMap<Name, Outline>,
    #[serde(default)]
    pub events: Vec<EventFile>,
}

/// An author's changes to the control-point graph.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(bound = "At: JsonSchema")]
pub struct GraphEdits<At> {
    /// Pairs of places to join. Each becomes a control point.
    pub link: Vec<[At; 2]>,
    /// Pairs of control points to part.
    pub unlink: Vec<[At; 2]>,
    /// Control points to take out, with their links.
    pub remove: Vec<At>,
}

impl<At> Default for GraphEdits<At> {
    fn default() -> Self {
        Self { link: Vec::new(), unlink: Vec::new(), remove: Vec::new() }
    }
}

impl GraphEdits<Place> {
    pub fn resolve(&self, areas: &Areas) -> GraphEdits<Cell> {
        let cell = |place: &Place| areas.cell_or_outside(place);
        let pairs = |pairs: &[[Place; 2]]| pairs.iter().map(|pair| pair.each_ref().map(cell)).collect();
        GraphEdits {
            link: pairs(&self.link),
            unlink: pairs(&self.unlink),
            remove: self.remove.iter().map(cell).collect(),
        }
    }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grids {
    #[schemars(with = "Option<String>")]
    pub style: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    pub floor: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    pub ceiling: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    pub light: Option<Spanned<String>>,
    #[schemars(with = "Option<String>")]
    pub things: Option<Spanned<String>>,
}

impl LevelFile {
    pub fn verify(&self, verifier: &mut Verifier) {
        verifier.rule(RuleKind::Style, &["style"], &self.style);
        verifier.media(Media::Music, &["music"], &self.music);
        self.legend.verify(verifier);
        if let Some(summoner) = &self.summoner {
            summoner.verify(verifier);
        }
        for species in self.caps.keys() {
            verifier.rule(RuleKind::Species, &["caps", species.as_str()], species);
        }
        let warnings = Code::WARNINGS.map(<&str>::from);
        for (index, code) in self.allow.iter().enumerate() {
            if !warnings.contains(&code.as_str()) {
                let message = unknown("warning", code.as_str(), warnings);
                verifier.fault(Code::UnknownName, &["allow", &index.to_string()], message);
            }
        }
    }
}
