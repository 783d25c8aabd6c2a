//! The list of a pack's levels and arenas.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::Verifier;
use super::finding::{Code, Faults};
use super::name::unknown;
use super::pack::Pack;
use super::source::Source;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampaignFile {
    name: String,
    /// Level files beside this one, in the order of play.
    #[serde(default)]
    levels: Vec<String>,
    /// Level files with a `[summoner]`, for the arena menu.
    #[serde(default)]
    arenas: Vec<String>,
    /// Shown after the last level.
    ending: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Campaign {
    pub name: String,
    pub levels: Vec<Source>,
    pub arenas: Vec<Source>,
    pub ending: Option<String>,
}

impl Campaign {
    pub const FILE: &str = "levels/campaign.toml";

    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let source = pack.source(Self::FILE)?;
        let mut faults = Faults::default();
        let Some(file) = source.parse_around::<CampaignFile>(&mut faults) else { return Err(faults) };
        let mut verifier = Verifier { pack, keys: source.keys(), faults: &mut faults };
        if file.levels.is_empty() && file.arenas.is_empty() {
            verifier.fault(
                Code::BadValue,
                &["levels"],
                "list a level file, as in `levels = [\"first.toml\"]`",
            );
        }
        let [levels, arenas] = [("levels", file.levels), ("arenas", file.arenas)]
            .map(|(key, files)| open(key, &files, &mut verifier));
        faults.or(Some(Self { name: file.name, levels, arenas, ending: file.ending }))
    }

    /// The levels, and then the arenas.
    pub fn all(&self) -> impl Iterator<Item = &Source> {
        self.levels.iter().chain(&self.arenas)
    }
}

fn open(key: &str, files: &[String], verifier: &mut Verifier) -> Vec<Source> {
    const MOST: usize = 256;
    if files.len() > MOST {
        verifier.fault(Code::OverLimit, &[key], format!("this is over the limit of {MOST} {key}"));
        return Vec::new();
    }
    let pack = verifier.pack;
    let mut sources = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let path = format!("levels/{}", file.trim().to_lowercase().replace('\\', "/"));
        if pack.has(&path) {
            sources.extend(verifier.faults.gather(pack.source(&path)));
            continue;
        }
        let names = pack.names("levels", "toml").into_iter().map(|name| format!("{name}.toml"));
        let known: Vec<String> = names.filter(|name| !name.starts_with("rules/")).collect();
        let message = unknown("level file", file, known.iter().map(String::as_str));
        verifier.fault(Code::UnknownName, &[key, &index.to_string()], message);
    }
    sources
}
