//! Levels and rules as people write them, and the messages that they get.

use rand::{RngExt, SeedableRng};

use crate::{FIRST_CONTACT, Home};

/// The code, line, column and message of everything that `check` finds.
fn findings(home: &Home, file: &str) -> Vec<(String, u64, u64, String)> {
    let lines = home.run(&format!("check --json {file}")).lines();
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    lines
        .iter()
        .map(|line| {
            (
                text(&line["code"]),
                line["line"].as_u64().unwrap(),
                line["column"].as_u64().unwrap(),
                text(&line["message"]),
            )
        })
        .collect()
}

#[test]
fn the_built_in_game_has_no_findings() {
    for pack in ["REPO", "lights-out", "level.toml"] {
        assert_eq!(
            Home::new().lines(&format!("check --json {pack}")),
            [] as [serde_json::Value; 0],
            "{pack}"
        );
    }
}

#[test]
fn the_fixture_of_each_format_opens_and_can_be_won() {
    // Its ledge drops into a dead end, and can be taken before the switch is thrown.
    assert_eq!(Home::new().summary("check --json REPO/tests/fixtures/format-1")["code"], "stranded");
    assert_eq!(findings(&Home::new(), "REPO/tests/fixtures/format-1").len(), 1);
    let summary = Home::new()
        .summary("sim REPO/tests/fixtures/format-1 --player bot --god --difficulty odd --seconds 120");
    assert_eq!(summary["outcome"], "exit");
}

#[test]
fn a_missing_empty_or_malformed_level_gives_a_located_message_and_status_one() {
    let home = Home::new();
    home.write("empty.toml", "");
    home.write("broken.toml", "format = 1\nname = \"Unclosed\n");
    home.write("binary.toml", [0, 159, 146, 150, 255]);
    for (file, place) in [
        ("gone.toml", "gone.toml:1:1"),
        ("empty.toml", "empty.toml:1:1"),
        ("broken.toml", "broken.toml:2:17"),
        ("binary.toml", "binary.toml:1:"),
    ] {
        for command in ["check", "sim", "play", "shot -o a.png", "map -o a.png"] {
            let ran = home.run(&format!("{command} {file}"));
            assert!(
                ran.status == 1 && ran.told.contains(place) && ran.out.is_empty(),
                "{command} {file}: {}",
                ran.told
            );
        }
    }
}

#[test]
fn each_fault_is_found_where_it_is_and_says_what_to_do() {
    let cases = [
        ("spitter", "spiter", "unknown-name", 13, 17, "did you mean `spitter`?"),
        ("facing", "facign", "unknown-key", 13, 28, "did you mean `facing`?"),
        ("180", "nan", "bad-value", 13, 37, "from -360 to 360"),
        ("facing = 180", "damage = 0.5", "bad-value", 13, 37, "use a whole number"),
        ("facing = 180", "roam = 'stya'", "bad-value", 13, 35, "did you mean `stay`?"),
        ("facing = 180", "floor_texture = 'quarters/flor'", "missing-art", 13, 44, "`quarters/floor`"),
        ("facing = 180", "floor_texture = '../../x'", "bad-value", 13, 44, "not a name"),
        ("facing = 180", "patrol = [[0, 0]]", "bad-value", 13, 37, "0,0 is not floor"),
        ("facing = 180", "floor = 2", "bad-value", 6, 8, "raise `ceiling`"),
        ("format = 1", "format = 2", "newer-format", 1, 10, "newer Broodcall"),
        ("....d", "..é.d", "undefined-glyph", 5, 8, "[legend]"),
        ("#..X#", "#\t.X#", "tab-in-map", 8, 2, "spaces"),
        ("@", ".", "no-start", 3, 7, "`@`"),
        ("#..X", "#@.X", "two-starts", 8, 2, "already a start at 1,1"),
        ("#..X#", "#..X.", "open-floor", 8, 5, "`#`"),
        ("#############\n#@", "#@", "open-floor", 4, 2, "from 1,0 to 11,0"),
        ("#\n'''", "#", "syntax", 3, 7, "never closed"),
        ("#\n'''", "#\n[grids]\nlight = '''\n1\n'''", "syntax", 3, 7, "never closed"),
        ("'''", "’’’", "syntax", 3, 7, "not a plain quote"),
        ("#\n'''", "#\n’’’", "syntax", 10, 1, "not a plain quote"),
        ("\"First contact\"", "“First contact”", "syntax", 2, 8, "not a plain quote"),
        ("contact\"", "contact”", "syntax", 2, 22, "not a plain quote"),
        ("\"spitter\"", "‘spitter’", "syntax", 13, 17, "not a plain quote"),
        ("format = 1", "```toml\nformat = 1", "syntax", 1, 1, "fence"),
        ("name =", "name\u{a0}=", "syntax", 2, 5, "not a plain space"),
        ("X", ".", "no-exit", 5, 2, "`X`"),
        ("..r.#\n##R##########\n#.", "....#\n##R##########\n#r", "unfinishable", 7, 3, "red key"),
        ("[legend]", "[legend]\nX = { exit = true, floor = 0.5 }", "unfinishable", 8, 4, "0.5 high"),
        ("[legend]", "[grids]\nfloor = '.1'\n[legend]", "grid-misfit", 13, 9, "1 rows and the map has 6"),
    ];
    let home = Home::new();
    for (right, wrong, code, line, column, advice) in cases {
        home.write("level.toml", FIRST_CONTACT.replace(right, wrong));
        let found = findings(&home, "level.toml");
        assert!(
            found.len() == 1
                && (found[0].0.as_str(), found[0].1, found[0].2) == (code, line, column)
                && found[0].3.contains(advice),
            "{wrong}: {found:?}"
        );
    }
}

#[test]
fn one_pass_finds_every_fault_and_shows_each_line_with_a_caret() {
    let home = Home::new();
    home.write(
        "level.toml",
        FIRST_CONTACT
            .replace("spitter", "drnoe")
            .replace("180", "999")
            .replace("..r", "?.r")
            .replace("name =", "muzak = 1\nname ="),
    );
    let codes: Vec<String> = findings(&home, "level.toml").into_iter().map(|finding| finding.0).collect();
    assert_eq!(codes, ["unknown-key", "undefined-glyph", "unknown-name", "bad-value"]);
    assert!(home.run("check level.toml").told.contains("7 | #...#..W?.r.#\n  |         ^"));
}

#[test]
fn a_warning_does_not_fail_a_check_and_a_level_with_no_exit_still_runs() {
    let home = Home::new();
    home.write("level.toml", FIRST_CONTACT.replace("#..X#\n#####", "#..X#h#\n#######"));
    assert_eq!(home.summary("check --json level.toml")["severity"], "warning");
    home.write("level.toml", FIRST_CONTACT.replace('X', "."));
    assert_eq!(home.summary("sim level.toml --seconds 1")["outcome"], "timeout");
}

#[test]
fn a_file_as_people_save_it_plays_the_same_as_a_clean_one() {
    let home = Home::new();
    let hash = |bytes: &[u8]| {
        home.write("level.toml", bytes);
        home.summary("sim level.toml --player bot --seconds 5")["hash"].clone()
    };
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{FIRST_CONTACT}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let clean = hash(FIRST_CONTACT.as_bytes());
    let spellings = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\n    "),
        ("\n", "\n\t"),
        ("\n", "  \n"),
        ("'''\n", "'''\n\n"),
        ("spitter", "SPITTER"),
        ("180", "180.0"),
        ("First", "Première"),
        ("format", "\u{feff}format"),
    ];
    for (usual, other) in spellings {
        assert_eq!(hash(FIRST_CONTACT.replace(usual, other).as_bytes()), clean, "{other:?}");
    }
    assert_eq!([hash(&utf16(u16::to_le_bytes)), hash(&utf16(u16::to_be_bytes))], [clean.clone(), clean]);
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_by_name_within_a_gigabyte() {
    let home = Home::new();
    let map = |rows: String| format!("format = 1\nname = 'Big'\nmap = '''\n{rows}'''");
    let crowd = format!(
        "{wall}#@{}#\n{}{wall}",
        "d".repeat(109),
        format!("#{}#\n", "d".repeat(110)).repeat(100),
        wall = "#".repeat(112) + "\n"
    );
    for (level, limit) in [
        (map("#".repeat(513)), "512x512"),
        (map("#\n".repeat(513)), "512x512"),
        ("#".repeat(5 << 20), "4 MB"),
        (map(crowd), "10000 creatures"),
    ] {
        home.write("level.toml", level);
        let ran = home.run_after("ulimit -v 1000000", "check level.toml");
        assert!(
            ran.status == 1 && ran.told.contains("over-limit") && ran.told.contains(limit),
            "{}",
            ran.told
        );
    }
}

#[test]
fn control_characters_in_a_file_do_not_reach_the_terminal() {
    let home = Home::new();
    for wrong in ["\\u001b[2J", "\u{1b}[2J", "\u{9b}2J"] {
        home.write("level.toml", FIRST_CONTACT.replace("spitter", wrong));
        let ran = home.run("check level.toml");
        assert!(ran.status == 1 && !ran.told.contains(['\u{1b}', '\u{9b}']), "{:?}", ran.told);
    }
}

#[test]
fn nor_do_they_from_a_line_of_json_which_still_reads_as_it_was_written() {
    let home = Home::new();
    let level = FIRST_CONTACT.replace("#@.", "#@c")
        + r#"c = { species = "crew", says = ["a\u009b2J\u202e\u007f\u2028é"] }"#;
    home.write("level.toml", level);
    home.write("orders", "# Saved on an old Mac\rwait 0.1\ruse\r");
    let ran = home.run("sim level.toml --player orders --seconds 1");
    assert!(ran.out.replace(['é', '\n'], "").chars().all(|c| (' '..='~').contains(&c)), "{:?}", ran.out);
    assert!(ran.lines().iter().any(|line| line["line"] == "a\u{9b}2J\u{202e}\u{7f}\u{2028}é"));
}

#[test]
fn a_grid_that_began_as_a_copy_of_the_map_says_only_what_was_changed() {
    let home = Home::new();
    let map = FIRST_CONTACT.split("'''").nth(1).unwrap();
    let bare: String = map.chars().map(|glyph| if "#\n".contains(glyph) { glyph } else { '.' }).collect();
    for grid in ["floor", "ceiling", "light"] {
        let seen = |plan: &str, digit: &str| {
            let plan = plan.replacen("..#\n", &format!(".{digit}#\n"), 1);
            home.write("level.toml", format!("{FIRST_CONTACT}[grids]\n{grid} = '''{plan}'''"));
            assert_eq!(findings(&home, "level.toml"), []);
            home.lines("shot level.toml --at 6,1 -o seen.png");
            std::fs::read(home.path("seen.png")).unwrap()
        };
        let from_a_copy = seen(map, "4");
        assert!(from_a_copy == seen(&bare, "4") && from_a_copy != seen(map, "3"), "{grid}");
    }
}

#[cfg(unix)]
#[test]
fn with_no_room_to_write_nothing_is_left_and_the_file_is_named() {
    let home = Home::with_a_pack();
    home.write("old.png", "mine");
    for (command, file) in [
        ("new a/b", "a/b/levels/campaign.toml"),
        ("export a levels/rules", "a/levels/rules"),
        ("shot level.toml -o a.png", "a.png"),
        ("map level.toml -o old.png", "old.png"),
        ("sim level.toml --seconds 1 --wav a.wav", "a.wav"),
        ("pack pack", "pack.zip"),
        ("catalogue", "catalogue.html"),
    ] {
        let ran = home.run_after("trap '' XFSZ; ulimit -f 0", command);
        assert!(
            ran.status == 1 && ran.told.contains(&format!("cannot write {file}")),
            "{command}: {}",
            ran.told
        );
        assert_eq!(home.path("").read_dir().unwrap().count(), 3, "{command}");
    }
    assert_eq!(std::fs::read(home.path("old.png")).unwrap(), b"mine");
    assert!(home.command("shot level.toml -o /dev/stdout").output().unwrap().stdout.starts_with(b"\x89PNG"));
}

#[test]
fn a_slant_on_the_edge_of_the_map_is_drawn() {
    let home = Home::new();
    home.write("level.toml", "format = 1\nname = 'Edge'\nmap = '''\n#/\\##\n#@.X#\n#####\n'''");
    assert_eq!(home.run("shot level.toml -o seen.png").status, 0);
}

#[test]
fn rule_files_are_checked_on_their_own() {
    let home = Home::new();
    home.write("mine.toml", "format = 1\n[tactics]\nprowl = 'Onwards'");
    home.write("species/imp.toml", "format = 1\nname = 'Imp'\nfaction = 'brood'\nsenses.hunts = ['poeple']");
    assert!(findings(&home, "mine.toml")[0].3.contains("did you mean `onward`?"));
    assert!(findings(&home, "species/imp.toml")[0].3.contains("did you mean `people`?"));
}

#[test]
fn a_mangled_level_is_refused_or_plays_but_never_crashes() {
    let home = Home::new();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let glyphs: Vec<char> = "#.@+%=~*XRrds \n'\"1-é[{".chars().collect();
    let mut played = 0;
    for _ in 0..120 {
        let mut text: Vec<char> = FIRST_CONTACT.chars().collect();
        for _ in 0..dice.random_range(1..3) {
            let at = dice.random_range(40..text.len());
            text[at] = glyphs[dice.random_range(0..glyphs.len())];
        }
        home.write("level.toml", String::from_iter(&text));
        let ran = home.run("sim level.toml --player bot --seconds 10");
        assert!(
            ran.status == 0 || (ran.status == 1 && ran.told.contains("level.toml:")),
            "{}\n{}",
            String::from_iter(&text),
            ran.told
        );
        played += i32::from(ran.status == 0);
    }
    assert!(played > 10);
}

#[test]
fn a_file_of_a_pack_is_read_with_that_pack_however_its_folders_are_capitalised() {
    let home = Home::new();
    home.write("pack/Levels/Campaign.toml", "format = 1\nname = 'Mine'\nlevels = ['one.toml']");
    home.write("pack/Levels/one.toml", FIRST_CONTACT.replace("spitter", "brute"));
    home.write("pack/Levels/Rules/Species/brute.toml", "format = 1\nextends = 'drone'");
    home.write("pack/Sounds/stray.wav", "not a sound");
    let of_the_pack = home.findings("pack");
    assert!(!of_the_pack.is_empty());
    assert_eq!(home.run("sim pack/Levels/one.toml --seconds 0.1").status, 0);
    assert_eq!(home.run("sim pack/Levels/Campaign.toml --seconds 0.1").status, 0);
    assert_eq!(home.findings("pack/Sounds/stray.wav").len(), of_the_pack.len());
}
