//! A damaged file of any kind is refused with a message, or else plays. None makes the game panic or hang.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use rand::RngExt;
use rand::seq::IndexedRandom;
use tempfile::TempDir;

use crate::app::Session;
use crate::assets::{Art, Assets, Sounds};
use crate::audio::is_silent;
use crate::content::{Faults, Game, LevelIndex, Media, Name, Pack, Profile, Source};
use crate::headless::{examine_level, find_unused};
use crate::pilot::Bot;
use crate::render::{Frame, Size, View};
use crate::testing::mutation::{mutated_bytes, mutated_text, survives};
use crate::testing::{PACK, TONES, modules, random_level};
use crate::world::{Options, PlayerId, Stage, World};

const ZIP: &[u8] = include_bytes!("../../../tests/fixtures/format-1/pack.zip");
const PICTURE: &[u8] = include_bytes!("../../../sprites/things/brazier.png");
const PLAYED_TICKS: u32 = 200;

static ART: LazyLock<Arc<Art>> = LazyLock::new(|| Art::load(&PACK).unwrap());

/// Checks the first level, has the bot play it for a while, and draws it.
fn is_played(game: Result<Game, Faults>) -> bool {
    let play = || -> Result<(), Faults> {
        let game = game?;
        let mut findings = examine_level(&game, LevelIndex::FIRST, ART.clone());
        findings.extend(find_unused(&game));
        findings.iter().for_each(|finding| assert!(finding.to_string().contains(&finding.file)));
        let stage = Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules))?;
        let assets = Assets::load(&game.pack, ART.clone(), &stage)?;
        let mut session =
            Session::new(World::new(stage, Options { alerted: true, ..Options::default() }), assets);
        let mut bot = Bot::new(0, PlayerId::FIRST);
        for tick in 0..PLAYED_TICKS {
            session.tick(&[bot.command(session.viewer())]);
            if tick % 50 == 0 {
                session.draw(View::default(), 0.0, &mut Frame::new(Size::CLASSIC));
            }
        }
        Ok(())
    };
    play().inspect_err(|faults| assert!(!faults.to_string().is_empty())).is_ok()
}

fn write(folder: &Path, file: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
    fs::write(folder.join(file), bytes).unwrap();
}

/// With one small level, in which `k` is as `entry` says.
fn pack_with(entry: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let map = "########\\n#@.k..d#\\n#.k..kX#\\n########";
    write(folder.path(), "levels/campaign.toml", "format = 1\nname = 'Pack'\nlevels = ['one.toml']");
    write(
        folder.path(),
        "levels/one.toml",
        format!("format = 1\nname = 'One'\nmap = \"{map}\"\nlegend.k = {{ {entry} }}"),
    );
    folder
}

#[test]
fn a_mutated_level_is_refused_or_plays() {
    let game = Game::open(None).unwrap();
    survives(80, move |dice| {
        let text = mutated_text(&random_level(dice.random()), dice);
        is_played(Ok(game.with_only(Source::new("level.toml", text.as_bytes()), "level.toml".into())))
    });
}

#[test]
fn a_mutated_rule_is_refused_or_plays_and_so_is_one_that_extends_it() {
    let rules: Vec<&str> = PACK.paths().filter(|path| path.starts_with("levels/rules/")).collect();
    survives(80, move |dice| {
        let path = *rules.choose(dice).unwrap();
        let (folder, name) = path.trim_end_matches(".toml").rsplit_once('/').unwrap();
        let key = [("species", "species"), ("things", "thing"), ("styles", "style")]
            .into_iter()
            .find(|it| folder.ends_with(it.0));
        let pack =
            pack_with(&key.map_or("species = 'spitter'".to_owned(), |(_, key)| format!("{key} = 'heir'")));
        let text = PACK.source(path).unwrap().text;
        write(pack.path(), &format!("{folder}/heir.toml"), format!("format = 1\nextends = '{name}'"));
        let over_itself = if dice.random() { format!("extends = '{name}'\n") } else { String::new() };
        write(pack.path(), path, mutated_text(&(over_itself + &text), dice));
        is_played(Game::open(Some(pack.path())))
    });
}

#[test]
fn a_mutated_picture_or_layout_is_refused_or_drawn() {
    let layout = PACK.source("sprites/things/brazier.toml").unwrap().text;
    survives(60, move |dice| {
        let pack = pack_with("thing = 'brazier'");
        let sheet =
            *["creatures/drone", "things/brazier", "weapons/pistol", "effects/ichor"].choose(dice).unwrap();
        let picture = if dice.random_bool(0.2) { mutated_bytes(PICTURE, dice) } else { PICTURE.to_vec() };
        write(pack.path(), &format!("sprites/{sheet}.png"), picture);
        write(pack.path(), &format!("sprites/{sheet}.toml"), mutated_text(&layout, dice));
        is_played(Game::open(Some(pack.path())))
    });
}

#[test]
fn a_mutated_zip_is_refused_or_plays() {
    let folder = TempDir::new().unwrap();
    survives(100, move |dice| {
        write(folder.path(), "pack.zip", mutated_bytes(ZIP, dice));
        is_played(Game::open(Some(&folder.path().join("pack.zip"))))
    });
}

#[test]
#[ignore = "slow"]
fn a_mutated_sound_or_module_is_refused_or_plays() {
    let mut files: Vec<(&str, Vec<u8>)> =
        TONES.iter().map(|&(extension, bytes)| (extension, bytes.to_vec())).collect();
    files.push(("wav", PACK.bytes("sounds/step.wav").unwrap().to_vec()));
    files.extend([("xm", modules::xm()), ("mod", modules::protracker(false))]);
    survives(100, move |dice| {
        let (extension, bytes) = files.choose(dice).unwrap();
        let folder = TempDir::new().unwrap();
        write(
            folder.path(),
            &format!("{}/mine.{extension}", Media::Music.folder()),
            mutated_bytes(bytes, dice),
        );
        let sounds = Sounds::load(&Pack::in_folder(folder.path()));
        sounds.takes("music/mine");
        sounds.tune(&Name::known("mine")).is_some_and(|tune| !is_silent(&tune.usual))
    });
}
