//! Where each kind of file sits in a pack.

use crate::content::basics::Name;

pub const CAMPAIGN_FILE: &str = "levels/campaign.toml";
pub const GAME_FILE: &str = "levels/rules/game.toml";

/// The kinds of rule file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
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
}

/// The kinds of picture and sound that a level or rule can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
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

    pub fn extension(self) -> &'static str {
        match self {
            Self::Sound => "wav",
            Self::Music => "mod",
            _ => "png",
        }
    }

    pub fn path(self, name: &Name) -> String {
        format!("{}/{name}.{}", self.folder(), self.extension())
    }
}
