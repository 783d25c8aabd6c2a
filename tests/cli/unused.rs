//! Nothing in a pack is ignored without a word.

use crate::{FIRST_CONTACT, Home};

const PNG: &[u8] = include_bytes!("../../sprites/things/medkit.png");
const WAV: &[u8] = include_bytes!("../../sounds/chime.wav");
const OGG: &[u8] = include_bytes!("../fixtures/sounds/tone.ogg");

#[track_caller]
fn assert_one_warning(home: &Home, parts: [&str; 2]) {
    let found = home.findings("pack");
    assert!(found.len() == 1 && parts.iter().all(|part| found[0].contains(part)), "{parts:?}: {found:?}");
    assert_eq!(home.run("check pack").status, 0);
}

#[test]
fn a_file_that_nothing_uses_is_a_warning_with_what_was_likely_meant() {
    let level = FIRST_CONTACT.as_bytes();
    for (file, bytes, advice) in [
        ("sounds/voices/drone/scream.wav", WAV, "`scream` is not a cry; did you mean `call`?"),
        ("sounds/voices/drone/death.ogg", OGG, "did you mean `die`?"),
        ("sounds/voices/drnoe/call.wav", WAV, "no species has the voice `drnoe`; did you mean `drone`?"),
        ("sounds/pistol.wav", WAV, "did you mean to replace `weapons/pistol`?"),
        ("sounds/chime.3.wav", WAV, "there is no `chime.2`"),
        ("sounds/chime.2.wav", WAV, "needs a `chime` of its own"),
        ("sounds/chime.opus", WAV, "a sound must be WAV, Ogg Vorbis, FLAC or MP3"),
        ("sounds/voices/drone/pain_2.wav", WAV, "did you mean `voices/drone/pain.2`?"),
        ("sounds/music/hive_boss.ogg", OGG, "did you mean `hive.boss`?"),
        ("sounds/title.ogg", OGG, "a tune goes in `sounds/music`"),
        ("sprites/creatures/drone_die.png", PNG, "frames of `sprites/creatures/drone.png`"),
        ("sprites/creatures/drone.png.png", PNG, "`.png` twice"),
        ("sounds/theme.xm", WAV, "a module goes in `sounds/music`"),
        ("sounds/music/theme.ogg", OGG, "give a level `music = \"theme\"`"),
        ("sounds/music/theme.mp3", b"not music", "give a level `music = \"theme\"`"),
        ("sounds/music/theme.mid", OGG, "music must be MOD, XM"),
        ("sounds/music/My Theme (final).ogg", OGG, "only letters, digits"),
        ("sprites/creatures/dorne.png", PNG, "did you mean to replace `drone`?"),
        ("sprites/creatures/drone.jpg", PNG, "must be a PNG"),
        ("sprites/creatures/imp.toml", b"format = 1", "no picture `imp.png`"),
        ("sprites/creature/drone.png", PNG, "did you mean `sprites/creatures/drone.png`?"),
        ("sprites/ui/lgoo.png", PNG, "did you mean `sprites/ui/logo.png`?"),
        ("sprites/textures/mine.png", PNG, "name it `mine`"),
        ("drone.png", PNG, "did you mean `sprites/creatures/drone.png`?"),
        ("levels/two.toml", level, "does not list it"),
        ("levels/night-shift.toml", level, "does not list it"),
        ("levels/two.toml.txt", level, "take the `.txt` off"),
        (
            "levels/rules/weapon/pistol.toml",
            b"format = 1",
            "did you mean `levels/rules/weapons/pistol.toml`?",
        ),
        ("levels/rules/species/imp.toml", b"format = 1\nextends = 'drone'", "`k = { species = \"imp\" }`"),
        (
            "levels/rules/weapons/gun.toml",
            b"format = 1\nextends = 'pistol'",
            "`gives = { weapon = \"gun\" }`",
        ),
    ] {
        let home = Home::with_a_pack();
        home.write(&format!("pack/{file}"), bytes);
        assert_one_warning(&home, [file, advice]);
    }
}

#[test]
fn so_is_a_folder_of_the_wrong_name_and_a_file_that_another_hides() {
    for (files, parts) in [
        (&["music/theme.ogg"][..], ["music", "did you mean `sounds/music`?"]),
        (&["Sound/chime.wav"], ["Sound", "did you mean `sounds`?"]),
        (
            &["sounds/chime.flac", "sounds/chime.wav"],
            ["chime.flac", "`sounds/chime.wav` is played in its place"],
        ),
        (&["sounds/a/b/c/d/e.wav"], ["sounds/a/b/c/d", "4 folders deep"]),
    ] {
        let home = Home::with_a_pack();
        files.iter().for_each(|file| home.write(&format!("pack/{file}"), WAV));
        assert_one_warning(&home, parts);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn so_is_a_link_and_a_name_that_differs_only_in_case() {
    let home = Home::with_a_pack();
    home.write("pack/sounds/chime.wav", WAV);
    home.write("pack/sounds/Chime.wav", WAV);
    assert_one_warning(&home, ["Chime.wav:1", "names ignore case"]);
    std::fs::remove_file(home.path("pack/sounds/Chime.wav")).unwrap();
    std::os::unix::fs::symlink("chime.wav", home.path("pack/sounds/bell.wav")).unwrap();
    assert_one_warning(&home, ["bell.wav", "links are not followed"]);
}

#[test]
fn so_is_a_pose_or_a_key_that_does_nothing() {
    for (file, keys, parts) in [
        (
            "sprites/creatures/drone",
            "[poses]\nidle = {}\ndeath = {}",
            ["drone.toml:4", "`death` is never shown; did you mean `die`?"],
        ),
        ("sprites/weapons/pistol", "poses.shoot = {}", ["pistol.toml:2", "did you mean `fire`?"]),
        ("sprites/weapons/pistol", "pixels_per_cell = 8", ["pistol.toml:2", "larger than the view"]),
        (
            "levels/rules/species/drone",
            "extends = 'drone'\n[attacks.1]\npellets = 3",
            ["drone.toml:4", "`pellets` does nothing"],
        ),
        (
            "levels/rules/species/drone",
            "extends = 'drone'\ntemper.provoked_within = 3",
            ["drone.toml:3", "the goal `ignore`"],
        ),
        ("levels/rules/things/bones", "health = 5", ["bones.toml:2", "only a `solid` thing"]),
    ] {
        let home = Home::with_a_pack();
        home.write(&format!("pack/{file}.toml"), format!("format = 1\n{keys}"));
        if file.starts_with("sprites") {
            home.write(&format!("pack/{file}.png"), PNG);
        }
        assert_one_warning(&home, parts);
    }
    let home = Home::with_a_pack();
    home.write("pack/levels/one.toml", format!("{FIRST_CONTACT}w = {{ species = 'wraith' }}"));
    assert_one_warning(&home, ["one.toml:14", "the glyph `w` is nowhere on the map"]);
}

#[test]
fn what_goes_with_a_name_that_is_used_is_used_too_and_so_is_all_that_is_exported() {
    let home = Home::with_a_pack();
    let legend = "d = { species = 'imp' }\n'.' = { floor_texture = 'mine' }\n[[events]]\non = 'start'\ndo = [{ music = 'mine' }]";
    home.write("pack/levels/one.toml", format!("{FIRST_CONTACT}{legend}"));
    home.write("pack/levels/rules/species/imp.toml", "format = 1\nextends = 'drone'\nbody.blood = 'goo'");
    home.write("pack/sprites/creatures/imp.toml", "format = 1\nposes = { lunge = {}, give_up = {} }");
    for picture in [
        "creatures/imp",
        "effects/goo",
        "effects/goo_mark",
        "textures/mine",
        "textures/mine.2",
        "textures/mine_on",
    ] {
        home.write(&format!("pack/sprites/{picture}.png"), PNG);
    }
    for sound in
        ["voices/imp/call", "voices/imp/call.2", "effects/goo", "music/mine", "music/mine.boss", "step"]
    {
        home.write(&format!("pack/sounds/{sound}.ogg"), OGG);
    }
    for note in ["README.md", "sounds/CREDITS.txt", "sounds/LICENSE", "levels/route.script", "work/imp.png"] {
        home.write(&format!("pack/{note}"), "words");
    }
    assert_eq!(home.findings("pack"), [""; 0]);
    assert_eq!(home.run("export game").status, 0);
    assert_eq!(home.findings("game"), [""; 0]);
}

#[test]
fn a_tune_that_is_silent_is_a_warning_and_one_that_cannot_be_played_is_an_error_that_does_not_stop_play() {
    let home = Home::with_a_pack();
    home.write("pack/sounds/music/quarters.wav", [b"RIFF\x24\0\0\0", &WAV[8..40], &[0; 4]].concat());
    assert_one_warning(&home, ["quarters.wav", "silent for its first minute"]);
    home.write("pack/sounds/music/quarters.ogg", include_bytes!("../fixtures/sounds/opus.ogg"));
    for (command, status) in [("check pack", 1), ("sim pack --seconds 1 --wav heard.wav", 0)] {
        let ran = home.run(command);
        assert!(ran.status == status && ran.told.contains("such as Opus"), "{}", ran.told);
    }
}
