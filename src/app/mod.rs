//! The game as a person plays it: screens, menus, and the loop that runs them in a window.

mod attempt;
mod bindings;
mod cartridge;
mod choice;
mod controls;
mod debrief;
mod deeds;
mod demo;
mod explored;
mod keeping;
mod menu;
mod playback;
mod progress;
mod reloading;
mod replay;
mod screens;
mod session;
mod settings;
mod showing;
mod sound;
mod story;
mod title;
mod trigger;
mod watch;

use anyhow::Result;
use glam::Vec2;

pub use screens::App;
pub use session::Session;

use crate::platform::{Pacer, Window};
use crate::render::{Frame, Size};

use crate::world::{Event, Options, World};
use controls::{Context, Controls};

const FADE_SECONDS: f32 = 0.4;
const MENU_FRAMES_PER_SECOND: u16 = 50;
/// A picture that has not changed is still shown this often, in case something has covered it.
const REPAINTS_AFTER_SECONDS: f32 = 0.5;
/// The narrowest and widest frame, for its height.
const ASPECTS: [f32; 2] = [1.25, 2.5];

/// Told of every tick that is played.
pub type Watcher<'a> = &'a mut dyn FnMut(&World, &[Event]) -> Result<()>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Start {
    #[default]
    AtTheTitle,
    InPlay,
}

/// How the game was asked for.
#[derive(Clone, Copy, Default)]
pub struct Launch {
    pub start: Start,
    pub options: Options,
    /// Whether each try gets a fresh seed.
    pub reseeds: bool,
    pub mute: bool,
    pub watches: bool,
}

impl App {
    pub fn run(mut self, watcher: Watcher) -> Result<()> {
        let mut window = Window::open(&self.window_title())?;
        let (mut frame, mut controls, mut pacer) =
            (Frame::new(Size::CLASSIC), Controls::default(), Pacer::start());
        let mut unpainted = 0.0;
        while window.is_open() && !self.has_quit() {
            let picture = &self.keeping.settings.picture;
            let is_in_a_menu = self.context() == Context::Menu;
            let seconds = pacer.wait(
                picture.frame_cap.0.min(if is_in_a_menu { MENU_FRAMES_PER_SECOND } else { u16::MAX }).into(),
            );
            let size = frame_size(window.size(), picture.lines.0);
            window.set_fullscreen(picture.fullscreen);

            let inputs = window.inputs();
            controls.begin_frame(
                &inputs,
                window.pointer().map(|pointer| into_menus(pointer, window.size(), size)),
                self.context(),
            );
            self.update(&mut controls, seconds, watcher)?;
            window.capture_mouse(self.context() != Context::Menu);
            window.set_title(self.window_title());

            unpainted += seconds;
            if size != frame.size() {
                frame = Frame::new(size);
            } else if self.is_still() && unpainted < REPAINTS_AFTER_SECONDS {
                window.idle();
                continue;
            }
            unpainted = 0.0;
            self.draw(&controls, &mut frame);
            window.present(&frame.pixels, size.width)?;
        }
        self.wind_up()
    }

    /// Draws the screen as it would be after `seconds` with no input.
    pub fn portray(mut self, seconds: f32, frame: &mut Frame) {
        self.age = seconds + FADE_SECONDS;
        self.draw(&Controls::default(), frame);
    }
}

/// A wide window sees more to the sides; any other shape gets black borders.
fn frame_size(window: Vec2, lines: u16) -> Size {
    let aspect = (window.x / window.y).clamp(ASPECTS[0], ASPECTS[1]);
    let height =
        f32::from(lines).min(window.y).min(window.x / aspect).max(Size::CLASSIC.height as f32).floor();
    Size { width: (height * aspect).round() as usize, height: height as usize }
}

fn into_menus(pointer: Vec2, window: Vec2, size: Size) -> Vec2 {
    let frame = Vec2::new(size.width as f32, size.height as f32);
    ((pointer - window / 2.0) / (window / frame).min_element() + frame / 2.0) / size.ui_scale() as f32
}
