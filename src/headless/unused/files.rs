//! Why each file of a pack is of no use, if it is not.

use strum::IntoEnumIterator;

use super::usage::Usage;
use super::{advice, vocabulary};
use crate::assets::Mood;
use crate::content::{Campaign, Code, Finding, GAME_FILE, Kind, Media, Name, Pack, VOICES_FOLDER};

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
        let why =
            format!("the game reads no folder `{name}` here; did you mean `{}`?", advice::folder_like(name)?);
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
        let is_toml = stem.ends_with(".toml");
        return if is_toml { unused(format!("take the `.{extension}` off its name")) } else { None };
    }
    if stem.ends_with(&format!(".{extension}")) {
        return unused(format!("its name has `.{extension}` twice"));
    }
    if [Campaign::FILE, GAME_FILE].contains(&path) || usage.game.campaign.lists(&pack.label(path)) {
        return None;
    }
    let is_a_level = || {
        path.starts_with("levels/")
            && extension == "toml"
            && pack.source(path).is_ok_and(|it| it.has_key("map"))
    };
    match Kind::of_path(path) {
        Some((kind, file)) => {
            in_a_kinds_folder(path, kind, file.strip_suffix(extension)?.strip_suffix('.')?, usage)
        }
        None if is_a_level() => {
            unused(format!("`{}` does not list it under `levels` or `arenas`", Campaign::FILE))
        }
        None if Pack::built_in().has(path) || is_a_fonts_lower_case(path) => None,
        None if !path.contains('/') && !is_one_of_the_games(path, extension, usage) => None,
        None => unused(advice::on_where_it_goes(path)),
    }
}

fn is_a_fonts_lower_case(path: &str) -> bool {
    let capitals = path.strip_suffix("_lower.png").filter(|stem| stem.starts_with("sprites/ui/font"));
    capitals.is_some_and(|stem| Pack::built_in().has(&format!("{stem}.png")))
}

/// The top of a pack may have other programs' files.
fn is_one_of_the_games(path: &str, extension: &str, usage: &Usage) -> bool {
    if extension != "toml" {
        return Media::iter().any(|media| media.extensions().contains(&extension));
    }
    let source = usage.game.pack.source(path);
    source.is_ok_and(|source| source.has_key("name") || source.has_key("extends"))
}

/// `stem` is the path from that folder, with no extension.
fn in_a_kinds_folder(path: &str, kind: Kind, stem: &str, usage: &Usage) -> Option<Reason> {
    let pack = &usage.game.pack;
    let extension = path.rsplit('.').next()?;
    let Kind::Media(media) = kind else {
        return if extension == "toml" { by_its_name(kind, stem, usage) } else { unused(kind.formats()) };
    };
    if media.is_a_sheet() && extension == "toml" {
        if pack.find(media, stem).is_some() {
            return None;
        }
        return unused(format!("there is no picture `{stem}.png` for it to be the layout of"));
    }
    if media == Media::Music && usage.names_the_sound_at(path, stem) {
        return None;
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
    if usage.has(kind, stem) {
        return None;
    }
    let path = format!("{}/{stem}", kind.folder());
    match path.strip_prefix(VOICES_FOLDER).and_then(|rest| rest.strip_prefix('/')?.rsplit_once('/')) {
        Some((voice, cry)) if usage.voices.contains(voice) && vocabulary::cries().contains(&cry) => None,
        Some((voice, cry)) => unused(advice::on_a_cry(voice, cry, usage)),
        None => unused(advice::on_a_name(kind, stem, usage)),
    }
}
