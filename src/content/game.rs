//! A pack with its rules loaded, and the levels to play from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::campaign::{Campaign, LevelIndex};
use super::finding::{Code, Faults, Finding};
use super::level::Level;
use super::name::{Name, unknown};
use super::pack::Pack;
use super::rules::Rules;
use super::source::Source;

pub struct Game {
    /// What opens it again, from any working folder.
    pub target: Option<PathBuf>,
    pub pack: Pack,
    pub rules: Arc<Rules>,
    pub campaign: Campaign,
}

impl Game {
    /// A pack's folder, a level's file or a built-in level's name. With none, the built-in campaign.
    pub fn open(target: Option<&Path>) -> Result<Self, Faults> {
        let (pack, level) = match target {
            None => (Pack::built_in(), None),
            Some(folder) if folder.is_dir() => (Pack::open(folder)?, None),
            Some(file) if file.ends_with(Campaign::FILE) && file.is_file() => (Pack::holding(file), None),
            Some(file) if file.exists() || file.extension().is_some() => {
                (Pack::holding(file), Some(Source::open(file)?))
            }
            Some(name) => {
                let pack = Pack::built_in();
                let level = built_in_level(&pack, &name.to_string_lossy())?;
                (pack, Some(level))
            }
        };
        let mut faults = Faults::default();
        let rules = faults.gather(Rules::load(&pack));
        let campaign =
            faults.gather(level.map_or_else(|| Campaign::load(&pack), |level| Ok(Campaign::of(level))));
        let (rules, campaign) = faults.or(rules.zip(campaign))?;
        let anchored =
            |path: &Path| std::path::absolute(path).ok().filter(|path| path.exists()).unwrap_or(path.into());
        Ok(Self { target: target.map(anchored), pack, rules: Arc::new(rules), campaign })
    }

    pub fn level(&self, index: LevelIndex) -> Result<Level, Faults> {
        Level::load(self.campaign[index].clone(), &self.pack, &self.rules)
    }
}

fn built_in_level(pack: &Pack, name: &str) -> Result<Source, Faults> {
    let names = pack.names("levels", "toml");
    let levels = names.iter().map(Name::as_str).filter(|name| !name.contains('/') && *name != "campaign");
    match levels.clone().find(|level| level.eq_ignore_ascii_case(name)) {
        Some(level) => pack.source(&format!("levels/{level}.toml")),
        None => {
            let message = format!("no such file, and {}", unknown("level", name, levels));
            Err(Finding::about(name, Code::Unreadable, message).into())
        }
    }
}
