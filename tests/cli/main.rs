//! The program as a user runs it.

mod authoring;
mod brood;
mod campaign;
mod co_op;
mod extending;
mod files;
mod media;
mod names;
mod one_picture;
mod pinned_runs;
mod players;
mod playing;
mod recording;
mod relay;
mod released;
mod saves;
mod set_pieces;
#[cfg(unix)]
mod tutorial;
mod unused;
mod zips;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

const FIRST_CONTACT: &str = r#"format = 1
name = "First contact"
map = '''
#############
#@..+....d..#
#...#..W..r.#
##R##########
#..X#
#####
'''

[legend]
W = { species = "spitter", facing = 180 }
"#;

/// The blocks of TOML on a page of the manual.
fn examples_in(page: &str) -> impl Iterator<Item = &str> {
    page.split("```toml\n").skip(1).filter_map(|block| block.split("```").next())
}

/// A folder to run in, which is also the user's config folder.
struct Home(tempfile::TempDir);

struct Ran {
    status: i32,
    out: String,
    told: String,
}

impl Home {
    /// It starts with `level.toml` in it.
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        home.write("level.toml", FIRST_CONTACT);
        home
    }

    /// With `pack` too, whose one level is the same.
    fn with_a_pack() -> Self {
        let home = Self::new();
        home.write("pack/levels/campaign.toml", "format = 1\nname = 'Mine'\nlevels = ['one.toml']");
        home.write("pack/levels/one.toml", FIRST_CONTACT);
        home
    }

    /// All that `check` finds, each as "file:line: message".
    fn findings(&self, path: &str) -> Vec<String> {
        let ran = self.run(&format!("check --json {path}"));
        assert!(matches!(ran.status, 0 | 1), "{}", ran.told);
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let in_brief = |it: &Value| {
            format!("{}:{}: {}", text(&it["file"]).replace('\\', "/"), it["line"], text(&it["message"]))
        };
        ran.lines().iter().map(in_brief).collect()
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), bytes).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_broodcall"));
        let arguments =
            arguments.split_whitespace().map(|word| word.replace("REPO", env!("CARGO_MANIFEST_DIR")));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("XDG_CONFIG_HOME", self.0.path())
            .env("XDG_DATA_HOME", self.0.path())
            .env_remove("DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(arguments))
    }

    /// Runs it after `setup`, a line of shell such as a `ulimit`.
    #[cfg(unix)]
    fn run_after(&self, setup: &str, arguments: &str) -> Ran {
        let game = self.command(arguments);
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("{setup}; exec \"$0\" \"$@\"")])
            .arg(game.get_program())
            .args(game.get_args());
        shell.current_dir(self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        Ran::of(shell)
    }

    /// The lines of JSON that a command prints. It must succeed.
    #[track_caller]
    fn lines(&self, arguments: &str) -> Vec<Value> {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{}", ran.told);
        ran.lines()
    }

    #[track_caller]
    fn summary(&self, arguments: &str) -> Value {
        self.lines(arguments).pop().unwrap()
    }
}

impl Ran {
    /// The status is -1 if a signal ended it.
    fn of(mut command: Command) -> Self {
        let output = command.output().unwrap();
        let [out, told] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), out, told }
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
