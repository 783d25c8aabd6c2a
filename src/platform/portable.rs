//! Keys, buttons and focus through minifb alone, joined to a system's own way of holding the mouse.

use glam::Vec2;
use minifb::{MouseButton, MouseMode};

use super::button::{Button, Input};
use super::window::Desktop;

pub trait Mouse {
    /// Keeps the pointer in the window, and gives its motion since the last call.
    fn hold(&mut self, window: &minifb::Window) -> Vec2;

    fn release(&mut self);

    fn set_fullscreen(&mut self, _wanted: bool) {}
}

/// With no way to hold the pointer, mouse-look ends at the screen's edge.
#[derive(Default)]
pub struct Loose(Option<Vec2>);

impl Mouse for Loose {
    fn hold(&mut self, window: &minifb::Window) -> Vec2 {
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from);
        pointer.zip(std::mem::replace(&mut self.0, pointer)).map_or(Vec2::ZERO, |(now, before)| now - before)
    }

    fn release(&mut self) {
        self.0 = None;
    }
}

pub struct Portable<M: Mouse> {
    mouse: M,
    buttons_down: [bool; 3],
    is_captured: bool,
    had_focus: bool,
}

impl<M: Mouse> Portable<M> {
    pub fn new(mouse: M) -> Self {
        Self { mouse, buttons_down: [false; 3], is_captured: false, had_focus: false }
    }
}

impl<M: Mouse> Desktop for Portable<M> {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>) {
        let buttons = [
            (MouseButton::Left, Button::MouseLeft),
            (MouseButton::Middle, Button::MouseMiddle),
            (MouseButton::Right, Button::MouseRight),
        ];
        for ((native, button), was_down) in buttons.into_iter().zip(&mut self.buttons_down) {
            let is_down = window.get_mouse_down(native);
            if std::mem::replace(was_down, is_down) != is_down {
                inputs.push(if is_down { Input::Down(button) } else { Input::Up(button) });
            }
        }
        if let Some((_, notches)) = window.get_scroll_wheel().filter(|&(_, notches)| notches != 0.0) {
            let wheel = if notches > 0.0 { Button::WheelUp } else { Button::WheelDown };
            inputs.extend([Input::Down(wheel), Input::Up(wheel)]);
        }
        // On macOS minifb reports focus wrongly.
        let has_focus = cfg!(target_os = "macos") || window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            inputs.push(Input::FocusLost);
        }
        if self.is_captured && has_focus {
            inputs.push(Input::Motion(self.mouse.hold(window)));
        }
    }

    fn capture(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.is_captured, wanted) && !wanted {
            self.mouse.release();
        }
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        self.mouse.set_fullscreen(wanted);
    }
}

impl<M: Mouse> Drop for Portable<M> {
    fn drop(&mut self) {
        self.capture(false);
    }
}
