//! The difficulty profiles that the user keeps.

use std::path::{Path, PathBuf};

use crate::content::{Code, Faults, Finding, Profile, Rules, Source, unknown};
use crate::platform::{Place, Storage};

/// The pack's profiles and the user's own, in menu order. The faults of those left out go in `faults`.
pub fn list_profiles(rules: &Rules, storage: &dyn Storage, faults: &mut Faults) -> Vec<Profile> {
    let own = own_files(storage).filter_map(|file| faults.gather(read(rules, storage, &file))).collect();
    Profile::list(rules, own)
}

/// The profile that `--difficulty` means: a file, one of the user's own, or the pack's.
/// The default is only ever a name, whatever files are in the working folder.
pub fn choose_profile(
    rules: &Rules,
    storage: &dyn Storage,
    choice: Option<&Path>,
) -> Result<Profile, Faults> {
    let Some(choice) = choice else {
        return match own_file_named(storage, rules.game.difficulty.as_str()) {
            Some(own) => read(rules, storage, &own),
            None => Ok(Profile::usual(rules)),
        };
    };
    if choice.is_file() || choice.extension().is_some() {
        return Profile::read_over(Source::open(choice)?, rules);
    }
    let id = choice.to_string_lossy().to_lowercase();
    if let Some(own) = own_file_named(storage, &id) {
        return read(rules, storage, &own);
    }
    let profiles = list_profiles(rules, storage, &mut Faults::default());
    if let Some(profile) = profiles.iter().find(|profile| profile.id == id) {
        return Ok(profile.clone());
    }
    let message = unknown("difficulty", &id, profiles.iter().map(|profile| profile.id.as_str()));
    Err(Finding::about(&id, Code::UnknownName, message).into())
}

fn own_files(storage: &dyn Storage) -> impl Iterator<Item = PathBuf> {
    let is_toml =
        |file: &PathBuf| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    storage.list(Place::Profiles).into_iter().filter(is_toml)
}

fn own_file_named(storage: &dyn Storage, id: &str) -> Option<PathBuf> {
    let is_named =
        |file: &PathBuf| file.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase() == id);
    own_files(storage).find(is_named)
}

fn read(rules: &Rules, storage: &dyn Storage, file: &Path) -> Result<Profile, Faults> {
    Profile::read_over(Source::read_from(file, storage.open(file))?, rules)
}
