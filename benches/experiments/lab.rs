//! Running `broodcall sim` on generated levels, and reading what it prints.

use std::fs;
use std::process::Command;

use glam::Vec2;
use serde_json::Value;

/// One game, as the lines that `sim` printed.
pub struct Run(Vec<Value>);

/// Plays `map` under a difficulty with these `tactics`, with the script given if there is one.
pub fn play(map: &str, tactics: &str, script: &str, seed: u64, options: &str) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let level = format!(
        "format = 1\nname = 'Experiment'\nmap = '''\n{map}'''\nlegend.g = {{ species = 'drone', roam = 'stay', facing = 90 }}"
    );
    for (file, text) in [
        ("level.toml", level),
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

fn sim(folder: &std::path::Path, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_broodcall"));
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder).arg("sim").args(arguments.split_whitespace());
    let output = command.output().expect("the game runs");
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
