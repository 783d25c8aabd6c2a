//! The difficulty profiles that the user keeps.

use crate::content::{Code, Faults, Finding, Profile, Rules, unknown};
use std::path::{Path, PathBuf};

pub fn list_profiles(rules: &Rules, folder: &Path) -> (Vec<Profile>, Faults) {
    let mut faults = Faults::default();
    let own = files_in(folder).filter_map(|file| faults.gather(Profile::open(&file))).collect();
    (Profile::list(rules, own), faults)
}

/// The profile that `--difficulty` means: a file, one of the user's own, or the pack's.
pub fn choose_profile(rules: &Rules, folder: &Path, choice: Option<&Path>) -> Result<Profile, Faults> {
    let choice = choice.unwrap_or(Path::new(rules.game.difficulty.as_str()));
    if choice.is_file() || choice.extension().is_some() {
        return Profile::open(choice);
    }
    let id = choice.to_string_lossy().to_lowercase();
    let is_named =
        |file: &Path| file.file_stem().is_some_and(|stem| stem.to_string_lossy().to_lowercase() == id);
    if let Some(own) = files_in(folder).find(|file| is_named(file)) {
        return Profile::open(&own);
    }
    let (profiles, _) = list_profiles(rules, folder);
    profiles.iter().find(|profile| profile.id == id).cloned().ok_or_else(|| {
        let message = unknown("difficulty", &id, profiles.iter().map(|profile| profile.id.as_str()));
        Finding::about(&id, Code::UnknownName, message).into()
    })
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(|file| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")))
}
