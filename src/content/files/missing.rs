//! What to say of a name that a pack has no file for.

use super::layout::{Kind, Media};
use super::pack::Pack;
use crate::content::basics::{Name, unknown_of_many};

pub fn not_found(pack: &Pack, kind: Kind, name: &Name) -> String {
    if let Some(advice) = misplaced(pack, kind, name) {
        return format!("unknown {kind} `{name}`; {advice}");
    }
    let known = pack.names(kind);
    let if_many = |_| format!("`broodcall list {}` names them all", kind.plural());
    unknown_of_many(&kind.to_string(), name.as_str(), known.iter().map(Name::as_str), if_many)
}

/// For a file of the pack's own that has the name, but is in the wrong format or folder.
fn misplaced(pack: &Pack, kind: Kind, name: &Name) -> Option<String> {
    let wanted = format!("{}/{name}", kind.folder());
    let ending = format!("/{name}");
    let files = || pack.own_paths().filter_map(|path| Some((path, path.rsplit_once('.')?)));
    if let Some((path, _)) = files().find(|&(_, (stem, extension))| stem == wanted && extension != "toml") {
        return Some(format!("there is a `{path}`, but {}", kind.formats()));
    }
    let is_elsewhere = |&(path, (stem, extension)): &(&str, (&str, &str))| {
        let has_the_name = stem == name.as_str() || stem.ends_with(&ending);
        let is_in_its_folder = Kind::of_path(path).is_some_and(|(own, _)| own == kind);
        has_the_name && kind.extensions().contains(&extension) && !is_in_its_folder
    };
    let (path, _) = files().find(is_elsewhere)?;
    Some(format!("there is a `{path}`, but it must be in `{}`", kind.folder()))
}

impl Kind {
    /// Which files will do, to end a message with.
    pub fn formats(self) -> &'static str {
        match self {
            Self::Rule(_) => "a rule is a `.toml` file",
            Self::Media(Media::Sound) => "a sound must be WAV, Ogg Vorbis, FLAC or MP3",
            Self::Media(Media::Music) => "music must be MOD, XM, Ogg Vorbis, FLAC, MP3 or WAV",
            Self::Media(_) => "a picture must be a PNG",
        }
    }
}
