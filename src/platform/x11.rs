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
    NotifyDetail,
};
use x11rb::rust_connection::RustConnection;

use super::button::{Button, Input};
use super::window::Desktop;

pub struct X11 {
    connection: RustConnection,
    window: u32,
    root: u32,
    is_grabbed: bool,
}

pub fn attach(window: &minifb::Window) -> Result<X11> {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    let Ok(RawWindowHandle::Xlib(handle)) = handle else { bail!("this is not an X11 window") };
    let (connection, screen) = x11rb::connect(None)?;
    let (window, root) = (handle.window as u32, connection.setup().roots[screen].root);
    connection.xinput_xi_query_version(2, 2)?.reply()?;
    let mask = vec![XIEventMask::RAW_MOTION | XIEventMask::RAW_BUTTON_PRESS];
    connection
        .xinput_xi_select_events(
            root,
            &[xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask }],
        )?
        .check()?;
    let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?
        .check()?;
    Ok(X11 { connection, window, root, is_grabbed: false })
}

impl X11 {
    fn grab(&self) -> Result<bool> {
        let (buttons, mode) = (EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE, GrabMode::ASYNC);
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

    /// Raw clicks come from anywhere on the screen, other windows included.
    fn is_under_pointer(&self) -> Result<bool> {
        let mut window = self.root;
        while window != self.window && window != x11rb::NONE {
            window = self.connection.query_pointer(window)?.reply()?.child;
        }
        Ok(window == self.window)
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
        // Or the pointer and the typed text would be a frame older than the clicks and keys.
        window.update();
        let mut events = std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten()).peekable();
        while let Some(event) = events.next() {
            let input = match event {
                Event::KeyPress(key) => Button::from_key_code(key.detail).map(Input::Down),
                Event::KeyRelease(key) => {
                    // A held key repeats as a release and a press at the same instant. Only the press is true.
                    let is_repeat = match events.peek() {
                        Some(Event::KeyPress(press)) => (press.detail, press.time) == (key.detail, key.time),
                        _ => false,
                    };
                    Button::from_key_code(key.detail).filter(|_| !is_repeat).map(Input::Up)
                }
                Event::ButtonPress(press) => mouse_button(press.detail.into()).map(Input::Down),
                Event::ButtonRelease(release) => mouse_button(release.detail.into()).map(Input::Up),
                Event::XinputRawButtonPress(press)
                    if !self.is_grabbed && self.is_under_pointer().unwrap_or(false) =>
                {
                    inputs.extend(mouse_button(press.detail).map(Input::Down));
                    mouse_button(press.detail).map(Input::Up)
                }
                Event::XinputRawMotion(motion) if self.is_grabbed => Some(Input::Motion(travel(&motion))),
                Event::FocusOut(focus) if focus.detail != NotifyDetail::POINTER => Some(Input::FocusLost),
                _ => None,
            };
            inputs.extend(input);
        }
    }

    fn capture(&mut self, wanted: bool) {
        if wanted && !self.is_grabbed {
            self.is_grabbed = self.grab().unwrap_or(false);
        } else if !wanted && self.is_grabbed {
            self.is_grabbed = self
                .connection
                .ungrab_pointer(x11rb::CURRENT_TIME)
                .and_then(|_| self.connection.flush())
                .is_err();
        }
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        // A window manager that will not do it leaves the window as it was, which says enough.
        self.ask_for_fullscreen(wanted).ok();
    }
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
