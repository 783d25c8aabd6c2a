//! Where each kind of file sits in a pack.

use std::fmt;

use strum::IntoEnumIterator;

use crate::content::basics::Name;

pub const CAMPAIGN_FILE: &str = "levels/campaign.toml";
pub const GAME_FILE: &str = "levels/rules/game.toml";
/// It has a folder of cries for each voice.
pub const VOICES_FOLDER: &str = "sounds/voices";

/// The kinds of rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum RuleKind {
    Species,
    Weapon,
    Missile,
    Thing,
    Style,
    Difficulty,
}

impl RuleKind {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Species => "levels/rules/species",
            Self::Weapon => "levels/rules/weapons",
            Self::Missile => "levels/rules/missiles",
            Self::Thing => "levels/rules/things",
            Self::Style => "levels/rules/styles",
            Self::Difficulty => "levels/rules/difficulty",
        }
    }

    pub fn path(self, name: &Name) -> String {
        format!("{}/{name}.toml", self.folder())
    }

    /// What its key `sheet` names, if it has one.
    pub fn sheet(self) -> Option<Media> {
        match self {
            Self::Species => Some(Media::Creature),
            Self::Weapon => Some(Media::Weapon),
            Self::Missile => Some(Media::Effect),
            Self::Thing => Some(Media::Thing),
            Self::Style | Self::Difficulty => None,
        }
    }
}

/// The kinds of picture and sound that a level or rule can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Media {
    Texture,
    #[strum(to_string = "creature sheet")]
    Creature,
    #[strum(to_string = "thing sheet")]
    Thing,
    #[strum(to_string = "effect sheet")]
    Effect,
    #[strum(to_string = "weapon sheet")]
    Weapon,
    Sound,
    Music,
}

impl Media {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Texture => "sprites/textures",
            Self::Creature => "sprites/creatures",
            Self::Thing => "sprites/things",
            Self::Effect => "sprites/effects",
            Self::Weapon => "sprites/weapons",
            Self::Sound => "sounds",
            Self::Music => "sounds/music",
        }
    }

    /// Of two files with one name, the one whose extension comes first here is used.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Sound => &["wav", "ogg", "mp3", "flac"],
            Self::Music => &["mod", "xm", "ogg", "mp3", "flac", "wav"],
            _ => &["png"],
        }
    }

    /// With the first of its extensions, which for a picture is the only one.
    pub fn path(self, name: &Name) -> String {
        format!("{}/{name}.{}", self.folder(), self.extensions()[0])
    }

    pub fn is_a_sheet(self) -> bool {
        matches!(self, Self::Creature | Self::Thing | Self::Effect | Self::Weapon)
    }
}

/// Whatever one file can name another as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Rule(RuleKind),
    Media(Media),
}

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        RuleKind::iter().map(Self::Rule).chain(Media::iter().map(Self::Media))
    }

    /// The kind whose folder `path` is in, and the rest of the path.
    pub fn of_path(path: &str) -> Option<(Self, &str)> {
        let within = |kind: Self| Some((kind, path.strip_prefix(kind.folder())?.strip_prefix('/')?));
        Self::all().filter_map(within).min_by_key(|(_, file)| file.len())
    }

    pub fn folder(self) -> &'static str {
        match self {
            Self::Rule(kind) => kind.folder(),
            Self::Media(media) => media.folder(),
        }
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Rule(_) => &["toml"],
            Self::Media(media) => media.extensions(),
        }
    }

    /// What `broodcall list` calls them.
    pub fn plural(self) -> &'static str {
        match self {
            Self::Rule(RuleKind::Species) => "species",
            Self::Rule(RuleKind::Weapon) => "weapons",
            Self::Rule(RuleKind::Missile) => "missiles",
            Self::Rule(RuleKind::Thing) => "things",
            Self::Rule(RuleKind::Style) => "styles",
            Self::Rule(RuleKind::Difficulty) => "difficulties",
            Self::Media(Media::Texture) => "textures",
            Self::Media(Media::Creature) => "creature-sheets",
            Self::Media(Media::Thing) => "thing-sheets",
            Self::Media(Media::Effect) => "effects",
            Self::Media(Media::Weapon) => "weapon-sheets",
            Self::Media(Media::Sound) => "sounds",
            Self::Media(Media::Music) => "music",
        }
    }
}

impl From<RuleKind> for Kind {
    fn from(kind: RuleKind) -> Self {
        Self::Rule(kind)
    }
}

impl From<Media> for Kind {
    fn from(media: Media) -> Self {
        Self::Media(media)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rule(kind) => kind.fmt(f),
            Self::Media(media) => media.fmt(f),
        }
    }
}
