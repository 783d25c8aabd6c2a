//! Keys, buttons and focus through minifb alone, joined to a system's own way of holding the mouse.

use glam::Vec2;
use minifb::{MouseButton, MouseMode};

use super::system::{self, Desktop};
use crate::platform::input::{Button, Input};

pub trait Mouse {
    /// Keeps the pointer in the window, and gives its motion since the last call.
    fn hold(&mut self, window: &minifb::Window) -> Vec2;

    fn release(&mut self);

    fn set_fullscreen(&mut self, _wanted: bool) {}
}

/// With no way to hold the pointer, mouse-look ends at the screen's edge.
#[derive(Default)]
pub struct UnheldMouse(Option<Vec2>);

impl Mouse for UnheldMouse {
    fn hold(&mut self, window: &minifb::Window) -> Vec2 {
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from);
        let motion = pointer.zip(self.0).map_or(Vec2::ZERO, |(now, before)| now - before);
        self.0 = pointer;
        motion
    }

    fn release(&mut self) {
        self.0 = None;
    }
}

/// Where the window is on the screen, and the pointer in the window.
#[derive(Clone, Copy, Default)]
struct WindowPlace {
    position: (isize, isize),
    size: (usize, usize),
    pointer: Option<(f32, f32)>,
}

pub struct Portable<M: Mouse> {
    mouse: M,
    buttons_down: [bool; 3],
    placement: WindowPlace,
    is_captured: bool,
    had_focus: bool,
}

impl<M: Mouse> Portable<M> {
    pub fn new(mouse: M) -> Self {
        Self {
            mouse,
            buttons_down: [false; 3],
            placement: WindowPlace::default(),
            is_captured: false,
            had_focus: false,
        }
    }

    fn read_buttons(&mut self, window: &minifb::Window, inputs: &mut Vec<Input>) {
        let buttons = [
            (MouseButton::Left, Button::MouseLeft),
            (MouseButton::Middle, Button::MouseMiddle),
            (MouseButton::Right, Button::MouseRight),
        ];
        for ((native, button), was_down) in buttons.into_iter().zip(&mut self.buttons_down) {
            let is_down = window.get_mouse_down(native);
            if is_down != *was_down {
                *was_down = is_down;
                inputs.push(Input::of(button, is_down));
            }
        }
        match window.get_scroll_wheel() {
            Some((_, scroll)) if scroll > 0.0 => inputs.extend(Input::tap(Button::WheelUp)),
            Some((_, scroll)) if scroll < 0.0 => inputs.extend(Input::tap(Button::WheelDown)),
            _ => {}
        }
    }

    fn has_pointer_moved(&mut self, window: &minifb::Window) -> bool {
        let before = self.placement;
        let now = WindowPlace {
            position: window.get_position(),
            size: window.get_size(),
            pointer: window.get_unscaled_mouse_pos(MouseMode::Pass),
        };
        self.placement = now;
        now.pointer != before.pointer && now.position == before.position && now.size == before.size
    }
}

impl<M: Mouse> Desktop for Portable<M> {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>) {
        if self.has_pointer_moved(window) && !self.is_captured {
            inputs.push(Input::PointerMoved);
        }
        self.read_buttons(window, inputs);
        let has_focus = system::has_focus(window);
        if self.had_focus && !has_focus {
            inputs.push(Input::FocusLost);
        }
        self.had_focus = has_focus;
        if self.is_captured && has_focus {
            inputs.push(Input::Motion(self.mouse.hold(window)));
        }
    }

    fn capture(&mut self, wanted: bool) {
        if self.is_captured && !wanted {
            self.mouse.release();
        }
        self.is_captured = wanted;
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
