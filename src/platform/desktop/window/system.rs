//! What differs between window systems.

use anyhow::Result;
use glam::Vec2;
use minifb::MouseMode;

use crate::platform::input::Input;
use crate::platform::program::{Mouse, Pixels};

pub trait Desktop {
    /// Has the window read its events, so that they are as fresh as can be. It gives those that it keeps itself,
    /// and not those that it has sent along with minifb's keys.
    fn drain(&mut self, window: &mut minifb::Window) -> Vec<Input>;

    fn has_focus(&self) -> bool;

    fn size(&self, window: &minifb::Window) -> Vec2 {
        let (width, height) = window.get_size();
        Vec2::new(width as f32, height as f32)
    }

    /// From the picture's top left, if it is over it.
    fn pointer(&self, window: &minifb::Window) -> Option<Vec2> {
        window.get_unscaled_mouse_pos(MouseMode::Discard).map(Vec2::from)
    }

    /// Called every frame, since a capture can fail and need another try. With none, the mouse is free.
    fn capture(&mut self, mouse: Option<Mouse>);

    fn set_fullscreen(&mut self, _wanted: bool) {}

    /// Puts off the screen's blanking, as a key would. A system does not count a gamepad.
    #[cfg(feature = "gamepad")]
    fn keep_awake(&mut self) {}

    fn present(&mut self, window: &mut minifb::Window, picture: Pixels) -> Result<()> {
        present_by_minifb(window, picture)
    }

    /// Whether it reports keys itself, in place of minifb.
    fn reads_keys(&self) -> bool {
        false
    }

    /// Other than by closing the window.
    fn is_asked_to_quit(&self) -> bool {
        false
    }
}

/// For a system that tells who has the focus, but not when that changes.
#[derive(Default)]
pub struct FocusWatch {
    pub has_focus: bool,
}

impl FocusWatch {
    pub fn update(&mut self, has_focus: bool) -> Option<Input> {
        let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
        (had_focus && !has_focus).then_some(Input::FocusLost)
    }
}

pub fn present_by_minifb(window: &mut minifb::Window, Pixels { colours, width }: Pixels) -> Result<()> {
    Ok(window.update_with_buffer(colours, width, colours.len() / width)?)
}
