//! What minifb lacks on X11, through a second connection: raw mouse motion, a pointer grab, keys by
//! position rather than by layout, and fullscreen.

use anyhow::{Result, bail};
use glam::Vec2;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _, RawMotionEvent, XIEventMask};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask, GrabMode, GrabStatus,
    KeyReleaseEvent, NotifyDetail,
};
use x11rb::rust_connection::RustConnection;

use super::system::Desktop;
use crate::platform::input::{Button, Input};

pub struct X11 {
    connection: RustConnection,
    window: u32,
    root: u32,
    is_grabbed: bool,
    /// Where the pointer last was on the screen.
    pointer: Option<[i16; 2]>,
}

pub fn attach(window: &minifb::Window) -> Result<X11> {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    let Ok(RawWindowHandle::Xlib(handle)) = handle else { bail!("this is not an X11 window") };
    let (connection, screen) = x11rb::connect(None)?;
    let window = handle.window as u32;
    let root = connection.setup().roots[screen].root;
    connection.xinput_xi_query_version(2, 2)?.reply()?;
    let mask = vec![XIEventMask::RAW_MOTION | XIEventMask::RAW_BUTTON_PRESS];
    let raw_events = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
    connection.xinput_xi_select_events(root, &[raw_events])?.check()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?
        .check()?;
    Ok(X11 { connection, window, root, is_grabbed: false, pointer: None })
}

impl X11 {
    fn grab(&self) -> Result<bool> {
        let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
        let mode = GrabMode::ASYNC;
        let grab = self.connection.grab_pointer(
            false,
            self.window,
            buttons,
            mode,
            mode,
            self.window,
            x11rb::NONE,
            x11rb::CURRENT_TIME,
        )?;
        Ok(grab.reply()?.status == GrabStatus::SUCCESS)
    }

    fn ungrab(&self) -> Result<()> {
        self.connection.ungrab_pointer(x11rb::CURRENT_TIME)?;
        Ok(self.connection.flush()?)
    }

    /// It goes by the screen, since the window may have been moved or resized under a pointer at rest.
    fn has_pointer_moved(&mut self) -> Result<bool> {
        if self.is_grabbed {
            self.pointer = None;
            return Ok(false);
        }
        let reply = self.connection.query_pointer(self.root)?.reply()?;
        let now = [reply.root_x, reply.root_y];
        let has_moved = self.pointer.is_some_and(|before| before != now);
        self.pointer = Some(now);
        Ok(has_moved)
    }

    /// Raw clicks come from anywhere on the screen, other windows included.
    fn is_under_pointer(&self) -> Result<bool> {
        let mut window = self.root;
        while window != self.window && window != x11rb::NONE {
            window = self.connection.query_pointer(window)?.reply()?.child;
        }
        Ok(window == self.window)
    }

    /// It leaves minifb, which has the pointer and the typed text, having heard of the same keys.
    fn events_in_step_with(&self, window: &mut minifb::Window) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            window.update();
            let known = events.len();
            events.extend(std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten()));
            if !events[known..].iter().any(|event| matches!(event, Event::KeyPress(_))) {
                return events;
            }
        }
    }

    fn ask_for_fullscreen(&self, wanted: bool) -> Result<()> {
        let atom =
            |name: &[u8]| -> Result<u32> { Ok(self.connection.intern_atom(false, name)?.reply()?.atom) };
        let data = [u32::from(wanted), atom(b"_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.window, atom(b"_NET_WM_STATE")?, data);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.connection.send_event(false, self.root, to_the_manager, message)?.check()?)
    }
}

impl Desktop for X11 {
    fn reads_keys(&self) -> bool {
        true
    }

    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>) {
        if self.has_pointer_moved().unwrap_or(false) {
            inputs.push(Input::PointerMoved);
        }
        let mut events = self.events_in_step_with(window).into_iter().peekable();
        while let Some(event) = events.next() {
            match event {
                Event::KeyPress(key) => inputs.extend(Button::from_key_code(key.detail).map(Input::Down)),
                Event::KeyRelease(key) if !is_a_repeat(&key, events.peek()) => {
                    inputs.extend(Button::from_key_code(key.detail).map(Input::Up));
                }
                Event::ButtonPress(press) => {
                    inputs.extend(mouse_button(press.detail.into()).map(Input::Down))
                }
                Event::ButtonRelease(release) => {
                    inputs.extend(mouse_button(release.detail.into()).map(Input::Up))
                }
                Event::XinputRawButtonPress(press)
                    if !self.is_grabbed && self.is_under_pointer().unwrap_or(false) =>
                {
                    inputs.extend(mouse_button(press.detail).into_iter().flat_map(Input::tap));
                }
                Event::XinputRawMotion(motion) if self.is_grabbed => {
                    inputs.push(Input::Motion(travel(&motion)))
                }
                Event::FocusOut(focus) if focus.detail != NotifyDetail::POINTER => {
                    inputs.push(Input::FocusLost)
                }
                _ => {}
            }
        }
    }

    fn capture(&mut self, wanted: bool) {
        if wanted && !self.is_grabbed {
            self.is_grabbed = self.grab().unwrap_or(false);
        } else if !wanted && self.is_grabbed {
            self.is_grabbed = self.ungrab().is_err();
        }
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        // A window manager that will not do it leaves the window as it was, which says enough.
        self.ask_for_fullscreen(wanted).ok();
    }
}

/// A held key repeats as a release and a press at the same instant. Only the press is true.
fn is_a_repeat(release: &KeyReleaseEvent, next: Option<&Event>) -> bool {
    matches!(next, Some(Event::KeyPress(press)) if press.detail == release.detail && press.time == release.time)
}

fn mouse_button(number: u32) -> Option<Button> {
    match number {
        1 => Some(Button::MouseLeft),
        2 => Some(Button::MouseMiddle),
        3 => Some(Button::MouseRight),
        4 => Some(Button::WheelUp),
        5 => Some(Button::WheelDown),
        8 => Some(Button::MouseBack),
        9 => Some(Button::MouseForward),
        _ => None,
    }
}

/// The event lists a value only for each axis that moved.
fn travel(motion: &RawMotionEvent) -> Vec2 {
    let moved = motion.valuator_mask.first().copied().unwrap_or(0);
    let mut values =
        motion.axisvalues_raw.iter().map(|value| value.integral as f32 + value.frac as f32 / 2_f32.powi(32));
    Vec2::from([1, 2].map(|axis| if moved & axis != 0 { values.next().unwrap_or(0.0) } else { 0.0 }))
}
