//! The window, and the input that it gathers.

#[cfg(feature = "gamepad")]
mod gamepad;
#[cfg(target_os = "macos")]
mod macos;
mod portable;
mod system;
mod typing;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, anyhow};
use glam::Vec2;
use minifb::{InputCallback, MouseMode, ScaleMode, WindowOptions};

use crate::platform::input::{Button, Input};
use crate::platform::program::{FrameInput, FrameOutput, Pixels};
use crate::platform::standard_error::tell;
#[cfg(target_os = "macos")]
use macos::attach;
use portable::{Portable, UnheldMouse};
use system::Desktop;
#[cfg(windows)]
use windows::attach;
#[cfg(target_os = "linux")]
use x11::attach;

const OPENING_SIZE: (usize, usize) = (1278, 768);

/// Polling would miss a tap that starts and ends between two frames; the callback does not.
struct KeyListener(Sender<Input>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code).filter(|typed| !typed.is_control()) {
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
    typed: Receiver<Input>,
    #[cfg(feature = "gamepad")]
    gamepads: gamepad::Gamepads,
    title: String,
    is_captured: bool,
    is_fullscreen: bool,
}

impl Window {
    pub fn open(title: &str) -> Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::AspectRatioStretch,
            ..WindowOptions::default()
        };
        let mut window = minifb::Window::new(title, OPENING_SIZE.0, OPENING_SIZE.1, options).map_err(|error| {
            anyhow!("cannot open a window ({error:?}). With no display, `broodcall shot` draws a level to a PNG and `broodcall sim` plays one.")
        })?;
        // Its own limiter sleeps after reading input, which would make the input stale.
        window.set_target_fps(0);
        let (sender, typed) = mpsc::channel();
        window.set_input_callback(Box::new(KeyListener(sender)));
        Ok(Self {
            desktop: desktop_for(&window),
            window,
            typed,
            #[cfg(feature = "gamepad")]
            gamepads: gamepad::Gamepads::open(),
            title: title.to_owned(),
            is_captured: false,
            is_fullscreen: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn take_input(&mut self) -> FrameInput {
        let mut native = Vec::new();
        self.desktop.drain(&mut self.window, &mut native);
        #[cfg(feature = "gamepad")]
        {
            // A pad reports to every program, whichever has the focus.
            let from_pads = self.gamepads.drain();
            if system::has_focus(&mut self.window) {
                native.extend(from_pads);
            }
        }
        let heard: Vec<Input> = self.typed.try_iter().collect();
        let inputs =
            if self.desktop.reads_keys() { typing::weave(&heard, native) } else { [heard, native].concat() };
        let (width, height) = self.window.get_size();
        FrameInput {
            inputs,
            window_size: Vec2::new(width as f32, height as f32).max(Vec2::ONE),
            pointer: self.window.get_unscaled_mouse_pos(MouseMode::Discard).map(Vec2::from),
        }
    }

    pub fn show(&mut self, output: &FrameOutput) -> Result<()> {
        if self.is_captured != output.captures_mouse {
            self.is_captured = output.captures_mouse;
            self.window.set_cursor_visibility(!self.is_captured);
        }
        self.desktop.capture(self.is_captured);
        if self.title != output.title {
            self.title.clone_from(&output.title);
            self.window.set_title(&self.title);
        }
        match output.picture {
            Some(Pixels { colours, width }) => {
                self.window.update_with_buffer(colours, width, colours.len() / width)?
            }
            None => self.window.update(),
        }
        if self.is_fullscreen != output.is_fullscreen {
            self.is_fullscreen = output.is_fullscreen;
            self.desktop.set_fullscreen(self.is_fullscreen);
        }
        Ok(())
    }
}

fn desktop_for(window: &minifb::Window) -> Box<dyn Desktop> {
    match attach(window) {
        Ok(desktop) => Box::new(desktop),
        Err(error) => {
            tell(format_args!("The mouse cannot be captured ({error}). The arrow keys also turn."));
            Box::new(Portable::new(UnheldMouse::default()))
        }
    }
}
