//! Recorded runs, so that no change alters play unnoticed. After one that is meant to, renew them:
//!
//!     UPDATE_EXPECT=1 cargo test --test cli pinned

use std::hash::Hasher;

use crate::Home;

/// Between them they have every profile, an arena, a script, two players and a save of the first format.
const RUNS: [&str; 8] = [
    "night-shift --player bot --difficulty docile",
    "lights-out --player REPO/tests/fixtures/lights-out.script",
    "lost-property --player bot --difficulty persistent --seed 1",
    "the-aviary --player bot --difficulty aggressive --seed 2",
    "one-egg --player bot --difficulty hivemind --seed 3",
    "feeding-time --player bot --players 2",
    "the-pit --player bot",
    "--load REPO/tests/fixtures/format-1/saves/mid-hunt.save --player bot",
];

/// A change in `hash` alone is a change in what the world holds. One in `events` is a change in play.
#[test]
fn the_recorded_runs_go_as_they_did() {
    let record = |run: &str| {
        let mut lines = Home::new().lines(&format!("sim {run} --seconds 120 --trace 250"));
        let summary = lines.pop().unwrap();
        let mut events = fnv::FnvHasher::default();
        lines.iter().for_each(|line| events.write(line.to_string().as_bytes()));
        format!("sim {}\n  {summary}\n  events: {:016x}\n", run.replace("REPO/", ""), events.finish())
    };
    expect_test::expect_file!["../fixtures/pinned-runs.txt"].assert_eq(&RUNS.map(record).concat());
}
