//! What a save keeps of its pack, and the pack that is made again from that.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::Pack;
use super::rules::Rules;

/// What a save needs of its pack: the rules as they were, and where the art is.
#[derive(Serialize, Deserialize)]
pub struct PackSnapshot {
    rules: BTreeMap<String, String>,
    folder: Option<String>,
    own_media: Vec<String>,
}

impl Pack {
    pub fn snapshot(&self, rules: &Rules) -> PackSnapshot {
        let is_own_media = |path: &&str| !self.is_built_in(path) && !path.starts_with("levels/");
        PackSnapshot {
            rules: rules.texts.clone(),
            folder: self.folder.as_ref().map(|folder| folder.display().to_string()),
            own_media: self.paths().filter(is_own_media).map(str::to_owned).collect(),
        }
    }

    /// The pack of a save. It has exactly the saved rules, since the world refers to them by their order.
    pub fn from_snapshot(snapshot: PackSnapshot) -> Self {
        let mut pack = match snapshot.folder {
            Some(folder) => Self::in_folder(Path::new(&folder)),
            None => Self::built_in(),
        };
        pack.remove_under("levels/rules/");
        for (path, text) in snapshot.rules {
            pack.add_saved(path, text);
        }
        for path in snapshot.own_media {
            pack.require(path);
        }
        pack
    }
}
