//! The manual's set pieces, taken from its pages and played.

use std::fs;

use serde_json::Value;

use crate::{Home, Ran, examples_in};

const TICKS_A_SECOND: u64 = 50;

/// A folder whose `level.toml` is the example of this name.
fn example(page: &str, name: &str) -> Home {
    let text = fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let level = examples_in(&text).find(|level| level.contains(&format!("name = \"{name}\""))).unwrap();
    let home = Home::new();
    home.write("level.toml", level);
    home
}

fn play(home: &Home, orders: &[&str], options: &str) -> Ran {
    home.write("orders.script", orders.join("\n"));
    home.run(&format!("sim level.toml --player orders.script --seconds 90 {options}"))
}

#[track_caller]
fn assert_last_order_is_barred(home: &Home, orders: &[&str]) {
    let told = play(home, orders, "--god").told;
    assert!(
        told.contains("no-route") && told.contains(&format!("orders.script:{}:", orders.len())),
        "{told}"
    );
}

fn ticks_of(lines: &[Value], key: &str, value: &str) -> Vec<u64> {
    lines.iter().filter(|line| line[key] == value).map(|line| line["tick"].as_u64().unwrap()).collect()
}

fn outcome(lines: &[Value]) -> &Value {
    &lines.last().unwrap()["outcome"]
}

/// Of what the player sees when these orders have been given so many seconds.
fn brightness(home: &Home, orders: &[&str], seconds: u32) -> u64 {
    home.write("orders.script", orders.join("\n"));
    home.lines(&format!(
        "shot level.toml --player orders.script --god --bare --seconds {seconds} -o seen.png"
    ));
    let picture = image::open(home.path("seen.png")).unwrap().into_rgb8();
    picture.iter().map(|&level| u64::from(level)).sum()
}

#[test]
fn the_key_seals_the_door_and_opens_the_closets_until_all_in_them_are_dead() {
    let home = example("events", "Blackout");
    assert_eq!(play(&home, &["walk 7,4", "wait 5", "walk 1,4"], "").status, 0);
    assert_last_order_is_barred(&home, &["walk 9,4", "wait 5", "walk 1,4"]);

    let lines = play(&home, &["walk 9,4", "guard 20", "walk 2,7"], "").lines();
    let alarm = ticks_of(&lines, "name", "alarm")[0];
    let deaths = ticks_of(&lines, "event", "died");
    assert_eq!(ticks_of(&lines, "thing", "key_red"), [alarm]);
    assert_eq!(ticks_of(&lines, "event", "spawned"), [alarm + 2 * TICKS_A_SECOND; 3]);
    assert_eq!(ticks_of(&lines, "name", "clear"), [deaths[2]]);
    assert_eq!(outcome(&lines), "exit");
}

#[test]
fn the_key_kills_the_lights_and_the_last_death_brings_them_back() {
    let home = example("events", "Blackout");
    let before = brightness(&home, &["walk 7,4", "face 90"], 3);
    let during = brightness(&home, &["walk 9,4", "walk 7,4", "face 90"], 4);
    let after = brightness(&home, &["walk 9,4", "guard 20", "walk 7,4", "face 90"], 30);
    assert!(during * 2 < before.min(after), "{before} {during} {after}");
}

#[test]
fn the_lift_comes_after_half_a_minute_and_two_waves() {
    let home = example("events", "Going up");
    assert_last_order_is_barred(&home, &["wait 40", "walk 8,7"]);
    assert_last_order_is_barred(&home, &["walk 6,5", "face 180", "use", "wait 29", "walk 8,7"]);

    let lines = play(&home, &["walk 6,5", "face 180", "use", "guard 31", "walk 8,7"], "").lines();
    let call = ticks_of(&lines, "name", "call")[0];
    let second_wave = call + 15 * TICKS_A_SECOND;
    assert_eq!(ticks_of(&lines, "event", "spawned"), [call, call, second_wave, second_wave]);
    assert_eq!(ticks_of(&lines, "event", "died").len(), 4);
    assert_eq!(outcome(&lines), "exit");
}

#[test]
fn the_fence_stops_the_player_but_not_the_shots_that_open_its_gate() {
    let home = example("shapes", "Kennel");
    assert_last_order_is_barred(&home, &["walk 2,3", "walk 4,3"]);

    let lines = play(&home, &["walk 2,3", "guard 5", "walk 8,4"], "").lines();
    assert_eq!(ticks_of(&lines, "event", "died").len(), 1);
    assert_eq!(ticks_of(&lines, "event", "died"), ticks_of(&lines, "name", "gate"));
    assert_eq!(outcome(&lines), "exit");
}

#[test]
fn a_walk_round_the_rotunda_passes_its_pool_and_ends_on_its_dais() {
    let home = example("shapes", "Rotunda");
    let orders = ["walk 5,1", "walk 9,1", "walk 13,6", "walk 9,10", "walk 4,6", "walk 10,6"];
    let lines = play(&home, &orders, "--trace 1").lines();
    let heights: Vec<f64> = lines.iter().filter_map(|line| line["actors"][0]["z"].as_f64()).collect();
    assert!(heights.iter().any(|&height| height < 0.0));
    assert_eq!(heights.last(), Some(&0.25));
    assert_eq!(outcome(&lines), "exit");
}

#[test]
fn the_bot_wins_each_set_piece() {
    for (page, name) in
        [("events", "Blackout"), ("events", "Going up"), ("shapes", "Kennel"), ("shapes", "Rotunda")]
    {
        let summary = example(page, name).summary("sim level.toml --player bot --seconds 90");
        assert_eq!(summary["outcome"], "exit", "{name}");
    }
}

#[test]
fn a_script_crosses_a_dark_guarded_hall_unseen_and_is_caught_with_its_torch_on() {
    let home = example("dark", "Lights off");
    let unseen = play(&home, &["sneak 13,6"], "").lines();
    assert_eq!(outcome(&unseen), "exit");
    assert!(unseen.iter().all(|line| line["actor"].as_u64().is_none_or(|actor| actor == 0)));

    let caught = play(&home, &["torch on", "sneak 13,6"], "--difficulty persistent").lines();
    assert!(!ticks_of(&caught, "event", "sighted").is_empty());
    assert!(caught.last().unwrap()["damage_taken"].as_u64() > Some(0));
    assert!(brightness(&home, &["TORCH On"], 1) > brightness(&home, &["torch on", "torch off"], 1) * 3 / 2);
}

#[test]
fn a_script_that_mistypes_the_torch_or_a_look_is_told_what_to_write() {
    let home = example("dark", "Lights off");
    for (order, advice) in
        [("torch", "torch on"), ("torch of", "torch off"), ("look 90", "look 20"), ("sneek 1,1", "sneak")]
    {
        let ran = play(&home, &[order], "");
        assert!(ran.status == 1 && ran.told.contains(advice), "{}", ran.told);
    }
}
