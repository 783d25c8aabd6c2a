//! The game as a person plays it: screens, and the loop that runs them in a window.

mod controls;
mod debrief;
mod launch;
mod menu;
mod pause;
mod replay;
mod screens;
mod session;
mod sound;
mod title;

use anyhow::Result;
use glam::Vec2;

pub use launch::{Game, Launch, Start};
pub use session::Session;
pub use title::Title;

use crate::platform::{Button, Pacer, Window};
use crate::render::{Frame, Size};
use crate::world::{Event, World};
use controls::Controls;
use screens::App;

const FRAMES_PER_SECOND: u32 = 120;
const MENU_FRAMES_PER_SECOND: u32 = 50;
const WIDEST_FRAME: usize = 640;

/// Told of every tick that is played.
pub type Watcher<'a> = &'a mut dyn FnMut(&World, &[Event]) -> Result<()>;

pub fn run(launch: Launch, watcher: Watcher) -> Result<()> {
    let mut app = App::new(launch)?;
    let mut window = Window::open(&app.window_title())?;
    app.open_speaker();
    let (mut frame, mut controls, mut pacer) =
        (Frame::new(Size::CLASSIC), Controls::default(), Pacer::start());
    while window.is_open() && !app.has_quit() {
        let seconds = pacer.wait(if app.is_in_play() { FRAMES_PER_SECOND } else { MENU_FRAMES_PER_SECOND });
        let size = frame_size(window.size());
        if size != frame.size() {
            frame = Frame::new(size);
        }
        controls.begin_frame(
            &window.inputs(),
            window.pointer().map(|pointer| into_frame(pointer, window.size(), size)),
        );
        if controls.pressed(&[Button::F11]) {
            window.toggle_fullscreen();
        }
        app.update(&mut controls, seconds, watcher)?;
        app.draw(&controls, &mut frame);
        window.capture_mouse(app.is_in_play());
        window.set_title(app.window_title());
        window.present(&frame.pixels, size.width)?;
    }
    Ok(())
}

/// Always 256 lines. A wide window sees more to the sides; any other shape gets black borders.
fn frame_size(window: Vec2) -> Size {
    let width = (Size::CLASSIC.height as f32 * window.x / window.y) as usize;
    Size { width: width.clamp(Size::CLASSIC.width, WIDEST_FRAME), ..Size::CLASSIC }
}

fn into_frame(pointer: Vec2, window: Vec2, frame: Size) -> Vec2 {
    let frame = Vec2::new(frame.width as f32, frame.height as f32);
    (pointer - window / 2.0) / (window / frame).min_element() + frame / 2.0
}
