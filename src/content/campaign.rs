//! The list of a pack's levels and arenas.

use schemars::JsonSchema;
use serde::Deserialize;

use super::basics::{options, unknown};
use super::files::{CAMPAIGN_FILE, Code, Faults, Pack, Source, Verifier, within_bulk_limit};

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
    /// The picture over the `ending`.
    #[serde(default = "usual_scene")]
    ending_scene: EndingScene,
    /// Rolled after the ending. The first line of each paragraph is its heading.
    credits: Option<String>,
}

options!(
    /// What is shown as a campaign ends.
    EndingScene { Ark, Lifeboat }
);

fn usual_scene() -> EndingScene {
    EndingScene::Ark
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
    pub ending_scene: EndingScene,
    pub credits: Option<String>,
    /// Never empty.
    sources: Vec<Source>,
    first_arena: usize,
}

impl Campaign {
    pub const FILE: &str = CAMPAIGN_FILE;

    pub fn load(pack: &Pack) -> Result<Self, Faults> {
        let source = pack.source(Self::FILE)?;
        let mut faults = Faults::default();
        let Some(file) = source.parse_around::<CampaignFile>(&mut faults) else { return Err(faults) };
        let mut verifier = Verifier::new(pack, &source, &mut faults);
        if file.levels.is_empty() && file.arenas.is_empty() {
            let message = "list a level file, as in `levels = [\"first.toml\"]`";
            verifier.fault(Code::BadValue, &["levels"], message);
        }
        let mut sources = open_listed("levels", &file.levels, &mut verifier);
        let first_arena = sources.len();
        sources.extend(open_listed("arenas", &file.arenas, &mut verifier));
        faults.or(Some(Self {
            name: file.name,
            ending: file.ending,
            ending_scene: file.ending_scene,
            credits: file.credits,
            sources,
            first_arena,
        }))
    }

    /// One level on its own.
    pub fn of(level: Source) -> Self {
        let first_arena = if level.has_key("summoner") { 0 } else { 1 };
        Self {
            name: "Broodcall".to_owned(),
            ending: None,
            ending_scene: usual_scene(),
            credits: None,
            sources: vec![level],
            first_arena,
        }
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

    /// Whether any of its levels is the file that messages call `label`.
    pub fn lists(&self, label: &str) -> bool {
        self.sources.iter().any(|source| source.file == label)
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

/// The level files that the campaign lists under `key`.
fn open_listed(key: &str, files: &[String], verifier: &mut Verifier) -> Vec<Source> {
    const MOST: usize = 256;
    if files.len() > MOST {
        verifier.fault(Code::OverLimit, &[key], format!("this is over the limit of {MOST} {key}"));
        return Vec::new();
    }
    let pack = verifier.pack;
    let mut sources: Vec<Source> = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let path = format!("levels/{}", file.trim().to_lowercase().replace('\\', "/"));
        if !pack.has(&path) {
            verifier.fault(Code::UnknownName, &[key, &index.to_string()], unknown_level_file(pack, file));
            continue;
        }
        if let Some(source) = verifier.faults.gather(pack.source(&path)) {
            sources.push(source);
        }
        let lengths = sources.iter().map(|source| source.text.len());
        if let Err(finding) = within_bulk_limit(lengths, &pack.label(&path)) {
            verifier.faults.add(|| finding);
            break;
        }
    }
    sources
}

fn unknown_level_file(pack: &Pack, file: &str) -> String {
    let files = pack.names_under("levels", &["toml"]).into_iter().map(|name| format!("{name}.toml"));
    let known: Vec<String> = files.filter(|file| !file.starts_with("rules/")).collect();
    unknown("level file", file, known.iter().map(String::as_str))
}
