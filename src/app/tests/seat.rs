//! A player's seat in front of the app.

use std::rc::Rc;
use std::time::Duration;

use glam::Vec2;
use tempfile::TempDir;

use crate::app::screens::Screen;
use crate::app::{App, Host, Launch, Venue};
use crate::content::{Game, Ticks};
use crate::net::Switchboard;
use crate::platform::Button::{self, *};
use crate::platform::{Clock, FrameInput, Input, Memory, Program};
use crate::world::Viewer;

pub const GAME: &str = include_str!("../../../levels/rules/game.toml");
pub const WINDOW: Vec2 = Vec2::new(320.0, 256.0);
/// Drawing is most of a frame's work, so only some are drawn in play.
const DRAWS_EVERY: u32 = 200;

/// Forward is a shotgun and then the exit. Backward is a deadly floor.
fn corridor(name: &str) -> String {
    format!(
        "format = 1
        name = '{name}'
        story = 'About {name}.'
        map = '''
        ############
        #!..@.g...X#
        ############
        '''
        legend.'!' = {{ damage = 500 }}
        legend.g = {{ thing = 'shotgun' }}"
    )
}

/// A pack of two corridors, and any more `files`.
pub fn pack(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let campaign = "format = 1\nname = 'Pack'\nlevels = ['one.toml', 'two.toml']\nending = 'Home at last.'";
    let usual = [("campaign.toml", campaign), ("one.toml", &corridor("One")), ("two.toml", &corridor("Two"))];
    for (path, text) in usual.iter().chain(files) {
        let file = folder.path().join("levels").join(path);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    folder
}

struct StoppedClock;

impl Clock for StoppedClock {
    fn since_1970(&self) -> Duration {
        Duration::ZERO
    }
}

pub struct Seat {
    pub app: App,
    pub storage: Rc<Memory>,
    pub pointer: Option<Vec2>,
    frames: u32,
}

impl Seat {
    /// At the title of a pack, or of the built-in game.
    pub fn new(pack: Option<&TempDir>) -> Self {
        Self::with(pack, Rc::default(), Launch::default())
    }

    pub fn with(pack: Option<&TempDir>, storage: Rc<Memory>, launch: Launch) -> Self {
        Self::on(&Switchboard::new(1..=1, 0.0, 0), pack, storage, launch)
    }

    pub fn on(network: &Switchboard, pack: Option<&TempDir>, storage: Rc<Memory>, launch: Launch) -> Self {
        let game = Game::open(pack.map(TempDir::path)).unwrap();
        Self::at(Venue::Desktop(Rc::new(network.clone())), game, storage, launch)
    }

    pub fn in_a_browser(game: Game, launch: Launch) -> Self {
        Self::at(Venue::Browser, game, Rc::default(), launch)
    }

    pub fn at(venue: Venue, game: Game, storage: Rc<Memory>, launch: Launch) -> Self {
        let host = Host {
            storage: storage.clone(),
            clock: Box::new(StoppedClock),
            venue,
            listener: Box::new(|_, _| Ok(())),
        };
        let app = App::new(game, &Launch { mute: true, ..launch }, host).unwrap();
        let mut seat = Self { app, storage, pointer: None, frames: 0 };
        seat.frame(&[]);
        seat
    }

    /// Closes the window, and starts the game again.
    pub fn again(mut self, pack: Option<&TempDir>) -> Self {
        self.app.close();
        Self::with(pack, self.storage, Launch::default())
    }

    /// One tick long.
    pub fn frame(&mut self, inputs: &[Input]) {
        let input = FrameInput { inputs: inputs.to_vec(), window_size: WINDOW, pointer: self.pointer };
        if self.frames.is_multiple_of(DRAWS_EVERY) || self.app.menus.is_open() {
            self.app.frame(&input, Ticks::DT).unwrap();
        } else {
            self.app.update(&input, Ticks::DT).unwrap();
        }
        self.frames += 1;
    }

    pub fn picture(&mut self) -> Vec<u32> {
        let input = FrameInput { inputs: Vec::new(), window_size: WINDOW, pointer: None };
        self.app.frame(&input, 0.0).unwrap().and_then(|output| output.picture).unwrap().colours.to_vec()
    }

    pub fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.frame(&Input::tap(button));
            self.frame(&[]);
        }
    }

    pub fn type_in(&mut self, text: &str) {
        self.frame(&text.chars().map(Input::Typed).collect::<Vec<_>>());
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Ticks::of(seconds).0).for_each(|_| self.frame(&[]));
    }

    #[track_caller]
    pub fn hold_until(&mut self, button: Button, is_so: impl Fn(&Self) -> bool) {
        self.frame(&[Input::Down(button)]);
        for _ in 0..Ticks::of(20.0).0 {
            if is_so(self) {
                return self.frame(&[Input::Up(button)]);
            }
            self.frame(&[]);
        }
        panic!("gave up at {}", self.reading());
    }

    /// Goes down the menu to a row.
    #[track_caller]
    pub fn go_to(&mut self, row: &str) {
        for _ in 0..50 {
            if self.reading().starts_with(row) {
                return;
            }
            self.press(&[Down]);
        }
        panic!("there is no {row} at {}", self.reading());
    }

    #[track_caller]
    pub fn choose(&mut self, row: &str) {
        self.go_to(row);
        self.press(&[Enter]);
    }

    /// From the title, past the story.
    pub fn begin(&mut self) {
        self.choose("Play");
        self.press(&[Enter]);
    }

    pub fn walk_to_the_debrief(&mut self, button: Button) {
        self.hold_until(button, |seat| seat.reading().ends_with("(debrief)"));
    }

    /// The menu's selected row, the story, or else the window's title.
    pub fn reading(&self) -> String {
        match self.app.flow.screen() {
            _ if self.app.menus.is_open() => self.app.menus.reading(),
            Screen::Story(story) => story.reading(),
            Screen::Ending(ending) => ending.reading(),
            _ => self.app.window_title(),
        }
    }

    pub fn viewer(&self) -> Viewer<'_> {
        self.app.flow.screen().attempt().expect("a level is being played").session.viewer()
    }

    pub fn in_hand(&self) -> &str {
        let viewer = self.viewer();
        &viewer.world.stage.rules.weapons[viewer.player.in_hand].name
    }
}
