//! Keys by their position, where minifb goes by the layout.

use std::collections::BTreeMap;

use anyhow::Result;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ConnectionExt as _, KeyPressEvent, KeyReleaseEvent, Keycode, Keysym};

use super::link::Link;
use crate::platform::input::{Button, Input};

/// No layout moves these, so wherever one is, the user has put it there. Caps Lock is often Escape or Ctrl.
const GO_BY_MEANING: [(Keysym, Button); 10] = [
    (0xff08, Button::Backspace),
    (0xff09, Button::Tab),
    (0xff0d, Button::Enter),
    (0xff1b, Button::Escape),
    (0xffe1, Button::LeftShift),
    (0xffe2, Button::RightShift),
    (0xffe3, Button::LeftCtrl),
    (0xffe4, Button::RightCtrl),
    (0xffe5, Button::CapsLock),
    (0xffe9, Button::LeftAlt),
];

#[derive(Default)]
pub struct Keyboard {
    held: BTreeMap<Keycode, Button>,
}

impl Keyboard {
    pub fn press(&mut self, link: &Link, key: &KeyPressEvent) -> Option<Input> {
        let meaning = meaning_of(link, key.detail);
        let moved = GO_BY_MEANING.into_iter().find(|&(symbol, _)| Some(symbol) == meaning);
        let button = moved.map(|(_, button)| button).or(Button::from_key_code(key.detail))?;
        self.held.insert(key.detail, button);
        Some(Input::Down(button))
    }

    pub fn release(&mut self, key: &KeyReleaseEvent, next: Option<&Event>) -> Option<Input> {
        if is_a_repeat(key, next) {
            return None;
        }
        self.held.remove(&key.detail).map(Input::Up)
    }

    /// Of the keys that were let go while another program had the keyboard.
    pub fn missed_releases(&mut self, link: &Link) -> Result<Vec<Input>> {
        let bits = link.server.query_keymap()?.reply()?.keys;
        let is_up = |code: Keycode| bits[usize::from(code / 8)] & (1 << (code % 8)) == 0;
        Ok(self.held.extract_if(.., |&code, _| is_up(code)).map(|(_, button)| Input::Up(button)).collect())
    }
}

/// It is asked each time, since the user may change it at any time.
fn meaning_of(link: &Link, code: Keycode) -> Option<Keysym> {
    link.server.get_keyboard_mapping(code, 1).ok()?.reply().ok()?.keysyms.first().copied()
}

/// A held key repeats as a release and a press at the same instant. Only the press is true.
fn is_a_repeat(release: &KeyReleaseEvent, next: Option<&Event>) -> bool {
    matches!(next, Some(Event::KeyPress(press)) if press.detail == release.detail && press.time == release.time)
}
