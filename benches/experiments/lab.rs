//! Running `broodcall sim` on generated levels, and reading what it prints.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use glam::Vec2;
use serde_json::Value;

/// One game, as the lines that `sim` printed.
pub struct Run(Vec<Value>);

/// Plays `map` under a difficulty with these `tactics`, with the script given if there is one.
pub fn play(map: &str, tactics: &str, script: &str, seed: u64, options: &str) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (file, text) in [
        ("level.toml", level_of(map)),
        ("brood.toml", format!("format = 1\n[tactics]\n{tactics}")),
        ("script", script.to_owned()),
    ] {
        fs::write(folder.path().join(file), text).expect("room for a small file");
    }
    sim(
        folder.path(),
        &format!("level.toml --difficulty brood.toml --player script --god --seed {seed} {options}"),
    )
}

/// Plays a built-in level, or the text of a map, under `persistent`, with a script for each player.
pub fn play_as_a_party(level: Level, scripts: &[String], seed: u64, options: &str) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let write =
        |file: &str, text: &str| fs::write(folder.path().join(file), text).expect("room for a small file");
    let mut arguments = match level {
        Level::BuiltIn(name) => name.to_owned(),
        Level::Map(map) => {
            write("level.toml", &level_of(map));
            "level.toml".to_owned()
        }
    };
    for (index, script) in scripts.iter().enumerate() {
        write(&index.to_string(), script);
        arguments += &format!(" --player {index}");
    }
    let players = scripts.len();
    sim(
        folder.path(),
        &format!("{arguments} --players {players} --difficulty persistent --god --seed {seed} {options}"),
    )
}

#[derive(Clone, Copy)]
pub enum Level<'a> {
    BuiltIn(&'a str),
    Map(&'a str),
}

/// Where the bot goes in a built-in level, left in peace.
pub fn bots_places(level: &str) -> Vec<Vec2> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let run = sim(folder.path(), &format!("{level} --player bot --unseen --god --seconds 120 --trace 50"));
    run.states().map(|(_, spots)| spots[0]).collect()
}

/// Whether a script can carry out this order half a minute into a built-in level.
pub fn can_walk(level: &str, order: &str) -> bool {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("script"), format!("wait 30\n{order}")).expect("room for a small file");
    run(folder.path(), &format!("{level} --player script --unseen --god --seconds 75")).status.success()
}

fn level_of(map: &str) -> String {
    format!(
        "format = 1\nname = 'Experiment'\nmap = '''\n{map}'''\nlegend.g = {{ species = 'drone', roam = 'stay', facing = 90 }}"
    )
}

fn run(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_broodcall"));
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder).arg("sim").args(arguments.split_whitespace());
    command.output().expect("the game runs")
}

fn sim(folder: &Path, arguments: &str) -> Run {
    let output = run(folder, arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Run(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()
        .expect("JSON lines"))
}

fn number(value: &Value) -> f32 {
    value.as_f64().expect("a number") as f32
}

impl Run {
    /// The time in seconds of the first event of a kind.
    pub fn first(&self, event: &str) -> Option<f32> {
        self.0.iter().find(|line| line["event"] == event).map(|line| number(&line["tick"]) / 50.0)
    }

    /// Of all the players together.
    pub fn damage(&self) -> f32 {
        self.0.last().map_or(0.0, |summary| number(&summary["damage_taken"]))
    }

    /// The time of each state line, and where everyone was. The player is first.
    pub fn states(&self) -> impl Iterator<Item = (f32, Vec<Vec2>)> {
        self.0.iter().filter_map(|line| {
            let spots = line["actors"]
                .as_array()?
                .iter()
                .map(|actor| Vec2::new(number(&actor["x"]), number(&actor["y"])));
            Some((number(&line["tick"]) / 50.0, spots.collect()))
        })
    }
}

/// One measurement for each seed.
pub struct Sample(pub Vec<f32>);

impl Sample {
    pub fn mean(&self) -> f32 {
        self.0.iter().sum::<f32>() / self.0.len() as f32
    }
}
