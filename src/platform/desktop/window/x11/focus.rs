//! Whether the keyboard is the game's. A global hotkey, such as the volume, borrows it for a moment.

use std::time::{Duration, Instant};

use anyhow::Result;
use x11rb::protocol::xproto::{ConnectionExt as _, FocusOutEvent, InputFocus, NotifyDetail, NotifyMode};

use super::link::Link;
use crate::platform::input::Input;

/// A screen lock borrows it too, and does not give it back.
const LOST_AFTER: Duration = Duration::from_secs(1);

pub struct Focus {
    is_borrowed: bool,
    state: State,
}

enum State {
    Ours,
    Away {
        since: Instant,
    },
    /// The game has been told.
    Lost,
}

impl Focus {
    pub fn new() -> Self {
        Self { is_borrowed: false, state: State::Away { since: Instant::now() } }
    }

    pub fn is_ours(&self) -> bool {
        matches!(self.state, State::Ours)
    }

    pub fn go(&mut self, change: &FocusOutEvent) -> Option<Input> {
        if change.detail == NotifyDetail::POINTER {
            None
        } else if change.mode == NotifyMode::GRAB {
            self.is_borrowed = true;
            None
        } else {
            self.lose()
        }
    }

    pub fn come_back(&mut self) {
        self.is_borrowed = false;
    }

    /// Call it once a frame. It asks the server, since a window that opens behind another hears of no change.
    pub fn follow(&mut self, link: &Link) -> Result<Option<Input>> {
        let focus = link.server.get_input_focus()?.reply()?.focus;
        // With no window manager, the keys go wherever the pointer is.
        let is_focused = focus == link.window || focus == u32::from(InputFocus::POINTER_ROOT);
        match self.state {
            _ if is_focused && !self.is_borrowed => self.state = State::Ours,
            State::Ours => self.state = State::Away { since: Instant::now() },
            State::Away { since } if since.elapsed() > LOST_AFTER => return Ok(self.lose()),
            State::Away { .. } | State::Lost => {}
        }
        Ok(None)
    }

    fn lose(&mut self) -> Option<Input> {
        self.state = State::Lost;
        Some(Input::FocusLost)
    }
}
