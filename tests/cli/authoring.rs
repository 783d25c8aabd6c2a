//! From `new` to a pack of one's own.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::{FIRST_CONTACT, Home, examples_in};

fn starter() -> Home {
    let home = Home::new();
    assert_eq!(home.run("new pack").status, 0);
    home
}

fn level(map: &str, rest: &str) -> String {
    format!("format = 1\nname = 'Test'\nmap = '''\n{}\n'''\n{rest}", map.replace(' ', "\n"))
}

#[test]
fn a_new_pack_passes_check_and_can_be_won_under_its_own_difficulty() {
    let home = starter();
    assert_eq!(home.lines("check pack --json"), [] as [Value; 0]);
    assert_eq!(home.summary("sim pack --player bot --difficulty ambush --god")["outcome"], "exit");
}

#[test]
fn new_and_export_never_overwrite() {
    let home = Home::new();
    home.write("pack/levels/campaign.toml", "mine");
    for command in ["new pack", "export pack"] {
        let ran = home.run(command);
        assert!(ran.status == 1 && ran.told.contains("campaign.toml is already there"), "{}", ran.told);
    }
    assert_eq!(fs::read_to_string(home.path("pack/levels/campaign.toml")).unwrap(), "mine");
    assert_eq!(home.path("pack/levels").read_dir().unwrap().count(), 1);
}

#[test]
fn an_exported_game_plays_the_same_until_a_rule_of_it_is_changed() {
    let home = Home::new();
    assert_eq!(home.run("export game").status, 0);
    let play = |what: &str| home.summary(&format!("sim {what} --player bot --seconds 70"));
    let built_in = play("night-shift");
    assert_eq!(play("game"), built_in);
    let pistol = fs::read_to_string(home.path("game/levels/rules/weapons/pistol.toml")).unwrap();
    home.write("game/levels/rules/weapons/pistol.toml", pistol.replace("damage = 20", "damage = 1"));
    assert_ne!(play("game"), built_in);
}

#[test]
fn each_starter_file_points_to_a_schema_that_has_its_keys() {
    let home = starter();
    for file in ["campaign.toml", "first.toml", "rules/species/stalker.toml", "rules/difficulty/ambush.toml"]
    {
        let file = home.path("pack/levels").join(file);
        let text = fs::read_to_string(&file).unwrap();
        let schema = file.with_file_name(text.lines().next().unwrap().strip_prefix("#:schema ").unwrap());
        let schema: Value = serde_json::from_slice(&fs::read(schema).unwrap()).unwrap();
        assert!(
            text.parse::<toml::Table>().unwrap().keys().all(|key| schema["properties"][key].is_object()),
            "{file:?}"
        );
    }
}

/// Every key that a schema allows, at any depth.
fn keys(schema: &Value) -> Vec<String> {
    let own = schema["properties"].as_object().into_iter().flat_map(|keys| keys.keys().cloned());
    own.chain(schema.as_object().into_iter().flat_map(|parts| parts.values().flat_map(keys))).collect()
}

#[test]
fn the_reference_has_every_key_of_every_format() {
    let pages = [
        ("level", "levels"),
        ("species", "species"),
        ("difficulty", "brood"),
        ("campaign", "packs"),
        ("layout", "art"),
    ];
    for (format, page) in pages
        .into_iter()
        .chain(["game", "weapon", "missile", "thing", "style"].map(|format| (format, "rules")))
    {
        let schema = serde_json::from_str(&Home::new().run(&format!("schema {format}")).out).unwrap();
        // The game's legend and summoner are those of a level.
        let of_a_level = |other| if matches!(format, "game" | "level") { other } else { page };
        let of_a_rule = if matches!(format, "species" | "difficulty") { "rules" } else { page };
        let text = [page, of_a_level("levels"), of_a_level("events"), of_a_rule]
            .map(|page| fs::read_to_string(format!("docs/{page}.md")).unwrap())
            .concat();
        let is_there = |key: &String| {
            ["`K`", ".K`", "`K.", "[K]", "K = "].iter().any(|form| text.contains(&form.replace('K', key)))
        };
        assert!(keys(&schema).len() > 4);
        assert_eq!(
            keys(&schema).into_iter().filter(|key| !is_there(key)).collect::<Vec<_>>(),
            [""; 0],
            "{page}.md"
        );
    }
}

/// An example that begins with a `# path` line is that file of a pack. Any other is a level. The tutorial has its own test.
#[test]
fn every_example_in_the_docs_passes_check() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let mut checked = 0;
    for page in pages
        .filter(|page| page.extension().is_some_and(|kind| kind == "md") && !page.ends_with("tutorial.md"))
    {
        let home = Home::new();
        home.write("pack/levels/campaign.toml", "format = 1\nname = 'Mine'\nlevels = ['first.toml']");
        home.write("pack/levels/first.toml", FIRST_CONTACT);
        for example in examples_in(&fs::read_to_string(&page).unwrap()) {
            let path = example
                .strip_prefix("# ")
                .and_then(|rest| rest.lines().next())
                .unwrap_or("levels/first.toml");
            home.write(
                &if path == "settings.toml" { format!("broodcall/{path}") } else { format!("pack/{path}") },
                example,
            );
            if path.starts_with("sprites") {
                image::RgbaImage::from_pixel(768, 288, image::Rgba([200; 4]))
                    .save(home.path("pack").join(path).with_extension("png"))
                    .unwrap();
            }
            let ran =
                home.run(if path == "settings.toml" { "shot --title -o title.png" } else { "check pack" });
            assert_eq!((ran.status, ran.told.as_str()), (0, ""), "{page:?}:\n{example}");
            checked += 1;
        }
    }
    assert!(checked >= 10);
}

#[test]
fn each_warning_has_a_code_that_silences_it_and_none_stops_play() {
    let home = Home::new();
    for (code, map, rest) in [
        ("stranded", "###### #@.X.# #p#### ###", "legend.p = { floor = -1 }"),
        ("unreachable", "###### #@X#h# ######", ""),
        ("does-not-fit", "##### #@Xq# #####", "legend.q = { species = 'queen', ceiling = 1 }"),
        ("cannot-leave", "###### #@X#d# ######", ""),
        ("unused", "###### #@..X# ######", "legend.k = { thing = 'crate' }"),
        ("copied-glyph", "##### #@.X# #####", "grids.ceiling = \"#####\\n#..X#\\n#####\""),
        ("no-such-point", "###### #@..X# ######", "graph.remove = [[2, 1]]"),
    ] {
        home.write("level.toml", level(map, rest));
        let found = home.lines("check level.toml --json");
        assert_eq!(
            (found.len(), &found[0]["code"], &found[0]["severity"]),
            (1, &code.into(), &"warning".into())
        );
        assert_eq!(home.summary("sim level.toml --player bot --god")["outcome"], "exit");
        home.write("level.toml", level(map, &format!("allow = ['{code}']\n{rest}")));
        assert!(home.lines("check level.toml --json").is_empty(), "{code}");
    }
}

#[test]
fn a_level_that_cannot_be_finished_names_the_obstacle_and_can_still_be_walked() {
    let home = Home::new();
    for (map, rest, obstacle) in [
        ("###### #@RrX# ######", "", "needs the red key"),
        ("##### #@1X# #####", "legend.1 = { floor = 0.5 }", "is 0.5 high"),
        ("##### #@1X# #####", "legend.1 = { ceiling = 0.7 }", "headroom"),
        (
            "###### #@G.X# ###S##",
            "legend.G = { door = 'plain', tag = 'a' }\nlegend.S = { switch = 'a' }",
            "switch for the door",
        ),
        (
            "###### #@L1X# ######",
            "legend.L = { lift = 0.2, ceiling = 3 }\nlegend.1 = { floor = 1, ceiling = 3 }",
            "short of the floor",
        ),
        ("##### #@TX# #####", "legend.T = { teleport = [1, 1] }", "teleporter"),
        ("###### #@kRX# ######", "legend.k = { thing = 'key_red', omit_on = ['Hivemind'] }", "on `hivemind`"),
    ] {
        home.write("level.toml", level(map, rest));
        let ran = home.run("check level.toml");
        assert!(
            ran.status == 1 && ran.told.contains("unfinishable") && ran.told.contains(obstacle),
            "{}",
            ran.told
        );
        assert_eq!(home.summary("sim level.toml --seconds 1")["outcome"], "timeout");
    }
}

#[test]
fn a_pack_with_mangled_values_is_refused_or_else_runs_in_sim_and_shot() {
    let home = starter();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(2);
    let rules = [
        "game.toml",
        "weapons/pistol.toml",
        "missiles/acid.toml",
        "species/drone.toml",
        "species/player.toml",
        "things/shotgun.toml",
    ];
    let rules = rules.map(|file| format!("levels/rules/{file}"));
    assert_eq!(home.run(&format!("export pack {}", rules.join(" "))).status, 0);
    let own =
        ["levels/first.toml", "levels/rules/species/stalker.toml", "levels/rules/difficulty/ambush.toml"]
            .map(String::from);
    let files = [&rules[..], &own].concat();
    let values = ["0", "0.1", "1", "1", "3", "40", "128", "100000", "-1", "nan", "[]", "''"];
    let mut passed = 0;
    for _ in 0..60 {
        let file = format!("pack/{}", files.choose(&mut dice).unwrap());
        let clean = fs::read_to_string(home.path(&file)).unwrap();
        let mut lines: Vec<String> = clean.lines().map(String::from).collect();
        let settings: Vec<usize> = (0..lines.len())
            .filter(|&line| lines[line].contains(" = ") && !lines[line].starts_with("format"))
            .collect();
        let line = &mut lines[*settings.choose(&mut dice).unwrap()];
        let setting =
            format!("{} = {}", line.split(" = ").next().unwrap(), values.choose(&mut dice).unwrap());
        *line = if dice.random_bool(0.8) { setting } else { String::new() };
        home.write(&file, lines.join("\n"));
        let ran = home.run("check pack");
        assert!(
            ran.status == 0 || (ran.status == 1 && ran.told.contains(".toml:")),
            "{lines:?}: {}",
            ran.told
        );
        for command in ["sim pack", "shot pack -o shot.png"].into_iter().filter(|_| ran.status == 0) {
            let ran = home.run(&format!("{command} --player bot --seconds 8 --difficulty ambush"));
            assert_eq!(ran.status, 0, "{lines:?}: {}", ran.told);
        }
        passed += i32::from(ran.status == 0);
        home.write(&file, clean);
    }
    assert!(passed > 10, "{passed}");
}

#[test]
fn a_species_that_mixes_all_five_groups_needs_no_code_and_its_name_does_not_matter() {
    let play = |id: &str| {
        let home = starter();
        home.write(&format!("pack/levels/rules/species/{id}.toml"), include_str!("../fixtures/chimera.toml"));
        let map = "############## #@...........# #............# #......S.....# #............# #########+#### #..........C.# ##############";
        home.write(
            "pack/levels/first.toml",
            level(map, &format!("legend.'.' = {{ ceiling = 3 }}\nlegend.C = {{ species = '{id}' }}\nlegend.S = {{ species = '{id}', asleep = true }}")),
        );
        home.write("orders", "wait 12\nguard 4");
        home.lines("sim pack --god --trace 5 --seconds 20 --player orders")
    };
    let first = play("chimera");
    let renamed = play("zz_other");
    let track = |lines: &[Value]| -> Vec<[f64; 3]> {
        let actors = lines.iter().filter_map(|line| line["actors"].as_array()).flatten();
        actors.map(|actor| ["x", "y", "z"].map(|axis| actor[axis].as_f64().unwrap())).collect()
    };
    assert_eq!(track(&first), track(&renamed));

    let has = |key: &str, value: &str| first.iter().any(|line| line[key] == value && line["actor"] != 0);
    assert!(has("kind", "scream") && has("reason", "heard a scream"), "it calls as the brood do");
    assert!(track(&first).iter().any(|place| place[2] > 0.6), "it flies as a hawke does");
    assert!(has("reason", "woken by a player in its room"), "it wakes as a skeleton does");
    assert!(has("reason", "badly hurt"), "it flees as an orc does");
    let sideways = first.iter().filter_map(|line| line["actors"][1]["y"].as_f64());
    assert!(
        sideways.clone().fold(0.0, f64::max) - sideways.fold(9.0, f64::min) > 2.0,
        "it circles as an old soldier does"
    );
}
