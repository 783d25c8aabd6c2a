//! Why each file of a pack is of no use, if it is not.

use strum::IntoEnumIterator;

use super::usage::Usage;
use super::vocabulary;
use crate::assets::Mood;
use crate::content::{
    Campaign, Code, Finding, GAME_FILE, Kind, Media, Name, RuleKind, VOICES_FOLDER, likeliest,
};

/// For people to read, or for `--player`.
const NOTES: [&str; 3] = ["txt", "md", "script"];

/// The kind of warning, and what follows "nothing uses this".
type Reason = (Code, String);

pub fn find(usage: &Usage) -> Vec<Finding> {
    let pack = &usage.game.pack;
    let warning =
        |label: &str, (code, why): Reason| Finding::about(label, code, format!("nothing uses this: {why}"));
    let files = pack.own_paths().filter_map(|path| Some(warning(&pack.label(path), of_a_file(path, usage)?)));
    let folders = pack.other_folders().iter().filter_map(|(name, label)| {
        let why = format!("the game reads no folder `{name}` here; did you mean `{}`?", folder_like(name)?);
        Some(warning(label, (Code::Unused, why)))
    });
    files.chain(folders).collect()
}

fn unused(why: impl Into<String>) -> Option<Reason> {
    Some((Code::Unused, why.into()))
}

fn of_a_file(path: &str, usage: &Usage) -> Option<Reason> {
    let pack = &usage.game.pack;
    let name = path.rsplit('/').next().unwrap_or(path);
    let (stem, extension) = name.rsplit_once('.')?;
    if NOTES.contains(&extension) {
        return stem.ends_with(".toml").then(|| unused(format!("take the `.{extension}` off its name")))?;
    }
    if [Campaign::FILE, GAME_FILE].contains(&path) || usage.game.campaign.lists(&pack.label(path)) {
        return None;
    }
    let is_a_level = path.starts_with("levels/")
        && extension == "toml"
        && pack.source(path).is_ok_and(|it| it.has_key("map"));
    if is_a_level && Kind::of_path(path).is_none() {
        return unused(format!("`{}` does not list it under `levels` or `arenas`", Campaign::FILE));
    }
    match Kind::of_path(path) {
        Some((kind, file)) => {
            in_a_kinds_folder(path, kind, file.strip_suffix(extension)?.strip_suffix('.')?, usage)
        }
        None if usage.built_in.has(path) || is_a_fonts_lower_case(path, usage) => None,
        None => misplaced(path, extension, usage),
    }
}

fn is_a_fonts_lower_case(path: &str, usage: &Usage) -> bool {
    let capitals = path.strip_suffix("_lower.png").filter(|stem| stem.starts_with("sprites/ui/font"));
    capitals.is_some_and(|stem| usage.built_in.has(&format!("{stem}.png")))
}

/// For a file that is in no kind's folder.
fn misplaced(path: &str, extension: &str, usage: &Usage) -> Option<Reason> {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let is_the_games = match extension {
        "toml" => usage
            .game
            .pack
            .source(path)
            .is_ok_and(|source| ["name", "extends"].iter().any(|key| source.has_key(key))),
        _ => Media::iter().any(|media| media.extensions().contains(&extension)),
    };
    if folder.is_empty() && !is_the_games {
        return None;
    }
    let built_in = || usage.built_in.paths().filter(|path| !path.starts_with("sprites/models/"));
    let of_that_name = built_in().find(|built_in| built_in.rsplit('/').next() == Some(name));
    let in_a_like_folder = folder.rsplit('/').find_map(folder_like).map(|meant| format!("{meant}/{name}"));
    let beside_it = built_in().filter_map(|built_in| built_in.strip_prefix(folder)?.strip_prefix('/'));
    let slip = likeliest(name, beside_it).map(|meant| format!("{folder}/{meant}"));
    let meant = slip
        .or(in_a_like_folder.filter(|meant| Kind::of_path(meant).is_some()))
        .or(of_that_name.map(str::to_owned));
    match meant {
        Some(meant) => unused(format!("did you mean `{meant}`?")),
        None if extension == "png" => {
            unused("a picture goes in `sprites/creatures`, `things`, `weapons`, `effects` or `textures`")
        }
        None if extension == "toml" => {
            unused("a level goes in `levels`, and a rule in its kind's folder under `levels/rules`")
        }
        None if is_the_games => unused("a sound goes in `sounds`, and a tune in `sounds/music`"),
        None => unused("the game reads no file of this kind"),
    }
}

/// The game's folder that `name` may be a slip for.
fn folder_like(name: &str) -> Option<&'static str> {
    let mut folders: Vec<&str> = Kind::all().map(Kind::folder).collect();
    folders.extend(["levels", "levels/rules", "sprites", VOICES_FOLDER]);
    let last_word = |folder: &&'static str| folder.rsplit('/').next().unwrap_or(folder);
    let is_close = |meant: &&str| strsim::osa_distance(meant, name) <= 1 || *meant == "difficulty";
    let meant = likeliest(name, folders.iter().map(last_word)).filter(is_close)?;
    folders.into_iter().find(|folder| last_word(folder) == meant)
}

/// `stem` is the path from that folder, with no extension.
fn in_a_kinds_folder(path: &str, kind: Kind, stem: &str, usage: &Usage) -> Option<Reason> {
    let pack = &usage.game.pack;
    let extension = path.rsplit('.').next()?;
    let Kind::Media(media) = kind else {
        return if extension == "toml" { by_its_name(kind, stem, usage) } else { unused(kind.formats()) };
    };
    if media.is_a_sheet() && extension == "toml" {
        return pack
            .find(media, stem)
            .is_none()
            .then(|| unused(format!("there is no picture `{stem}.png` for it to be the layout of")))?;
    }
    if media == Media::Sound
        && !media.extensions().contains(&extension)
        && Media::Music.extensions().contains(&extension)
    {
        return unused(format!("a module goes in `{}`", Media::Music.folder()));
    }
    if !media.extensions().contains(&extension) {
        return unused(kind.formats());
    }
    if let Some(other) = pack.find(media, stem).filter(|found| found != path) {
        return unused(format!("`{other}` is played in its place"));
    }
    match (media, stem.rsplit_once('.')) {
        (Media::Music, Some((tune, word))) => as_a_mood(tune, word, usage),
        (Media::Sound | Media::Texture, Some((first, number))) => {
            as_one_of_several(media, first, number, usage)
        }
        _ => by_its_name(kind, stem, usage),
    }
}

fn as_a_mood(tune: &str, word: &str, usage: &Usage) -> Option<Reason> {
    let why = if Mood::iter().all(|mood| mood.to_string() != word) {
        let moods: Vec<String> = Mood::iter().map(|mood| format!("`{mood}`")).collect();
        format!("`{word}` is not one of the moods, which are {}", moods.join(", "))
    } else if usage.game.pack.find(Media::Music, tune).is_none() {
        format!("there is no tune `{tune}.mod`, or the like, for it to be a mood of")
    } else {
        return None;
    };
    Some((Code::NoEffect, why))
}

/// For a further take of a sound, or frame of a texture.
fn as_one_of_several(media: Media, first: &str, word: &str, usage: &Usage) -> Option<Reason> {
    let pack = &usage.game.pack;
    let before = match word.parse::<u32>() {
        Ok(2) if word == "2" => first.to_owned(),
        Ok(number @ 3..) if word == number.to_string() => format!("{first}.{}", number - 1),
        _ => {
            return unused(
                "a name has no dot in it, but for `NAME.2`, `NAME.3` and so on, which follow `NAME`",
            );
        }
    };
    match pack.find(media, &before) {
        None => unused(format!("there is no `{before}` for it to follow")),
        Some(path) if media == Media::Sound && pack.is_built_in(&path) => unused(format!(
            "a pack's takes are not mixed with the built-in ones, so it needs a `{before}` of its own"
        )),
        Some(_) => None,
    }
}

fn by_its_name(kind: Kind, stem: &str, usage: &Usage) -> Option<Reason> {
    if Name::of_a_file(stem).is_none() {
        return unused("a name has only letters, digits, `_` and `-`");
    }
    let path = format!("{}/{stem}", kind.folder());
    let as_a_cry = path.strip_prefix(VOICES_FOLDER).and_then(|rest| rest.strip_prefix('/')?.rsplit_once('/'));
    if usage.has(kind, stem) {
        return None;
    }
    if let Some((voice, cry)) = as_a_cry {
        return of_a_cry(voice, cry, usage);
    }
    let built_in = usage.built_in.names(kind);
    let in_another_folder =
        built_in.iter().map(Name::as_str).find(|name| name.ends_with(&format!("/{stem}")));
    let is_a_slip = |name: &&str| strsim::osa_distance(name, stem) <= 1 + stem.len() / 8;
    let replaced =
        in_another_folder.or_else(|| likeliest(stem, built_in.iter().map(Name::as_str)).filter(is_a_slip));
    let or_else = replaced.map_or(String::new(), |name| format!(", or did you mean to replace `{name}`?"));
    unused(format!("{}{or_else}", how_to_use(kind, stem)))
}

fn of_a_cry(voice: &str, cry: &str, usage: &Usage) -> Option<Reason> {
    let cries = vocabulary::cries();
    if !usage.voices.contains(voice) {
        let is_a_species = usage.game.rules.species.find(&Name::known(voice)).is_some();
        let advice = match likeliest(voice, usage.voices.iter().copied()) {
            Some(meant) if !is_a_species => format!("did you mean `{meant}`?"),
            _ => format!("give one `voice = \"{voice}\"`"),
        };
        unused(format!("no species has the voice `{voice}`; {advice}"))
    } else if !cries.contains(&cry) {
        unused(format!("`{cry}` is not a cry; {}", vocabulary::advice(cry, &cries)))
    } else {
        None
    }
}

fn how_to_use(kind: Kind, name: &str) -> String {
    match kind {
        Kind::Rule(rule @ (RuleKind::Species | RuleKind::Thing)) => {
            format!("place it with a glyph under a level's [legend], as in `k = {{ {rule} = \"{name}\" }}`")
        }
        Kind::Rule(RuleKind::Weapon) => {
            format!("add a thing with `gives = {{ weapon = \"{name}\" }}`, or list it in `game.toml`")
        }
        Kind::Rule(RuleKind::Missile) => format!("give a weapon or an attack `missile = \"{name}\"`"),
        Kind::Rule(_) | Kind::Media(Media::Music) => format!("give a level `{kind} = \"{name}\"`"),
        Kind::Media(Media::Creature) => {
            format!("add the species `{}`", RuleKind::Species.path(&Name::known(name)))
        }
        Kind::Media(Media::Thing) => format!("add the thing `{}`", RuleKind::Thing.path(&Name::known(name))),
        Kind::Media(Media::Weapon) => {
            format!("add the weapon `{}`", RuleKind::Weapon.path(&Name::known(name)))
        }
        Kind::Media(_) => format!("name it `{name}` in a level or a rule"),
    }
}
