//! The window, and the input that it gathers.

mod bare;
mod fitting;
#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg(target_os = "macos")]
mod macos;
mod system;
mod typing;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, anyhow};
use glam::Vec2;
use minifb::{InputCallback, ScaleMode, WindowOptions};

use crate::platform::input::{Button, Input};
use crate::platform::program::{FrameInput, FrameOutput};
use crate::platform::standard_error::tell;
use bare::Bare;
#[cfg(target_os = "macos")]
use macos::{attach, work_area};
use system::Desktop;
#[cfg(windows)]
use windows::{attach, work_area};
#[cfg(target_os = "linux")]
use x11::{attach, work_area};

/// Polling would miss a tap that starts and ends between two frames; the callback does not.
struct KeyListener(Sender<Input>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        // macOS gives the arrows and function keys these.
        let is_a_key = |typed: char| ('\u{f700}'..='\u{f8ff}').contains(&typed);
        if let Some(typed) = char::from_u32(code).filter(|&typed| !typed.is_control() && !is_a_key(typed)) {
            self.0.send(Input::Typed(typed)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(button) = Button::from_minifb(key) {
            self.0.send(Input::of(button, is_down)).ok();
        }
    }
}

pub struct Window {
    // Before the window, so that it lets go of the mouse while there still is one.
    desktop: Box<dyn Desktop>,
    window: minifb::Window,
    heard: Receiver<Input>,
    /// For the next frame.
    owed: Vec<Input>,
    #[cfg(feature = "gamepad")]
    gamepads: gamepad::Gamepads,
    title: String,
    is_pointer_hidden: bool,
    is_fullscreen: bool,
}

impl Window {
    pub fn open(title: &str) -> Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let size = fitting::opening_size(work_area());
        let mut window = minifb::Window::new(title, size.x as usize, size.y as usize, options).map_err(|error| {
            anyhow!("cannot open a window ({error:?}). With no display, `broodcall shot` draws a level to a PNG and `broodcall sim` plays one.")
        })?;
        // Its own limiter sleeps after reading input, which would make the input stale.
        window.set_target_fps(0);
        let (sender, heard) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener(sender.clone())));
        // On Windows it hears of no change of size until it has been updated once.
        window.update();
        Ok(Self {
            desktop: desktop_for(&window, sender),
            window,
            heard,
            owed: Vec::new(),
            #[cfg(feature = "gamepad")]
            gamepads: gamepad::Gamepads::open(),
            title: title.to_owned(),
            is_pointer_hidden: false,
            is_fullscreen: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open() && !self.desktop.is_asked_to_quit()
    }

    pub fn take_input(&mut self) -> FrameInput {
        let native = self.desktop.drain(&mut self.window);
        #[cfg(feature = "gamepad")]
        let native = [native, self.gamepads.drain(&mut *self.desktop)].concat();
        let heard: Vec<Input> = self.heard.try_iter().collect();
        let inputs =
            if self.desktop.reads_keys() { typing::weave(&heard, native) } else { [heard, native].concat() };
        FrameInput {
            inputs: self.owed.drain(..).chain(inputs).collect(),
            window_size: self.desktop.size(&self.window).max(Vec2::ONE),
            pointer: self.desktop.pointer(&self.window),
        }
    }

    pub fn show(&mut self, output: FrameOutput) -> Result<()> {
        // First, since on Windows minifb repaints from the last picture, which may have been freed.
        if let Some(picture) = output.picture {
            self.desktop.present(&mut self.window, picture)?;
        }
        let mouse = output.captured_mouse.filter(|_| self.desktop.has_focus());
        if self.is_pointer_hidden != mouse.is_some() {
            self.is_pointer_hidden = mouse.is_some();
            self.window.set_cursor_visibility(mouse.is_none());
            if mouse.is_none() {
                // It may be over another window by the time that a button is let go.
                self.owed.extend(Button::OF_A_MOUSE.map(Input::Up));
            }
        }
        self.desktop.capture(mouse);
        if self.title != output.title {
            self.title = output.title;
            self.window.set_title(&self.title);
        }
        if self.is_fullscreen != output.is_fullscreen {
            self.is_fullscreen = output.is_fullscreen;
            self.desktop.set_fullscreen(self.is_fullscreen);
        }
        Ok(())
    }
}

/// What it sends to `inputs` keeps its place among the keys.
fn desktop_for(window: &minifb::Window, inputs: Sender<Input>) -> Box<dyn Desktop> {
    match attach(window, inputs) {
        Ok(desktop) => Box::new(desktop),
        Err(error) => {
            tell(format_args!("The mouse cannot be captured ({error}). The arrow keys also turn."));
            Box::new(Bare::default())
        }
    }
}
