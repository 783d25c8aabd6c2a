//! What a `LEVEL` or `PACK` on the command line stands for.

use std::path::Path;
use std::sync::Arc;

use crate::app::Game;
use crate::content::{Campaign, Code, Faults, Finding, Name, Pack, Rules, Source, unknown};

/// A pack's folder, a level's file or a built-in level's name. With none, the built-in campaign.
pub fn open(target: Option<&Path>) -> Result<Game, Faults> {
    let (pack, level) = match target {
        None => (Pack::built_in(), None),
        Some(folder) if folder.join(Campaign::FILE).is_file() => (Pack::in_folder(folder), None),
        Some(folder) if folder.is_dir() => {
            let message = format!("this folder is not a pack: it has no `{}`", Campaign::FILE);
            return Err(Finding::about(&folder.display().to_string(), Code::Unreadable, message).into());
        }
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
    let rules = Arc::new(Rules::load(&pack)?);
    let (name, levels) = match level {
        Some(level) => ("Broodcall".to_owned(), vec![level]),
        None => {
            let campaign = Campaign::load(&pack)?;
            (campaign.name.clone(), campaign.all().cloned().collect())
        }
    };
    Ok(Game { name, pack, rules, levels })
}

fn built_in_level(pack: &Pack, name: &str) -> Result<Source, Faults> {
    let names = pack.names("levels", "toml");
    let mut levels = names.iter().map(Name::as_str).filter(|name| !name.contains('/') && *name != "campaign");
    let all = levels.clone();
    match levels.find(|level| level.eq_ignore_ascii_case(name)) {
        Some(level) => pack.source(&format!("levels/{level}.toml")),
        None => Err(Finding::about(
            name,
            Code::Unreadable,
            format!("no such file, and {}", unknown("level", name, all)),
        )
        .into()),
    }
}
