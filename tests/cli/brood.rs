//! What the brood does in real play, and what the program tells an author of it.

use serde_json::Value;

use crate::{FIRST_CONTACT, Home};

fn total(summaries: &[Value], field: &str) -> u64 {
    summaries.iter().map(|summary| summary[field].as_u64().unwrap()).sum()
}

#[test]
#[ignore = "slow"]
fn in_the_campaign_those_who_cooperate_do_more_harm_and_close_from_more_sides() {
    let play = |profile: &str| -> Vec<Value> {
        let runs = |level| {
            Home::new().lines(&format!(
                "sim {level} --player bot --god --seconds 300 --runs 6 --difficulty {profile}"
            ))
        };
        ["lights-out", "warm-walls"].into_iter().flat_map(runs).collect()
    };
    let [docile, cautious, hivemind] = ["docile", "cautious", "hivemind"].map(play);
    for pack in [&cautious, &hivemind] {
        assert!(total(pack, "damage_taken") * 4 > total(&docile, "damage_taken") * 5);
        assert!(total(pack, "pincers") > total(&docile, "pincers"));
    }
    assert!(total(&cautious, "ambushes") >= 12);
    assert_eq!(total(&docile, "ambushes") + total(&hivemind, "ambushes") + total(&docile, "calls"), 0);
}

#[test]
fn the_readmes_scene_is_one_pincer_from_ambush_and_its_events_say_where_each_happened() {
    let lines = Home::new().lines(
        "sim REPO/docs/scenes/ambush.toml --player REPO/docs/scenes/ambush.script --seconds 10 --trace 1",
    );
    let summary = lines.last().unwrap();
    assert_eq!(["pack_attacks", "pincers", "ambushes"].map(|count| summary[count].as_u64()), [Some(1); 3]);
    let calls: Vec<&Value> = lines.iter().filter(|line| line["event"] == "call").collect();
    assert!(summary["calls"] == calls.len() && !calls.is_empty());
    for call in calls {
        let state =
            lines.iter().find(|line| line["tick"] == call["tick"] && line["actors"].is_array()).unwrap();
        let caller = &state["actors"][call["actor"].as_u64().unwrap() as usize];
        assert_eq!([&call["x"], &call["y"]], [&caller["x"], &caller["y"]]);
    }
}

#[test]
fn a_map_of_many_runs_marks_hiding_only_if_they_hide() {
    let home = Home::new();
    let marks = |options: &str| {
        home.lines(&format!("map warm-walls -o heat.png {options}"));
        let picture = image::open(home.path("heat.png")).unwrap().into_rgb8();
        let on_the_plan = picture.enumerate_pixels().filter(|(x, ..)| *x < picture.width() * 3 / 4);
        on_the_plan
            .filter(|(.., image::Rgb([red, green, blue]))| *red < 200 && *green > 220 && *blue > 230)
            .count()
    };
    assert_eq!(marks("--runs 2 --difficulty docile"), 0);
    assert!(marks("--runs 2") > 100);
    for usage in ["--runs 0", "--runs 1001", "--difficulty docile"] {
        assert_eq!(home.run(&format!("map level.toml -o heat.png {usage}")).status, 2, "{usage}");
    }
}

#[test]
fn a_species_that_would_stop_out_of_its_own_reach_or_against_its_band_is_refused() {
    let home = Home::with_a_pack();
    home.write("pack/levels/one.toml", FIRST_CONTACT.replace("spitter", "gunner"));
    for (destination, complaint) in [
        ("stops_at = 4", None),
        ("stops_at = 6", Some("its longest `range` is 4")),
        ("stops_at = 3\nband = { near = 2, far = 3 }", Some("keep that or `stops_at`")),
    ] {
        let species = format!(
            "format = 1\nname = 'Gunner'\nfaction = 'brood'\nsheet = 'drone'\n[destination]\n{destination}\n[[attacks]]\nkind = 'shot'\nrange = 4"
        );
        home.write("pack/levels/rules/species/gunner.toml", species);
        let found = home.run("check pack --json").lines();
        let messages: Vec<_> = found.iter().map(|finding| finding["message"].as_str().unwrap()).collect();
        assert_eq!(messages.len(), usize::from(complaint.is_some()), "{messages:?}");
        assert!(complaint.is_none_or(|complaint| messages[0].contains(complaint)), "{messages:?}");
    }
}
