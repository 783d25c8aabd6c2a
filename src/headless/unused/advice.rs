//! What the author of a file that nothing names may have meant it for.

use strum::IntoEnumIterator;

use super::usage::Usage;
use super::vocabulary;
use crate::assets::Mood;
use crate::content::{Kind, Media, Name, Pack, RuleKind, VOICES_FOLDER, likeliest};

const SEPARATORS: [char; 4] = ['_', '-', ' ', '/'];

/// For a file that is in no kind's folder.
pub fn on_where_it_goes(path: &str) -> String {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let built_in = || Pack::built_in().paths().filter(|path| !path.starts_with("sprites/models/"));
    let beside_it = built_in().filter_map(|built_in| built_in.strip_prefix(folder)?.strip_prefix('/'));
    let slip = likeliest(name, beside_it).map(|meant| format!("{folder}/{meant}"));
    let in_a_like_folder = folder.rsplit('/').find_map(folder_like).map(|meant| format!("{meant}/{name}"));
    let in_a_like_folder = in_a_like_folder.filter(|meant| Kind::of_path(meant).is_some());
    let of_that_name = built_in().find(|built_in| built_in.rsplit('/').next() == Some(name));
    if let Some(meant) = slip.or(in_a_like_folder).or(of_that_name.map(str::to_owned)) {
        return format!("did you mean `{meant}`?");
    }
    let place = match name.rsplit('.').next().unwrap_or_default() {
        "png" => "a picture goes in `sprites/creatures`, `things`, `weapons`, `effects` or `textures`",
        "toml" => "a level goes in `levels`, and a rule in its kind's folder under `levels/rules`",
        other if Media::Music.extensions().contains(&other) => {
            "a sound goes in `sounds`, and a tune in `sounds/music`"
        }
        _ => "the game reads no file of this kind",
    };
    place.to_owned()
}

/// The game's folder that `name` may be a slip for.
pub fn folder_like(name: &str) -> Option<&'static str> {
    let mut folders: Vec<&str> = Kind::all().map(Kind::folder).collect();
    folders.extend(["levels", "levels/rules", "sprites", VOICES_FOLDER]);
    let last_word = |folder: &&'static str| folder.rsplit('/').next().unwrap_or(folder);
    let is_close = |meant: &&str| strsim::osa_distance(meant, name) <= 1 || *meant == "difficulty";
    let meant = likeliest(name, folders.iter().map(last_word)).filter(is_close)?;
    folders.into_iter().find(|folder| last_word(folder) == meant)
}

pub fn on_a_cry(voice: &str, cry: &str, usage: &Usage) -> String {
    if usage.voices.contains(voice) {
        let as_a_take = as_part_of_another(Media::Sound, &format!("voices/{voice}/{cry}"), usage);
        let advice = as_a_take.unwrap_or_else(|| vocabulary::advice(cry, &vocabulary::cries()));
        return format!("`{cry}` is not a cry; {advice}");
    }
    let is_a_species = usage.game.rules.species.find(&Name::known(voice)).is_some();
    match likeliest(voice, usage.voices.iter().copied()) {
        Some(meant) if !is_a_species => {
            format!("no species has the voice `{voice}`; did you mean `{meant}`?")
        }
        _ => format!("no species has the voice `{voice}`; give one `voice = \"{voice}\"`"),
    }
}

pub fn on_a_name(kind: Kind, name: &str, usage: &Usage) -> String {
    if let Kind::Media(media) = kind
        && let Some(advice) = as_part_of_another(media, name, usage)
    {
        return advice;
    }
    if kind == Media::Sound.into() && usage.has(Media::Music.into(), name) {
        return format!("a tune goes in `{}`", Media::Music.folder());
    }
    let built_in = Pack::built_in().names(kind);
    let built_in = || built_in.iter().map(Name::as_str);
    let in_another_folder = built_in().find(|other| other.ends_with(&format!("/{name}")));
    let is_a_slip = |other: &&str| strsim::osa_distance(other, name) <= 1 + name.len() / 8;
    let replaced = in_another_folder.or_else(|| likeliest(name, built_in()).filter(is_a_slip));
    let or_else = replaced.map_or(String::new(), |other| format!(", or did you mean to replace `{other}`?"));
    how_to_use(kind, name, usage) + &or_else
}

/// For a pose, mood, take or frame of another file, under a name of the author's own devising.
fn as_part_of_another(media: Media, name: &str, usage: &Usage) -> Option<String> {
    let before_a_number = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (whole, part) = if before_a_number == name {
        name.rsplit_once(SEPARATORS)?
    } else {
        (before_a_number.trim_end_matches(SEPARATORS), &name[before_a_number.len()..])
    };
    let path = usage.game.pack.find(media, whole)?;
    let follows_a_dot = match media {
        Media::Music => Mood::iter().any(|mood| mood.to_string() == part),
        _ => part.parse::<u32>().is_ok_and(|number| number > 1),
    };
    if media.is_a_sheet() {
        Some(format!(
            "all the poses of `{whole}` are frames of `{path}`, with a layout beside it to say which is which"
        ))
    } else {
        follows_a_dot.then(|| format!("did you mean `{whole}.{part}`?"))
    }
}

fn how_to_use(kind: Kind, name: &str, usage: &Usage) -> String {
    let drawn_by = RuleKind::iter()
        .find(|rule| rule.sheet().map(Kind::from) == Some(kind) && *rule != RuleKind::Missile);
    if let Some(rule) = drawn_by {
        let path = rule.path(&Name::known(name));
        return if usage.game.pack.has(&path) {
            format!("`{path}` names another `sheet`")
        } else {
            format!("add the {rule} `{path}`")
        };
    }
    match kind {
        Kind::Rule(RuleKind::Species | RuleKind::Thing) => {
            format!("place it with a glyph under a level's [legend], as in `k = {{ {kind} = \"{name}\" }}`")
        }
        Kind::Rule(RuleKind::Weapon) => {
            format!("add a thing with `gives = {{ weapon = \"{name}\" }}`, or list it in `game.toml`")
        }
        Kind::Rule(RuleKind::Missile) => format!("give a weapon or an attack `missile = \"{name}\"`"),
        Kind::Rule(_) | Kind::Media(Media::Music) => format!("give a level `{kind} = \"{name}\"`"),
        Kind::Media(_) => format!("name it `{name}` in a level or a rule"),
    }
}
