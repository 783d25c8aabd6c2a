//! Running `broodcall sim` on generated levels, and reading what it prints.

use std::fs;
use std::process::{Command, Output};

use glam::{IVec2, Vec2};
use serde_json::Value;
use tempfile::TempDir;

/// One game, as the lines that `sim` printed.
pub struct Run(Vec<Value>);

/// Plays `map` under a difficulty with these `tactics`. The player follows `script`, which may be empty.
pub fn play(map: &str, tactics: &str, script: &str, seed: u64, options: &str) -> Run {
    let folder = Folder::new();
    folder.write("level.toml", &level_of(map));
    folder.write("brood.toml", &format!("format = 1\n[tactics]\n{tactics}"));
    folder.write("script", script);
    folder.sim(&format!("level.toml --difficulty brood.toml --player script --god --seed {seed} {options}"))
}

/// Plays a built-in level, or the text of a map, under `persistent`, with a script for each player.
pub fn play_as_a_party(level: Level, scripts: &[String], seed: u64, options: &str) -> Run {
    let folder = Folder::new();
    let mut arguments = match level {
        Level::BuiltIn(name) => name.to_owned(),
        Level::Map(map) => {
            folder.write("level.toml", &level_of(map));
            "level.toml".to_owned()
        }
    };
    for (index, script) in scripts.iter().enumerate() {
        folder.write(&index.to_string(), script);
        arguments += &format!(" --player {index}");
    }
    let players = scripts.len();
    folder.sim(&format!(
        "{arguments} --players {players} --difficulty persistent --god --seed {seed} {options}"
    ))
}

#[derive(Clone, Copy)]
pub enum Level<'a> {
    BuiltIn(&'a str),
    Map(&'a str),
}

/// Where the bot goes in a built-in level, left in peace.
pub fn bots_places(level: &str) -> Vec<Vec2> {
    let run = Folder::new().sim(&format!("{level} --player bot --unseen --god --seconds 120 --trace 50"));
    run.states().map(|(_, spots)| spots[0]).collect()
}

/// Whether a script can walk to `cell` half a minute into a built-in level.
pub fn can_walk(level: &str, cell: IVec2) -> bool {
    let folder = Folder::new();
    folder.write("script", &format!("wait 30\n{}", walk(cell)));
    folder.try_sim(&format!("{level} --player script --unseen --god --seconds 75")).status.success()
}

/// A line of a script.
pub fn walk(cell: IVec2) -> String {
    format!("walk {},{}\n", cell.x, cell.y)
}

fn level_of(map: &str) -> String {
    format!(
        "format = 1\nname = 'Experiment'\nmap = '''\n{map}'''\nlegend.g = {{ species = 'drone', roam = 'stay', facing = 90 }}"
    )
}

/// Where one game is run. It is the config folder too, so that no profile of the user's is read.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.path().join(file), text).expect("room for a small file");
    }

    fn try_sim(&self, arguments: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_broodcall"));
        command.current_dir(self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        command.arg("sim").args(arguments.split_whitespace());
        command.output().expect("the game runs")
    }

    fn sim(&self, arguments: &str) -> Run {
        let output = self.try_sim(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Run(lines.collect::<Result<_, _>>().expect("JSON lines"))
    }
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
