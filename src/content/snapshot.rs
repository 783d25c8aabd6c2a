//! What a save keeps of its pack, and the pack that is made again from that.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::{Faults, Pack};
use super::rules::Rules;

/// What a save needs of its pack: the rules as they were, and where the art is.
#[derive(Serialize, Deserialize)]
pub struct PackSnapshot {
    rules: BTreeMap<String, String>,
    /// Or zip.
    pub folder: Option<String>,
    own_media: Vec<String>,
}

impl PackSnapshot {
    /// With nothing in it that names a file on this machine.
    pub fn of_rules(rules: &Rules) -> Self {
        Self { rules: rules.texts.clone(), folder: None, own_media: Vec::new() }
    }
}

impl Pack {
    pub fn snapshot(&self, rules: &Rules) -> PackSnapshot {
        let is_own_media = |path: &&str| !self.is_built_in(path) && !path.starts_with("levels/");
        PackSnapshot {
            rules: rules.texts.clone(),
            folder: self.root.as_ref().map(|root| root.display().to_string()),
            own_media: self.paths().filter(is_own_media).map(str::to_owned).collect(),
        }
    }

    /// The pack of a save. It has exactly the saved rules, since the world refers to them by their order.
    pub fn from_snapshot(snapshot: PackSnapshot) -> Self {
        let mut pack = match &snapshot.folder {
            Some(folder) => Self::at(Path::new(folder)),
            None => Self::built_in().clone(),
        };
        for path in &snapshot.own_media {
            pack.require(path.clone());
        }
        pack.with_rules_of(snapshot)
    }

    /// This pack with other rules. Whatever folder or files the snapshot names are ignored.
    pub fn with_rules_of(mut self, snapshot: PackSnapshot) -> Self {
        self.remove_under("levels/rules/");
        for (path, text) in snapshot.rules {
            self.add_saved(path, text);
        }
        self
    }

    /// It is the same for two copies of a pack, wherever they are and whatever their line ends.
    pub fn fingerprint(&self) -> Result<u64, Faults> {
        let mut hasher = fnv::FnvHasher::default();
        for path in self.paths().filter(|path| !self.is_built_in(path) && path.ends_with(".toml")) {
            hasher.write(path.as_bytes());
            hasher.write(self.source(path)?.text.as_bytes());
        }
        Ok(hasher.finish())
    }
}
