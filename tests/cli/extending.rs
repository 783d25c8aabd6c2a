//! Rules that give only what differs from another.

use serde_json::Value;

use crate::{FIRST_CONTACT, Home};

const DRONE: &str = include_str!("../../levels/rules/species/drone.toml");

fn rule(home: &Home, file: &str, keys: &str) {
    home.write(&format!("pack/levels/rules/{file}.toml"), format!("format = 1\n{keys}"));
}

fn play(home: &Home, options: &str) -> Vec<Value> {
    home.lines(&format!("sim pack --player bot --god --seconds 15 --trace 10 {options}"))
}

#[test]
fn a_rule_that_extends_the_one_it_replaces_plays_as_an_edited_copy_does() {
    let built_in = |file: &str| std::fs::read_to_string(format!("levels/rules/{file}.toml")).unwrap();
    let usual = play(&Home::with_a_pack(), "");
    for (file, keys, copy) in [
        ("species/drone", "extends = 'Drone'\nbody.health = 300", DRONE.replace("= 66", "= 300")),
        ("species/drone", "extends = 'drone'\nwithout = ['senses.hunts']", DRONE.replace("hunts =", "#")),
        (
            "weapons/pistol",
            "extends = 'pistol'\ndamage = 3",
            built_in("weapons/pistol").replace("damage = 20", "damage = 3"),
        ),
        (
            "game",
            "extends = 'game'\nammo.Bullets.start = 1",
            built_in("game").replace("start = 40", "start = 1"),
        ),
        (
            "game",
            "extends = 'game'\nlegend.d = { thing = 'stim' }",
            built_in("game").replace("species = \"drone\"", "thing = 'stim'"),
        ),
    ] {
        let [extended, copied] = [(); 2].map(|()| Home::with_a_pack());
        rule(&extended, file, keys);
        copied.write(&format!("pack/levels/rules/{file}.toml"), copy);
        assert_eq!(extended.findings("pack"), [""; 0]);
        let as_copied = play(&copied, "");
        assert!(play(&extended, "") == as_copied && as_copied != usual, "{keys}");
    }
}

#[test]
fn one_attack_is_changed_by_its_kind_name_or_number_and_a_list_replaces_them_all() {
    let damage_from = |keys: &str| {
        let home = Home::with_a_pack();
        home.write("pack/levels/one.toml", "format = 1\nname = 'Pen'\nmap = \"#######\\n#@...d#\\n#######\"");
        rule(
            &home,
            "species/drone",
            &format!("extends = 'drone'\ntactics = {{ backup = 0, call = 'none' }}\n{keys}"),
        );
        let lines = home.lines("sim pack --god --seconds 12 --alerted");
        let mut damage: Vec<u64> = lines.iter().filter_map(|line| line["damage"].as_u64()).collect();
        damage.sort_unstable();
        damage.dedup();
        damage
    };
    assert_eq!(damage_from(""), [5]);
    assert_eq!(damage_from("attacks.melee.damage = 9"), [5, 9]);
    assert_eq!(damage_from("attacks.1.damage = 9\nattacks.Lunge.damage = 7"), [7, 9]);
    assert_eq!(damage_from("without = ['attacks.lunge']\nattacks.melee.damage = 9"), [9]);
    assert_eq!(damage_from("without = ['attacks.1', 'attacks.3']\nattacks.2.damage = 7"), [7]);
    assert_eq!(damage_from("[[attacks]]\ndamage = 2"), [2]);
}

#[test]
fn a_new_species_has_the_look_and_the_changes_of_each_that_it_extends_and_a_save_needs_none_of_them() {
    let home = Home::with_a_pack();
    home.lines("shot pack --at 6,1 -o drone.png");
    home.write("pack/levels/one.toml", format!("{FIRST_CONTACT}d = {{ species = 'alpha' }}"));
    rule(&home, "species/alpha", "extends = 'zeta'\nname = 'Alpha'");
    rule(&home, "species/zeta", "extends = 'drone'");
    rule(&home, "species/drone", "extends = 'drone'\nbody.health = 321");
    assert_eq!(home.findings("pack"), [""; 0]);
    assert_eq!(play(&home, "")[0]["actors"][1]["health"], 321);
    home.lines("shot pack --at 6,1 -o alpha.png");
    assert!(image::open(home.path("alpha.png")).unwrap() == image::open(home.path("drone.png")).unwrap());

    let whole = home.summary("sim pack --player bot --seconds 9");
    home.lines("sim pack --player bot --seconds 4 --save half.save");
    std::fs::remove_dir_all(home.path("pack")).unwrap();
    assert_eq!(home.summary("sim --load half.save --player bot --seconds 5"), whole);
}

#[test]
fn each_fault_is_reported_once_in_the_file_that_has_it() {
    for (base, heir, found) in [
        ("extends = 'drone'\nbody.health = -1", "extends = 'base'", "base.toml:3: -1 is out of range"),
        (
            "extends = 'drone'\nbody.blood = 'ickor'",
            "extends = 'base'",
            "base.toml:3: unknown effect sheet `ickor`",
        ),
        ("extends = 'drone'\nsenses.fears = ['poeple']", "extends = 'base'", "base.toml:3: unknown faction"),
        ("extends = 'drone", "extends = 'base'", "base.toml:2: this is not valid TOML"),
        (
            "extends = 'drone'",
            "extends = 'base'\n\n[body]\nhelth = 1",
            "heir.toml:5: unknown key `helth`; did you mean `health`?",
        ),
        (
            "extends = 'drone'",
            "extends = 'base'\n[attacks.lunge]\nnearest = 9",
            "heir.toml:4: `nearest` must not be more",
        ),
        (
            "extends = 'drone'",
            "extends = 'base'\nbody.flies = [1, 2]",
            "heir.toml:2: one that `flies` cannot crawl",
        ),
        (
            "extends = 'drone'",
            "extends = 'bsae'",
            "heir.toml:2: unknown species `bsae`; did you mean `base`?",
        ),
        (
            "extends = 'drone'",
            "extends = 'base.toml'",
            "heir.toml:2: `base.toml` is not a name; leave out the `.toml`",
        ),
        ("extends = 'drone'", "extends = 'heir'", "heir.toml:2: this file extends itself"),
        (
            "extends = 'heir'",
            "extends = 'base'",
            "heir.toml:2: these extend each other in a ring: `heir` extends `base` extends `heir`",
        ),
        (
            "extends = 'drone'",
            "extends = 'base'\nattacks.lung.damage = 1",
            "heir.toml:3: unknown entry `lung`; did you mean `lunge`?",
        ),
        (
            "extends = 'drone'",
            "extends = 'base'\nwithout = ['body.crawl']",
            "heir.toml:3: unknown inherited key `crawl`",
        ),
        (
            "extends = 'drone'",
            "extend = 'base'",
            "heir.toml:2: unknown key `extend`; did you mean `extends`?",
        ),
        (
            "extends = 'drone'",
            "extends = 'base'\nhealth = 9",
            "heir.toml:3: unknown key `health`; did you mean `body.health`?",
        ),
        ("extends = 'drone'", "without = ['body']", "heir.toml:2: `without` goes with `extends`"),
    ] {
        let home = Home::with_a_pack();
        rule(&home, "species/base", base);
        rule(&home, "species/heir", heir);
        let findings = home.findings("pack");
        assert!(findings.len() == 1 && findings[0].contains(found), "{found}: {findings:?}");
        assert_eq!(home.run("sim pack").status, 1);
    }
}

#[test]
fn a_chain_that_is_too_long_is_refused_in_either_order_of_names() {
    for next in [|index: i32| index + 1, |index: i32| index - 1] {
        let home = Home::with_a_pack();
        for index in 100..400 {
            rule(&home, &format!("things/t{index}"), &format!("extends = 't{}'", next(index)));
        }
        ["things/t99", "things/t400"].iter().for_each(|end| rule(&home, end, "extends = 'crate'"));
        let findings = home.findings("pack");
        assert!(!findings.is_empty() && findings.iter().all(|it| it.contains("limit of 32")), "{findings:?}");
    }
}

#[test]
fn a_players_own_difficulty_extends_one_of_the_packs() {
    let home = Home::with_a_pack();
    home.write("broodcall/difficulty/mine.toml", "format = 1\nextends = 'hivemind'");
    home.write("tough.toml", "format = 1\nextends = 'hivemind'\ndials.health = 2");
    home.write("typo.toml", "format = 1\nextends = 'hivemnid'");
    assert!(play(&home, "--difficulty mine") == play(&home, "--difficulty hivemind"));
    assert_eq!(play(&home, "--difficulty tough.toml --save tough.save")[0]["actors"][1]["health"], 132);
    assert_eq!(home.run("sim --load tough.save").status, 0);
    assert_eq!(home.findings("tough.toml"), [""; 0]);
    assert!(
        home.findings("typo.toml")[0]
            .ends_with(":2: unknown difficulty `hivemnid`; did you mean `hivemind`?")
    );
}

#[test]
fn one_who_forgets_extends_is_told_of_it() {
    for (file, keys, status) in [
        ("weapons/pistol", "damage = 50", 0),
        ("species/drone", "body.health = 9", 1),
        ("game", "loot = 'swag'", 1),
    ] {
        let home = Home::with_a_pack();
        rule(&home, file, keys);
        let ran = home.run("check pack");
        let advice = format!("`extends = \"{}\"`", file.rsplit('/').next().unwrap());
        assert!(ran.status == status && ran.told.contains(&advice), "{}", ran.told);
    }
}

#[test]
fn a_cry_of_its_own_replaces_only_that_one_of_those_that_it_inherits() {
    let home = Home::with_a_pack();
    home.write("pack/levels/one.toml", format!("{FIRST_CONTACT}d = {{ species = 'imp' }}"));
    rule(&home, "species/imp", "extends = 'drone'");
    let heard = || {
        home.lines("sim pack --player bot --god --seconds 8 --wav heard.wav");
        std::fs::read(home.path("heard.wav")).unwrap()
    };
    let inherited = heard();
    let tone = include_bytes!("../fixtures/sounds/tone.ogg");
    home.write("pack/sounds/voices/imp/display.ogg", tone);
    assert!(heard() == inherited);
    home.write("pack/sounds/voices/imp/pain.ogg", tone);
    assert!(heard() != inherited);
}
