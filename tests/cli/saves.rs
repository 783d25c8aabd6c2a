//! Saved games, through `sim --save` and `--load`.

use std::fs;
use std::hash::Hasher;
use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::{FIRST_CONTACT, Home};

const SAVE: &str = "sim level.toml --player bot --god --seconds 2 --save game.save";

fn gunzipped(bytes: &[u8]) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text.as_bytes()).unwrap();
    zipped.finish().unwrap()
}

#[test]
fn a_loaded_game_goes_on_as_if_it_had_never_been_saved() {
    let home = Home::new();
    let options = "lights-out --player bot --alerted --difficulty aggressive --seed 5";
    home.summary(&format!("sim {options} --seconds 13.5 --save game.save"));
    assert_eq!(
        home.summary("sim --load game.save --player bot --seconds 6.5"),
        home.summary(&format!("sim {options} --seconds 20"))
    );
    assert_eq!(home.run("sim --load game.save --seed 1").status, 2);
}

#[test]
fn a_save_still_loads_after_its_level_and_rules_are_edited_or_gone() {
    let home = Home::new();
    home.run("new pack");
    home.summary("sim pack --difficulty ambush --seconds 3 --save game.save");
    let later = home.summary("sim --load game.save --player bot");
    home.write("pack/levels/first.toml", FIRST_CONTACT);
    home.write(
        "pack/levels/rules/species/aardvark.toml",
        "format = 1\nname = 'First'\nfaction = 'aardvarks'",
    );
    assert_eq!(home.summary("sim --load game.save --player bot"), later);
    fs::remove_dir_all(home.path("pack")).unwrap();
    assert_eq!(home.summary("sim --load game.save --player bot"), later);
}

#[test]
fn the_save_of_format_one_opens_whole() {
    let lines = Home::new()
        .lines("sim --load REPO/tests/fixtures/format-1/saves/first-fight.save --seconds 5 --trace 1");
    let actors = lines[0]["actors"].as_array().unwrap();
    assert_eq!((&lines[0]["tick"], &actors[0]["species"]), (&1000.into(), &"player".into()));
    assert!(actors.iter().any(|actor| actor["species"] == "spitter") && actors.len() > 15);
    assert_eq!(lines.last().unwrap()["ticks"], 1250);
}

#[test]
fn a_truncated_corrupt_or_newer_save_gets_a_clear_message_and_is_left_untouched() {
    let home = Home::new();
    home.summary(SAVE);
    let whole = fs::read(home.path("game.save")).unwrap();
    let text = gunzipped(&whole);
    let edited = |from: &str, to: &str| gzipped(&text.replacen(from, to, 1));
    let mut cases = vec![
        (edited("\"format\":", "\"format\":99"), "needs a newer Broodcall"),
        (edited("\"health\":100", "\"health\":999"), "damaged"),
    ];
    for at in (0..8).map(|eighth| whole.len() * eighth / 8).chain([whole.len() - 1]) {
        let mut flipped = whole.clone();
        flipped[at] ^= 0xff;
        cases.extend([(whole[..at].to_vec(), "damaged"), (flipped, "damaged")]);
    }
    for (bytes, why) in cases {
        home.write("bad.save", &bytes);
        let ran = home.run("sim --load bad.save --save bad.save");
        assert!(ran.status == 1 && ran.told.contains("bad.save") && ran.told.contains(why), "{}", ran.told);
        assert_eq!(fs::read(home.path("bad.save")).unwrap(), bytes);
    }
}

#[test]
fn a_save_that_was_edited_and_sealed_again_is_refused_with_the_cause() {
    let home = Home::new();
    home.summary(SAVE);
    let text = gunzipped(&fs::read(home.path("game.save")).unwrap());
    let (label, body) = text.split_once('\n').unwrap();
    for (field, value, why) in [
        ("/world/actors/1/species", json!(999), "actor 1: its species is unknown"),
        ("/world/actors/0/feet/0", json!(-5.0), "actor 0: it is in a wall"),
        ("/world/players/0/in_hand", json!(99), "player 0: it does not have the weapon in its hand"),
        ("/world/players", json!([]), "it has the wrong number of players"),
        ("/world/movers", json!([]), "its doors and lifts are not its level's"),
    ] {
        let mut body: Value = body.parse().unwrap();
        *body.pointer_mut(field).unwrap() = value;
        let mut seal = fnv::FnvHasher::default();
        seal.write(body.to_string().as_bytes());
        let mut label: Value = label.parse().unwrap();
        label["seal"] = seal.finish().into();
        home.write("bad.save", gzipped(&format!("{label}\n{body}")));
        let ran = home.run("sim --load bad.save");
        assert!(
            ran.status == 1 && ran.told.contains(&format!("bad.save: it has been altered: {why}")),
            "{}",
            ran.told
        );
    }
}

#[cfg(unix)]
#[test]
fn being_killed_or_running_out_of_room_in_mid_save_leaves_the_previous_one() {
    let home = Home::new();
    let saved = home.summary(SAVE);
    // Past the limit on a file's size the system kills the writer or, with that signal ignored, fails the write.
    for (setup, status) in [("ulimit -c 0; ulimit -f 2", -1), ("trap '' XFSZ; ulimit -f 2", 1)] {
        let ran = home.run_after(setup, &format!("{SAVE} --seed 9"));
        assert!(
            ran.status == status && (status == -1 || ran.told.contains("cannot write game.save")),
            "{}",
            ran.told
        );
        assert_eq!(home.summary("sim --load game.save --seconds 0"), saved);
    }
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_leaves_the_previous_save() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let home = Home::new();
    let saved = home.summary(SAVE);
    // Root may write anywhere, so it plays as nobody, with a copy of the game that nobody can reach.
    assert!(home.run_after("cp \"$0\" game", "--version").status == 0);
    let mut command = std::process::Command::new(home.path("game"));
    command
        .args(SAVE.split(' '))
        .args(["--seed", "9"])
        .current_dir(home.path(""))
        .env("XDG_CONFIG_HOME", home.path(""));
    if home.path("game").metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    fs::set_permissions(home.path(""), fs::Permissions::from_mode(0o555)).unwrap();
    let ran = crate::Ran::of(command);
    fs::set_permissions(home.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(ran.status == 1 && ran.told.contains("cannot write game.save"), "{}", ran.told);
    assert_eq!(home.summary("sim --load game.save --seconds 0"), saved);
}
