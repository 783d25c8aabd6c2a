//! What minifb lacks on X11, through a second connection.

mod focus;
mod keyboard;
mod link;
mod manager;
mod pointer;
mod scaler;

use std::sync::mpsc::Sender;

use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

use super::system::{self, Desktop};
use crate::platform::input::Input;
use crate::platform::program::{Mouse, Pixels};
use focus::Focus;
use keyboard::Keyboard;
use link::Link;
pub use manager::work_area;
use pointer::Pointer;
use scaler::Scaler;

pub struct X11 {
    link: Link,
    focus: Focus,
    keyboard: Keyboard,
    pointer: Pointer,
    /// Without one, minifb scales the picture.
    scaler: Option<Scaler>,
}

pub fn attach(window: &minifb::Window, _: Sender<Input>) -> Result<X11> {
    let link = Link::to(window)?;
    manager::name_the_class(&link)?;
    let pointer = Pointer::listen(&link)?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(events);
    link.server.change_window_attributes(link.window, &attributes)?.check()?;
    Ok(X11 {
        scaler: Scaler::new(&link).ok(),
        focus: Focus::new(),
        keyboard: Keyboard::default(),
        pointer,
        link,
    })
}

impl X11 {
    /// It leaves minifb, which has the pointer and the typed text, having heard of the same keys.
    fn events_in_step_with(&self, window: &mut minifb::Window) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            window.update();
            let known = events.len();
            events.extend(std::iter::from_fn(|| self.link.server.poll_for_event().ok().flatten()));
            if !events[known..].iter().any(|event| matches!(event, Event::KeyPress(_))) {
                return events;
            }
        }
    }
}

/// A request that fails is done without, since the server has then gone or the window has been closed.
impl Desktop for X11 {
    fn reads_keys(&self) -> bool {
        true
    }

    fn drain(&mut self, window: &mut minifb::Window) -> Vec<Input> {
        let mut inputs = Vec::new();
        inputs.extend(self.pointer.follow(&self.link).ok().flatten());
        let mut events = self.events_in_step_with(window).into_iter().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::KeyPress(key) => inputs.extend(self.keyboard.press(&self.link, &key)),
                Event::KeyRelease(key) => inputs.extend(self.keyboard.release(&key, events.peek())),
                Event::FocusOut(change) => inputs.extend(self.focus.go(&change)),
                Event::FocusIn(_) => {
                    self.focus.come_back();
                    inputs.extend(self.keyboard.missed_releases(&self.link).unwrap_or_default());
                }
                other => inputs.extend(self.pointer.take_in(&self.link, &other)),
            }
        }
        inputs.extend(self.focus.follow(&self.link).ok().flatten());
        inputs
    }

    fn has_focus(&self) -> bool {
        self.focus.is_ours()
    }

    fn capture(&mut self, mouse: Option<Mouse>) {
        self.pointer.capture(&self.link, mouse).ok();
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        // A window manager that will not do it leaves the window as it was, which says enough.
        manager::ask_for_fullscreen(&self.link, wanted).ok();
    }

    #[cfg(feature = "gamepad")]
    fn keep_awake(&mut self) {
        self.link.server.force_screen_saver(x11rb::protocol::xproto::ScreenSaver::RESET).ok();
    }

    fn present(&mut self, window: &mut minifb::Window, picture: Pixels) -> Result<()> {
        match &mut self.scaler {
            Some(scaler) => scaler.present(&self.link, picture, window.get_size()),
            None => system::present_by_minifb(window, picture),
        }
    }
}
