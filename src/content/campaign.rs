//! The list of a pack's levels and arenas.

use schemars::JsonSchema;
use serde::Deserialize;

use super::catalog::Verifier;
use super::finding::{Code, Faults};
use super::name::unknown;
use super::pack::Pack;
use super::source::{Source, within_bulk_limit};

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

/// A place among a campaign's levels, and then its arenas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelIndex(usize);

impl LevelIndex {
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug)]
pub struct Campaign {
    pub name: String,
    pub ending: Option<String>,
    /// Never empty.
    sources: Vec<Source>,
    first_arena: usize,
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
        let (first_arena, sources) = (levels.len(), [levels, arenas].concat());
        faults.or(Some(Self { name: file.name, ending: file.ending, sources, first_arena }))
    }

    /// One level on its own.
    pub fn of(level: Source) -> Self {
        let first_arena = usize::from(!level.has_key("summoner"));
        Self { name: "Broodcall".to_owned(), ending: None, sources: vec![level], first_arena }
    }

    pub fn levels(&self) -> impl Iterator<Item = LevelIndex> + use<> {
        (0..self.first_arena).map(LevelIndex)
    }

    pub fn arenas(&self) -> impl Iterator<Item = LevelIndex> + use<> {
        (self.first_arena..self.sources.len()).map(LevelIndex)
    }

    pub fn all(&self) -> impl Iterator<Item = LevelIndex> + use<> {
        (0..self.sources.len()).map(LevelIndex)
    }

    pub fn after(&self, level: LevelIndex) -> Option<LevelIndex> {
        self.levels().nth(level.0 + 1)
    }

    /// Where a level is now, which may have been edited or moved in the order.
    pub fn find(&self, level: &Source) -> Option<LevelIndex> {
        self.all().find(|&index| self[index].stem() == level.stem())
    }

    pub fn title(&self, level: LevelIndex) -> String {
        self[level].text_of("name").unwrap_or_else(|| self[level].stem())
    }
}

impl std::ops::Index<LevelIndex> for Campaign {
    type Output = Source;

    fn index(&self, level: LevelIndex) -> &Source {
        &self.sources[level.0]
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
            if let Err(finding) =
                within_bulk_limit(sources.iter().map(|source: &Source| source.text.len()), &pack.label(&path))
            {
                verifier.faults.add(|| finding);
                break;
            }
            continue;
        }
        let names = pack.names("levels", "toml").into_iter().map(|name| format!("{name}.toml"));
        let known: Vec<String> = names.filter(|name| !name.starts_with("rules/")).collect();
        let message = unknown("level file", file, known.iter().map(String::as_str));
        verifier.fault(Code::UnknownName, &[key, &index.to_string()], message);
    }
    sources
}
