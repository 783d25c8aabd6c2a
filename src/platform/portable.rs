//! Input through minifb alone. It cannot hold the pointer, so mouse-look ends at the screen's edge.

use std::sync::mpsc::{self, Receiver, Sender};

use glam::Vec2;
use minifb::{InputCallback, MouseButton, MouseMode};

use super::button::{Button, Input};
use super::window::Desktop;

/// Polling would miss a tap that starts and ends between two frames; the callback does not.
struct KeySender(Sender<Input>);

impl InputCallback for KeySender {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(button) = Button::from_minifb(key) {
            self.0.send(if is_down { Input::Down(button) } else { Input::Up(button) }).ok();
        }
    }
}

pub struct Portable {
    keys: Receiver<Input>,
    buttons_down: [bool; 2],
    pointer: Option<Vec2>,
    is_captured: bool,
    had_focus: bool,
}

impl Portable {
    pub fn attach(window: &mut minifb::Window) -> Self {
        let (sender, keys) = mpsc::channel();
        window.set_input_callback(Box::new(KeySender(sender)));
        Self { keys, buttons_down: [false; 2], pointer: None, is_captured: false, had_focus: false }
    }
}

impl Desktop for Portable {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>) {
        inputs.extend(self.keys.try_iter());
        let buttons = [(MouseButton::Left, Button::MouseLeft), (MouseButton::Right, Button::MouseRight)];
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
        let pointer =
            window.get_unscaled_mouse_pos(MouseMode::Pass).map(Vec2::from).filter(|_| self.is_captured);
        inputs.extend(pointer.zip(self.pointer).map(|(now, before)| Input::Motion(now - before)));
        self.pointer = pointer;
        // On macOS minifb reports focus wrongly.
        let has_focus = cfg!(target_os = "macos") || window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            inputs.push(Input::FocusLost);
        }
    }

    fn capture(&mut self, wanted: bool) {
        self.is_captured = wanted;
    }
}
