//! The window, and the input that it gathers.

use std::sync::mpsc::{self, Receiver, Sender};

use anyhow::{Result, anyhow};
use glam::Vec2;
use minifb::{InputCallback, MouseMode, ScaleMode, WindowOptions};

use super::button::{Button, Input};
use super::portable::{Loose, Portable};

const OPENING_SIZE: (usize, usize) = (1278, 768);

/// What differs between window systems.
pub trait Desktop {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>);

    /// Called every frame, since a capture can fail and need another try.
    fn capture(&mut self, wanted: bool);

    fn set_fullscreen(&mut self, wanted: bool);

    /// Whether it reports keys itself, in place of minifb.
    fn reads_keys(&self) -> bool {
        false
    }
}

/// Polling would miss a tap that starts and ends between two frames; the callback does not.
struct Typist(Sender<Input>);

impl InputCallback for Typist {
    fn add_char(&mut self, code: u32) {
        if let Some(typed) = char::from_u32(code).filter(|typed| !typed.is_control()) {
            self.0.send(Input::Typed(typed)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(button) = Button::from_minifb(key) {
            self.0.send(if is_down { Input::Down(button) } else { Input::Up(button) }).ok();
        }
    }
}

pub struct Window {
    // Before the window, so that it lets go of the mouse while there still is one.
    desktop: Box<dyn Desktop>,
    window: minifb::Window,
    typed: Receiver<Input>,
    #[cfg(feature = "gamepad")]
    gamepads: super::gamepad::Gamepads,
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
        window.set_input_callback(Box::new(Typist(sender)));
        Ok(Self {
            desktop: desktop_for(&window),
            window,
            typed,
            #[cfg(feature = "gamepad")]
            gamepads: super::gamepad::Gamepads::open(),
            title: title.to_owned(),
            is_captured: false,
            is_fullscreen: false,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn size(&self) -> Vec2 {
        let (width, height) = self.window.get_size();
        Vec2::new(width as f32, height as f32).max(Vec2::ONE)
    }

    /// Where the pointer is within the window.
    pub fn pointer(&self) -> Option<Vec2> {
        self.window.get_unscaled_mouse_pos(MouseMode::Discard).map(Vec2::from)
    }

    /// Everything that has happened since the last call.
    pub fn inputs(&mut self) -> Vec<Input> {
        let mut native = Vec::new();
        self.desktop.drain(&mut self.window, &mut native);
        // A pad reports to every program, whichever has the focus.
        #[cfg(feature = "gamepad")]
        {
            let (before, is_ours) = (native.len(), cfg!(target_os = "macos") || self.window.is_active());
            self.gamepads.drain(&mut native);
            native.truncate(if is_ours { native.len() } else { before });
        }
        let is_wanted = |input: &Input| matches!(input, Input::Typed(_)) || !self.desktop.reads_keys();
        self.typed.try_iter().filter(is_wanted).chain(native).collect()
    }

    pub fn capture_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_captured, wanted) != wanted {
            self.window.set_cursor_visibility(!wanted);
        }
        self.desktop.capture(wanted);
    }

    pub fn set_fullscreen(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_fullscreen, wanted) != wanted {
            self.desktop.set_fullscreen(wanted);
        }
    }

    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn present(&mut self, pixels: &[u32], width: usize) -> Result<()> {
        Ok(self.window.update_with_buffer(pixels, width, pixels.len() / width)?)
    }

    /// In place of [`present`](Self::present), when the picture has not changed.
    pub fn idle(&mut self) {
        self.window.update();
    }
}

fn desktop_for(window: &minifb::Window) -> Box<dyn Desktop> {
    match super::native::attach(window) {
        Ok(desktop) => Box::new(desktop),
        Err(error) => {
            eprintln!("The mouse cannot be captured ({error}). The arrow keys also turn.");
            Box::new(Portable::new(Loose::default()))
        }
    }
}
