//! A pack with its rules loaded, and the levels to play from it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::basics::{Name, unknown};
use super::campaign::{Campaign, LevelIndex};
use super::files::{Code, Faults, Finding, Pack, Source, is_a_zip};
use super::level::Level;
use super::rules::Rules;

#[derive(Clone)]
pub struct Game {
    /// What opens it again, from any working folder.
    pub target: Option<PathBuf>,
    pub pack: Pack,
    pub rules: Arc<Rules>,
    pub campaign: Campaign,
    /// Whether its one level was asked for on its own.
    pub is_a_lone_level: bool,
}

impl Game {
    /// A pack's folder or zip, a level's file or a built-in level's name. With none, the built-in campaign.
    pub fn open(target: Option<&Path>) -> Result<Self, Faults> {
        let (pack, lone_level) = match target {
            Some(target) => open_target(target)?,
            None => (Pack::built_in().clone(), None),
        };
        let mut faults = Faults::default();
        let rules = faults.gather(Rules::load(&pack));
        let is_a_lone_level = lone_level.is_some();
        let campaign = match lone_level {
            Some(level) => Some(Campaign::of(level)),
            None => faults.gather(Campaign::load(&pack)),
        };
        let (rules, campaign) = faults.or(rules.zip(campaign))?;
        Ok(Self {
            target: target.map(absolute_if_on_disk),
            pack,
            rules: Arc::new(rules),
            campaign,
            is_a_lone_level,
        })
    }

    /// One level that is in no file, under this game's rules. Its saves are filed under `target`.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn with_only(&self, level: Source, target: PathBuf) -> Self {
        Self {
            target: Some(target),
            pack: self.pack.clone(),
            rules: self.rules.clone(),
            campaign: Campaign::of(level),
            is_a_lone_level: true,
        }
    }

    pub fn level(&self, index: LevelIndex) -> Result<Level, Faults> {
        Level::load(self.campaign[index].clone(), &self.pack, &self.rules)
    }

    /// A fault in a later level is better met now than after playing up to it.
    pub fn try_every_level(&self) -> Result<(), Faults> {
        self.campaign.all().try_for_each(|level| self.level(level).map(drop))
    }
}

/// The pack that `target` stands for, and the level if it names just one.
fn open_target(target: &Path) -> Result<(Pack, Option<Source>), Faults> {
    if target.is_dir() || is_a_zip(target) {
        Ok((Pack::open(target)?, None))
    } else if let Some(zip) = zip_round(target) {
        open_inside(zip, target)
    } else if Path::new(&target.to_string_lossy().to_lowercase()).ends_with(Campaign::FILE)
        && target.is_file()
    {
        Ok((Pack::holding(target), None))
    } else if target.exists() || target.extension().is_some() {
        Ok((Pack::holding(target), Some(Source::open(target)?)))
    } else {
        let pack = Pack::built_in();
        let level = built_in_level(pack, &target.to_string_lossy())?;
        Ok((pack.clone(), Some(level)))
    }
}

/// The zip that `target` leads into, as the paths of findings do.
fn zip_round(target: &Path) -> Option<&Path> {
    target.ancestors().skip(1).find(|outer| is_a_zip(outer) && outer.is_file())
}

/// Any file but a level stands for its whole pack.
fn open_inside(zip: &Path, target: &Path) -> Result<(Pack, Option<Source>), Faults> {
    let pack = Pack::open(zip)?;
    let wanted = target.display().to_string();
    let is_wanted =
        |path: &&str| Path::new(&pack.label(path).to_lowercase()) == Path::new(&wanted.to_lowercase());
    let Some(path) = pack.own_paths().find(is_wanted) else {
        return Err(Finding::about(&wanted, Code::Unreadable, "the zip has no such file").into());
    };
    let is_a_level =
        path.starts_with("levels/") && !path.starts_with("levels/rules/") && path != Campaign::FILE;
    let level = is_a_level.then(|| pack.source(path)).transpose()?;
    Ok((pack, level))
}

/// A built-in level's name is left as it is.
fn absolute_if_on_disk(target: &Path) -> PathBuf {
    match std::path::absolute(target) {
        Ok(path) if path.exists() || zip_round(&path).is_some() => path,
        _ => target.to_owned(),
    }
}

fn built_in_level(pack: &Pack, name: &str) -> Result<Source, Faults> {
    let names = pack.names_under("levels", &["toml"]);
    let levels = names.iter().map(Name::as_str).filter(|name| !name.contains('/') && *name != "campaign");
    match levels.clone().find(|level| level.eq_ignore_ascii_case(name)) {
        Some(level) => pack.source(&format!("levels/{level}.toml")),
        None => {
            let message = format!("no such file, and {}", unknown("level", name, levels));
            Err(Finding::about(name, Code::Unreadable, message).into())
        }
    }
}
