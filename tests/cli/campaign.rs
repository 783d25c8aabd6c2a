//! The shipped levels, played. `benches/campaign.py` measures the same things over more seeds.

use serde_json::{Value, json};

use crate::Home;

const PROFILES: [&str; 5] = ["docile", "persistent", "cautious", "aggressive", "hivemind"];
const TICKS_TO_A_MINUTE: f64 = 3000.0;

fn listed(key: &str) -> Vec<String> {
    let campaign: toml::Table = include_str!("../../levels/campaign.toml").parse().unwrap();
    campaign[key].as_array().unwrap().iter().map(|file| file.as_str().unwrap().replace(".toml", "")).collect()
}

fn total(summaries: &[Value], field: &str) -> f64 {
    summaries.iter().map(|summary| summary[field].as_f64().unwrap()).sum()
}

#[track_caller]
fn assert_reaches_the_end(levels: &[Value]) {
    assert_eq!(
        (levels.len(), &levels[11]["level"], &levels[11]["outcome"]),
        (12, &json!("one-egg"), &json!("exit"))
    );
}

#[test]
fn the_bot_plays_the_campaign_through_to_its_end_without_dying() {
    let levels = Home::new().lines("sim --campaign --player bot --difficulty docile --seconds 600");
    assert_reaches_the_end(&levels);
}

#[test]
#[ignore = "slow"]
fn with_weapons_carried_the_campaign_takes_half_an_hour_and_each_deck_hurts_more() {
    let play =
        |seed| Home::new().lines(&format!("sim --campaign --player bot --god --seconds 600 --seed {seed}"));
    let campaigns = [0, 1, 2].map(play);
    for levels in &campaigns {
        assert_reaches_the_end(levels);
        assert!(total(levels, "ticks") > 30.0 * TICKS_TO_A_MINUTE);
    }
    let damage = |deck: usize| -> f64 {
        campaigns.iter().map(|levels| total(&levels[deck * 4..][..4], "damage_taken")).sum()
    };
    assert!(damage(0) < damage(1) && damage(1) < damage(2), "{:?}", [0, 1, 2].map(damage));
}

#[test]
#[ignore = "slow"]
fn from_a_fresh_start_the_bot_wins_most_of_its_tries_at_each_level() {
    for level in listed("levels") {
        let runs = Home::new().lines(&format!("sim {level} --player bot --runs 10 --seconds 600"));
        assert!(runs.iter().filter(|run| run["outcome"] == "exit").count() >= 6, "{level}: {runs:?}");
    }
}

#[test]
#[ignore = "slow"]
fn the_bot_lasts_some_minutes_in_each_arena_and_less_against_the_hivemind() {
    for arena in listed("arenas") {
        let [docile, hivemind] = ["docile", "hivemind"].map(|profile| {
            let command = format!("sim {arena} --player bot --runs 6 --seconds 700 --difficulty {profile}");
            total(&Home::new().lines(&command), "ticks") / 6.0 / TICKS_TO_A_MINUTE
        });
        assert!((3.0..9.0).contains(&docile) && hivemind < docile * 0.9, "{arena}: {docile}, {hivemind}");
    }
}

#[test]
#[ignore = "slow"]
fn on_the_usual_difficulty_an_arena_lasts_three_to_eight_minutes() {
    for arena in listed("arenas") {
        let runs = Home::new().lines(&format!("sim {arena} --player bot --runs 3 --seconds 700"));
        let mut minutes: Vec<f64> =
            runs.iter().map(|run| run["ticks"].as_f64().unwrap() / TICKS_TO_A_MINUTE).collect();
        minutes.sort_by(f64::total_cmp);
        assert!((3.0..8.0).contains(&minutes[1]), "{arena}: {minutes:?}");
    }
}

#[test]
fn the_first_levels_lessons_play_alike_on_every_difficulty() {
    const FIRST_SCREAMER: u64 = 8;
    const GUARD: u64 = 9;
    const SECOND_SCREAMER: u64 = 10;
    const HIDER: u64 = 4;
    for (seed, profile) in PROFILES.iter().enumerate() {
        let lines = Home::new().lines(&format!(
            "sim night-shift --player bot --god --seconds 90 --difficulty {profile} --seed {seed}"
        ));
        let when = |is_it: &dyn Fn(&Value) -> bool| lines.iter().position(is_it);
        let deed = |event: &str, actor: u64| when(&|line| line["event"] == event && line["actor"] == actor);
        let lessons = [
            deed("call_cut_short", FIRST_SCREAMER),
            deed("call", SECOND_SCREAMER),
            deed("died", GUARD),
            when(&|line| line["actor"] == HIDER && line["mode"] == "lurk"),
            when(&|line| line["name"] == "torch"),
        ];
        assert!(lessons[0].is_some() && lessons.is_sorted(), "{profile}: {lessons:?}");
        assert_eq!(deed("call", FIRST_SCREAMER), None, "{profile}");
    }
}

#[test]
fn two_levels_can_be_finished_unseen() {
    for level in ["do-not-tap", "warm-walls"] {
        let lines = Home::new()
            .lines(&format!("sim {level} --player REPO/tests/fixtures/{level}.script --seconds 400"));
        assert!(lines.iter().all(|line| line["event"] != "sighted"), "{level}");
        assert_eq!(lines.last().unwrap()["outcome"], "exit", "{level}");
    }
}

#[test]
fn a_player_who_stops_to_read_at_the_start_of_a_level_is_left_alone() {
    for level in listed("levels") {
        let runs = Home::new().lines(&format!("sim {level} --seconds 30 --runs 4"));
        assert_eq!(total(&runs, "damage_taken"), 0.0, "{level}");
    }
}

#[test]
fn a_traced_campaign_prints_each_levels_events_and_ends_as_an_untraced_one() {
    let home = Home::new();
    home.write("pack/levels/campaign.toml", "format = 1\nname = 'Pack'\nlevels = ['a.toml', 'b.toml']");
    home.write("pack/levels/a.toml", crate::FIRST_CONTACT);
    home.write("pack/levels/b.toml", crate::FIRST_CONTACT);
    let command = "sim pack --campaign --player bot --god";
    let (summaries, rest): (Vec<Value>, Vec<Value>) = home
        .lines(&format!("{command} --trace 10000"))
        .into_iter()
        .partition(|line| line["outcome"].is_string());
    assert_eq!(summaries, home.lines(command));
    assert_eq!(rest.iter().filter(|line| line["thing"] == "key_red").count(), 2);
}

#[test]
fn each_species_is_in_the_campaign_and_plays_when_simply_placed_by_its_id() {
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        std::fs::read_to_string(entry.unwrap().path()).unwrap_or_default()
    };
    let levels: String = std::fs::read_dir("levels").unwrap().map(read).collect();
    let files = std::fs::read_dir("levels/rules/species").unwrap();
    let ids: Vec<String> = files
        .map(|entry| entry.unwrap().path().file_stem().unwrap().display().to_string())
        .filter(|id| id != "player")
        .collect();
    assert_eq!(ids.len(), 28);
    for id in ids {
        assert!(
            ["species", "spawn"].iter().any(|key| levels.contains(&format!("{key} = \"{id}\"")))
                || ["drone", "spitter"].contains(&id.as_str()),
            "{id}"
        );
        let home = Home::new();
        home.write("level.toml", crate::FIRST_CONTACT.replace("spitter", &id));
        assert!(home.lines("check level.toml --json").is_empty(), "{id}");
        assert_eq!(
            home.summary("sim level.toml --player bot --god --seconds 200")["outcome"],
            "exit",
            "{id}"
        );
    }
}
