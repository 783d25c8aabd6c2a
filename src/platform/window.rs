//! The window, and the input that it gathers.

use anyhow::{Result, anyhow};
use glam::Vec2;
use minifb::{MouseMode, ScaleMode, WindowOptions};

use super::button::Input;

const OPENING_SIZE: (usize, usize) = (1278, 768);

/// What differs between window systems.
pub trait Desktop {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>);
    /// Called every frame, since a capture can fail and need another try.
    fn capture(&mut self, wanted: bool);
    fn toggle_fullscreen(&mut self) {}
}

pub struct Window {
    window: minifb::Window,
    desktop: Box<dyn Desktop>,
    title: String,
    is_captured: bool,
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
        Ok(Self { desktop: desktop_for(&mut window), window, title: title.to_owned(), is_captured: false })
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
        let mut inputs = Vec::new();
        self.desktop.drain(&mut self.window, &mut inputs);
        inputs
    }

    pub fn capture_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_captured, wanted) != wanted {
            self.window.set_cursor_visibility(!wanted);
        }
        self.desktop.capture(wanted);
    }

    pub fn toggle_fullscreen(&mut self) {
        self.desktop.toggle_fullscreen();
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
}

fn desktop_for(window: &mut minifb::Window) -> Box<dyn Desktop> {
    #[cfg(target_os = "linux")]
    match super::x11::X11::attach(window) {
        Ok(x11) => return Box::new(x11),
        Err(error) => eprintln!("The mouse cannot be captured ({error}). The arrow keys also turn."),
    }
    Box::new(super::portable::Portable::attach(window))
}
