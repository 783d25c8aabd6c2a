//! The poses and cries that the game asks for, and what people call them by mistake.

use strum::IntoEnumIterator;

use crate::content::{Media, likeliest};
use crate::world::Cue;

/// The game's word, and others for it.
const SYNONYMS: [(&str, &[&str]); 11] = [
    ("call", &["scream", "shout", "yell", "cry", "howl", "shriek", "help"]),
    ("die", &["death", "dead", "dying", "died", "dies", "kill", "killed"]),
    ("pain", &["hurt", "hit", "ouch", "damage", "flinch", "wound"]),
    ("spot", &["see", "sight", "alert", "notice", "wake", "growl", "roar"]),
    ("breath", &["idle", "breathe", "breathing", "ambient", "active"]),
    ("idle", &["stand", "standing", "still", "default", "rest"]),
    ("walk", &["move", "moving", "walking"]),
    ("run", &["chase", "sprint", "running"]),
    ("attack", &["melee", "bite", "strike", "punch", "shoot"]),
    ("fire", &["shoot", "shot", "attack", "firing"]),
    ("shoot", &["fire", "shot", "spit"]),
];

fn cues() -> impl Iterator<Item = &'static str> {
    Cue::iter().map(<&str>::from)
}

pub fn cries() -> Vec<&'static str> {
    ["call", "report", "attack", "lunge", "pain", "die", "breath"].into_iter().chain(cues()).collect()
}

/// A creature's sheet may also have one for each attack with a name.
pub fn poses(sheet: Media) -> Vec<&'static str> {
    match sheet {
        Media::Creature => {
            let own = [
                "idle", "walk", "run", "attack", "shoot", "pain", "die", "sleep", "call", "roar", "crawl",
                "revive",
            ];
            own.into_iter().chain(cues()).collect()
        }
        Media::Weapon => {
            vec![
                "idle", "breathe", "fire", "fire_2", "fire_3", "fire_4", "flash", "flash_2", "flash_3",
                "flash_4",
            ]
        }
        Media::Thing => vec!["idle", "out"],
        _ => vec!["idle"],
    }
}

/// How to go on from a `word` that is none of `known`.
pub fn advice(word: &str, known: &[&str]) -> String {
    let is_meant = |(ours, others): &(&str, &[&str])| known.contains(ours) && others.contains(&word);
    let synonym = SYNONYMS.into_iter().find(is_meant).map(|(ours, _)| ours);
    match synonym.or_else(|| likeliest(word, known.iter().copied())) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("use one of `{}`", known.join("`, `")),
    }
}
