//! The recorded runs, as `tests/fixtures/pinned-runs.txt` has them. Every platform's tests share it.

use std::hash::Hasher;

use serde_json::Value;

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

/// `lines` gives what the game prints for some arguments, in which `REPO` stands for the checkout.
pub fn record(lines: impl Fn(&str) -> Vec<Value>) -> String {
    let record_one = |run: &str| {
        let mut lines = lines(&format!("sim {run} --seconds 120 --trace 250"));
        let summary = lines.pop().unwrap();
        let mut events = fnv::FnvHasher::default();
        lines.iter().for_each(|line| events.write(line.to_string().as_bytes()));
        format!("sim {}\n  {summary}\n  events: {:016x}\n", run.replace("REPO/", ""), events.finish())
    };
    RUNS.map(record_one).concat()
}
