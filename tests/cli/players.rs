//! `sim --players`.

use crate::Home;

#[test]
fn two_bots_finish_a_level_and_each_does_some_of_the_killing() {
    let summary = Home::new().summary("sim lights-out --players 2 --player bot --seconds 600");
    let kills = [0, 1].map(|player| summary["players"][player]["kills"].as_u64().unwrap());
    assert_eq!(summary["outcome"], "exit");
    assert!(kills[0] > 0 && kills[1] > 0 && summary["kills"] == kills[0] + kills[1], "{summary}");
}

#[test]
fn the_second_player_can_finish_alone_and_the_creatures_keep_their_numbers() {
    let home = Home::new();
    let lines = home.lines("sim level.toml --players 2 --player idle --player bot --god --trace 9999");
    let species: Vec<_> =
        lines[0]["actors"].as_array().unwrap().iter().map(|actor| &actor["species"]).collect();
    assert_eq!(species, ["player", "drone", "spitter", "player"]);
    let summary = lines.last().unwrap();
    assert!(summary["outcome"] == "exit" && summary["players"][1]["actor"] == 3, "{summary}");
    assert_eq!(summary["players"][0]["kills"], 0);
    assert!(home.summary("sim level.toml --seconds 1").get("players").is_none());
}

#[test]
fn a_wrong_number_of_players_is_a_mistake_of_usage() {
    for (options, why) in [
        ("--players 0", "1 to 4"),
        ("--players 5", "1 to 4"),
        ("--player bot --player bot", "given 2 times"),
        ("--players 3 --player bot --player idle", "given 2 times"),
    ] {
        let ran = Home::new().run(&format!("sim level.toml {options}"));
        assert!(ran.status == 2 && ran.told.contains(why), "{}", ran.told);
    }
}
