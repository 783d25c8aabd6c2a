//! The mouse and the focus through minifb alone, for a window system that offers nothing better.

use glam::Vec2;
use minifb::{MouseButton, MouseMode};

use super::system::{Desktop, FocusWatch};
use crate::platform::input::{Button, Input};
use crate::platform::program::Mouse;
use crate::platform::wheel::Wheel;

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::MouseLeft),
    (MouseButton::Middle, Button::MouseMiddle),
    (MouseButton::Right, Button::MouseRight),
];

/// With no way to hold the pointer, mouse-look ends at the screen's edge.
#[derive(Default)]
pub struct Bare {
    buttons_down: [bool; BUTTONS.len()],
    wheel: Wheel,
    pointer: Option<Vec2>,
    is_captured: bool,
    focus: FocusWatch,
}

impl Desktop for Bare {
    fn drain(&mut self, window: &mut minifb::Window) -> Vec<Input> {
        let mut inputs = Vec::new();
        // Presenting has read events too, and an update forgets their scrolling.
        inputs.extend(self.wheel.scroll(notches(window)));
        window.update();
        inputs.extend(self.wheel.scroll(notches(window)));

        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from);
        let motion = pointer.zip(self.pointer).map_or(Vec2::ZERO, |(now, before)| now - before);
        self.pointer = pointer;
        if motion != Vec2::ZERO {
            inputs.push(if self.is_captured { Input::Motion(motion) } else { Input::PointerMoved });
        }
        for ((native, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons_down) {
            let is_down = window.get_mouse_down(native);
            if is_down != *was_down {
                *was_down = is_down;
                inputs.push(Input::of(button, is_down));
            }
        }
        inputs.extend(self.focus.update(window.is_active()));
        inputs
    }

    fn has_focus(&self) -> bool {
        self.focus.has_focus
    }

    fn capture(&mut self, mouse: Option<Mouse>) {
        self.is_captured = mouse.is_some();
    }
}

fn notches(window: &minifb::Window) -> f32 {
    window.get_scroll_wheel().map_or(0.0, |(_, up)| up)
}
