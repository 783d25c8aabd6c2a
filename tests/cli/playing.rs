//! `sim`, `shot`, `map` and `play`.

use std::process::Stdio;

use serde_json::json;

use crate::Home;

#[test]
fn a_script_fights_through_a_level_and_the_same_seed_gives_the_same_hash() {
    let home = Home::new();
    let walkthrough = "sim lights-out --player REPO/tests/fixtures/lights-out.script --seconds 600";
    let summary = home.summary(walkthrough);
    assert_eq!(summary["outcome"], "exit");
    assert!(summary["kills"].as_u64().unwrap() >= 10);
    assert_eq!(summary, home.summary(walkthrough));
    assert_ne!(summary["hash"], home.summary(&format!("{walkthrough} --seed 1"))["hash"]);
}

#[test]
fn each_benchmark_ends_with_its_figures() {
    let home = Home::new();
    for (command, mean) in [
        ("bench render level.toml --size 64x48 --threads 1", "render_ms"),
        ("bench sim --aliens 20 --side 33 --seconds 1", "tick_ms"),
    ] {
        let figures = home.summary(command);
        assert!(figures[mean].is_f64() && figures["p99_ms"].is_f64(), "{figures}");
    }
}

#[test]
fn the_benchmark_makes_every_shape_and_its_aliens_hunt_in_each() {
    let home = Home::new();
    for shape in
        ["lattice", "corridor", "field", "cage", "doors", "war", "barrels", "teleporters", "upheaval"]
    {
        let figures =
            home.summary(&format!("bench sim --shape {shape} --aliens 40 --side 26 --seconds 2 --running"));
        assert_eq!(figures["shape"], shape);
        assert!(figures["hunting_at_the_end"].as_u64() > Some(0), "{figures}");
    }
}

#[test]
fn a_trace_starts_at_tick_zero_with_the_creatures_in_reading_order() {
    let lines = Home::new().lines("sim level.toml --seconds 1 --trace 25");
    let actors = json!([
        {"id": 0, "species": "player", "x": 1.5, "y": 1.5, "z": 0.0, "health": 100, "facing": 90.0},
        {"id": 1, "species": "drone", "x": 9.5, "y": 1.5, "z": 0.0, "health": 66, "mode": "roam", "facing": 270.0},
        {"id": 2, "species": "spitter", "x": 7.5, "y": 2.5, "z": 0.0, "health": 75, "mode": "roam", "facing": 180.0},
    ]);
    assert_eq!(lines[0], json!({"tick": 0, "actors": actors}));
    assert_eq!(lines.iter().filter(|line| line["actors"].is_array()).count(), 3);
    assert_eq!(
        [&lines[lines.len() - 1]["outcome"], &lines[lines.len() - 1]["ticks"]],
        [&json!("timeout"), &json!(50)]
    );
}

#[test]
fn god_counts_hits_without_dying_and_unseen_is_left_alone() {
    let home = Home::new();
    assert_eq!(home.summary("sim level.toml --at 6,1")["outcome"], "dead");
    let god = home.summary("sim level.toml --at 6,1 --god");
    assert!(god["outcome"] == "timeout" && god["damage_taken"].as_u64().unwrap() > 100);
    assert_eq!(home.summary("sim level.toml --at 6,1 --unseen")["damage_taken"], 0);
}

#[test]
fn runs_print_only_summaries_and_match_single_games() {
    let home = Home::new();
    let runs = home.lines("sim level.toml --player bot --runs 3 --seed 5");
    assert_eq!(runs.iter().map(|run| run["seed"].as_u64().unwrap()).collect::<Vec<_>>(), [5, 6, 7]);
    assert_eq!(runs[2]["hash"], home.summary("sim level.toml --player bot --seed 7")["hash"]);
}

#[test]
fn mixing_the_sound_changes_nothing_in_the_world_and_does_not_clip() {
    let home = Home::new();
    let fight = "sim level.toml --player bot --seconds 8";
    assert_eq!(home.summary(fight), home.summary(&format!("{fight} --wav fight.wav")));
    let peak = hound::WavReader::open(home.path("fight.wav"))
        .unwrap()
        .samples::<i16>()
        .map(|level| level.unwrap().unsigned_abs())
        .max();
    assert!((12_000..32_000).contains(&peak.unwrap()), "{peak:?}");
}

#[test]
fn a_users_profile_works_by_path_and_by_name_from_the_config_folder() {
    let home = Home::new();
    home.write("broodcall/difficulty/Tough.toml", "format = 1\n[dials]\nhealth = 2");
    for choice in ["tough", "broodcall/difficulty/Tough.toml"] {
        assert_eq!(
            home.lines(&format!("sim level.toml --trace 1 --seconds 0 --difficulty {choice}"))[0]["actors"]
                [1]["health"],
            132
        );
    }
    assert!(home.run("sim level.toml --difficulty tuogh").told.contains("did you mean `tough`?"));
}

#[test]
fn the_default_difficulty_is_never_taken_for_a_file_and_may_be_in_a_folder() {
    let home = Home::with_a_pack();
    let health = || home.lines("sim pack --trace 1 --seconds 0")[0]["actors"][1]["health"].clone();
    home.write("cautious", "Notes of my own.");
    assert_eq!(health(), 66);
    home.write("pack/levels/rules/difficulty/mine/tough.toml", "format = 1\ndials.health = 2");
    home.write("pack/levels/rules/game.toml", "format = 1\nextends = 'game'\ndifficulty = 'mine/tough'");
    assert_eq!(health(), 132);
}

#[test]
fn an_impossible_walk_and_an_unknown_order_are_located_errors() {
    let home = Home::new();
    for (script, place, says) in [
        ("wait 1\n\n  WALK 3,4\n", "orders:3:3", "cannot walk"),
        ("# hello\r\nfier\r\n", "orders:2:1", "did you mean `fire`?"),
    ] {
        home.write("orders", script);
        let ran = home.run("sim level.toml --player orders");
        assert!(ran.status == 1 && ran.told.contains(place) && ran.told.contains(says), "{}", ran.told);
    }
}

#[test]
fn shot_and_map_write_pictures() {
    let home = Home::new();
    for (command, size) in [
        ("shot level.toml", (320, 256)),
        ("shot level.toml --size 333x7 --overlay", (333, 7)),
        ("shot --title", (320, 256)),
        ("map level.toml", (572, 642)),
    ] {
        home.lines(&format!("{command} -o out.png"));
        let picture = image::open(home.path("out.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), size);
        assert!(picture.pixels().collect::<std::collections::HashSet<_>>().len() > 8, "{command}");
    }
}

#[test]
fn wrong_usage_is_status_two_and_a_fault_is_status_one() {
    let home = Home::new();
    for usage in [
        "sim",
        "sim level.toml --seconds nan",
        "sim level.toml --trace 0",
        "shot level.toml -o a.png --size 0x5",
        "shot level.toml -o a.png --size 9999x9",
    ] {
        assert_eq!(home.run(usage).status, 2, "{usage}");
    }
    for fault in
        ["sim level.toml --at 0,0", "sim level.toml --at 900,900", "shot level.toml -o nowhere/a.png"]
    {
        assert_eq!(home.run(fault).status, 1, "{fault}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_shot_and_sim() {
    let ran = Home::new().run("");
    assert!(
        ran.status == 1 && ran.told.contains("broodcall shot") && ran.told.contains("broodcall sim"),
        "{}",
        ran.told
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::new();
    let mut child = home
        .command("sim level.toml --god --trace 1 --seconds 9999")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
