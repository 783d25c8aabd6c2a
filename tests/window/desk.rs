//! A display of its own with a window manager, and the game running on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::Value;

const USUAL_SIZE: &str = "1400x900";

/// A process that ends when the test does.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desk {
    pub game: Option<Running>,
    _manager: Running,
    _server: Running,
    display: String,
    pub folder: tempfile::TempDir,
    /// More variables for the game's environment.
    pub environment: Vec<(&'static str, String)>,
    /// What starts the game, before its own arguments.
    pub program: Vec<String>,
    lines: Arc<Mutex<Vec<Value>>>,
}

/// The limit is there only so that a failure ends.
#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(25));
    }
}

pub fn write_settings(folder: &Path, settings: &str) {
    std::fs::create_dir_all(folder).unwrap();
    std::fs::write(folder.join("settings.toml"), format!("format = 1\n{settings}")).unwrap();
}

impl Desk {
    pub fn new() -> Self {
        Self::of_size(USUAL_SIZE)
    }

    pub fn of_size(size: &str) -> Self {
        Self::open(size, None)
    }

    /// With these of openbox's settings, in place of its usual ones.
    pub fn managed_by(settings: &str) -> Self {
        Self::open(USUAL_SIZE, Some(settings))
    }

    fn open(size: &str, settings: Option<&str>) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            &format!("{size}x24"),
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(server.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let display =
            format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let folder = tempfile::tempdir().unwrap();
        if let Some(settings) = settings {
            std::fs::create_dir(folder.path().join("openbox")).unwrap();
            let file =
                format!("<openbox_config xmlns='http://openbox.org/3.4/rc'>{settings}</openbox_config>");
            std::fs::write(folder.path().join("openbox/rc.xml"), file).unwrap();
        }
        let manager = Running(
            Command::new("openbox")
                .args(["--startup", &format!("touch '{}/ready'", folder.path().display())])
                .env("DISPLAY", &display)
                .env("XDG_CONFIG_HOME", folder.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("openbox is installed"),
        );
        let desk = Self {
            game: None,
            _manager: manager,
            _server: server,
            display,
            folder,
            environment: Vec::new(),
            program: vec![env!("CARGO_BIN_EXE_broodcall").to_owned()],
            lines: Arc::default(),
        };
        eventually("the window manager is up", || desk.folder.path().join("ready").exists());
        desk
    }

    /// Starts the game, with `alsa` as the whole of ALSA's configuration.
    pub fn spawn(&mut self, arguments: &str, alsa: &str) {
        let folder = self.folder.path();
        std::fs::write(folder.join("alsa.conf"), alsa).unwrap();
        let mut game = Command::new(&self.program[0]);
        game.args(&self.program[1..])
            .args(arguments.split_whitespace())
            .args(["--trace", "1"])
            .current_dir(folder)
            .env("DISPLAY", &self.display);
        game.env("XDG_CONFIG_HOME", folder)
            .env("XDG_DATA_HOME", folder)
            .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"))
            .envs(self.environment.iter().cloned());
        let mut game = game
            .stdout(Stdio::piped())
            .stderr(std::fs::File::create(folder.join("stderr")).unwrap())
            .spawn()
            .unwrap();
        let (output, lines) = (BufReader::new(game.stdout.take().unwrap()), self.lines.clone());
        std::thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                lines.lock().unwrap().extend(serde_json::from_str::<Value>(&line));
            }
        });
        self.game = Some(Running(game));
    }

    /// The same, and waits until it can be played.
    pub fn start(&mut self, arguments: &str, alsa: &str) {
        self.spawn(arguments, alsa);
        eventually("the window has the focus", || {
            assert!(self.game.as_mut().unwrap().0.try_wait().unwrap().is_none(), "{}", self.read("stderr"));
            // Openbox can leave a request from its first moments unread until another one wakes it.
            self.xdo("set_desktop 0");
            self.title().starts_with("Broodcall")
        });
        // The window shows before the game listens to it.
        eventually("the first frame is up", || {
            self.run("xwd -root -silent").chars().collect::<std::collections::HashSet<_>>().len() > 90
        });
    }

    /// A `g` is a drone.
    pub fn write_level(&self, map: &str) {
        let level = format!(
            "format = 1\nname = 'Test'\nmap = '''\n{map}\n'''\nlegend.g = {{ species = 'drone', facing = 180 }}"
        );
        std::fs::write(self.folder.path().join("test.toml"), level).unwrap();
    }

    pub fn write_a_corridor(&self) {
        self.write_level(&format!("{wall}\n#@{}#\n{wall}", ".".repeat(200), wall = "#".repeat(203)));
    }

    /// The top row of the title's menu, from a pointer that comes up from the bottom one.
    pub fn click_continue(&self) {
        let window = self.xdo("getactivewindow");
        let move_to = |y| format!("mousemove --window {window} 640 {y} sleep 0.3");
        self.xdo(&format!("{} {} click 1", move_to(610), move_to(344)));
    }

    pub fn shots(&self) -> usize {
        self.count(|line| line["event"] == "attack" && line["actor"] == 0)
    }

    /// Waits until the mouse has turned the player this many counts from the east, where they began.
    #[track_caller]
    pub fn await_turn(&self, counts: i32) {
        let facing = (90.0 + (f64::from(counts) * 0.0022).to_degrees()).rem_euclid(360.0);
        eventually(&format!("the player faces {facing}"), || (self.player("facing") - facing).abs() < 0.2);
    }

    /// The left, top, width and height of the window, less its frame.
    pub fn bounds(&self) -> [i32; 4] {
        let about = self.run(&format!("xwininfo -id {}", self.xdo("getactivewindow")));
        let field = |name| about.split(name).nth(1)?.split_whitespace().next()?.parse().ok();
        ["Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"]
            .map(|name| field(name).unwrap_or(0))
    }

    pub fn run(&self, command: &str) -> String {
        self.run_words(&command.split_whitespace().collect::<Vec<_>>())
    }

    pub fn run_words(&self, words: &[&str]) -> String {
        let output =
            Command::new(words[0]).args(&words[1..]).env("DISPLAY", &self.display).output().expect(words[0]);
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn xdo(&self, orders: &str) -> String {
        self.run(&format!("xdotool {orders}"))
    }

    #[track_caller]
    pub fn await_title(&self, ending: &str) {
        eventually(&format!("the title ends with {ending}"), || self.title().ends_with(ending));
    }

    /// Waits for the game to end of its own accord.
    pub fn await_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        eventually("it has quit", || game.try_wait().unwrap().is_some());
        assert!(game.wait().unwrap().success());
    }

    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.game.as_ref().unwrap().0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(file)).unwrap_or_default()
    }

    /// Whether there is a save whose file's name begins like this.
    pub fn has_save(&self, beginning: &str) -> bool {
        let mut saves = self.folder.path().join("broodcall/saves").read_dir().into_iter().flatten();
        saves.any(|save| save.unwrap().file_name().to_string_lossy().starts_with(beginning))
    }

    pub fn title(&self) -> String {
        self.xdo("getactivewindow getwindowname")
    }

    pub fn count(&self, matches: impl Fn(&Value) -> bool) -> usize {
        self.lines.lock().unwrap().iter().filter(|line| matches(line)).count()
    }

    pub fn wait_ticks(&self, ticks: usize) {
        let played = || self.count(|line| line["actors"].is_array());
        let until = played() + ticks;
        eventually("play has gone on", || played() >= until);
    }

    /// A field of the second player in the latest state line, in a level that has no creatures.
    pub fn second_player(&self, field: &str) -> f64 {
        self.lines.lock().unwrap().iter().rev().find_map(|line| line["actors"][1][field].as_f64()).unwrap()
    }

    /// The window's pixels, as red, green and blue.
    pub fn picture(&self) -> Vec<[u8; 3]> {
        let file = self.folder.path().join("window.xwd");
        self.run(&format!("xwd -silent -id {} -out {}", self.xdo("getactivewindow"), file.display()));
        let bytes = std::fs::read(file).unwrap();
        let field = |index: usize| u32::from_be_bytes(bytes[index * 4..][..4].try_into().unwrap()) as usize;
        let [height, bytes_per_line] = [5, 12].map(field);
        let pixels = &bytes[bytes.len() - height * bytes_per_line..];
        pixels.as_chunks::<4>().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// A field of the player in the latest state line.
    pub fn player(&self, field: &str) -> f64 {
        self.lines.lock().unwrap().iter().rev().find_map(|line| line["actors"][0][field].as_f64()).unwrap()
    }
}
