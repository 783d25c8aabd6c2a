//! Hearing the window's messages before minifb does, for those that it drops.

use std::cell::{Cell, RefCell};
use std::io;
use std::sync::mpsc::Sender;

use anyhow::{Result, ensure};
use glam::Vec2;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::{
    GetRawInputData, HRAWINPUT, MOUSE_MOVE_ABSOLUTE, RAWINPUT, RAWINPUTDEVICE, RAWINPUTHEADER, RAWMOUSE,
    RID_INPUT, RIM_TYPEMOUSE, RegisterRawInputDevices,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    KF_ALTDOWN, KF_UP, PostMessageW, WHEEL_DELTA, WM_CLOSE, WM_INPUT, WM_KEYDOWN, WM_KEYUP, WM_LBUTTONDOWN,
    WM_LBUTTONUP, WM_MBUTTONDOWN, WM_MBUTTONUP, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SYSKEYDOWN,
    WM_SYSKEYUP, WM_XBUTTONDOWN, WM_XBUTTONUP, XBUTTON1,
};

use crate::platform::input::{Button, Input};
use crate::platform::wheel::Wheel;

/// Scan codes, with the bit that marks the right-hand key of a pair.
const SCAN_CODE: u32 = 0x1ff;
const LEFT_ALT: u32 = 0x038;
const RIGHT_ALT: u32 = 0x138;
const F4: u32 = 0x03e;

/// The window calls its listener for as long as this is kept.
pub struct Subclass {
    window: HWND,
    /// Boxed, since Windows holds its address.
    listener: Box<Listener>,
}

struct Listener {
    inputs: Sender<Input>,
    wheel: RefCell<Wheel>,
    /// In counts, with no acceleration. There is none if the device that last moved gives places.
    travel: Cell<Option<Vec2>>,
}

impl Subclass {
    pub fn of(window: HWND, inputs: Sender<Input>) -> Result<Self> {
        let listener =
            Box::new(Listener { inputs, wheel: RefCell::default(), travel: Cell::new(Some(Vec2::ZERO)) });
        // The page of desktop devices, and the mouse on it.
        let mouse = RAWINPUTDEVICE { usUsagePage: 1, usUsage: 2, dwFlags: 0, hwndTarget: window };
        // SAFETY: `mouse` is live for the call, and the listener is until `drop` has removed it.
        let is_done = unsafe {
            RegisterRawInputDevices(&raw const mouse, 1, size_of::<RAWINPUTDEVICE>() as u32) != 0
                && SetWindowSubclass(window, Some(on_message), 0, (&raw const *listener).expose_provenance())
                    != 0
        };
        ensure!(is_done, io::Error::last_os_error());
        Ok(Self { window, listener })
    }

    pub fn take_raw_travel(&self) -> Option<Vec2> {
        let travel = &self.listener.travel;
        travel.replace(travel.get().map(|_| Vec2::ZERO))
    }
}

impl Drop for Subclass {
    fn drop(&mut self) {
        // SAFETY: if the window has been closed, it only fails.
        unsafe { RemoveWindowSubclass(self.window, Some(on_message), 0) };
    }
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    listener: usize,
) -> LRESULT {
    // SAFETY: it is the address that `Subclass::of` gave, and is only ever shared.
    let listener = unsafe { &*std::ptr::with_exposed_provenance::<Listener>(listener) };
    listener.hear(window, message, wparam, lparam);
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}

impl Listener {
    fn hear(&self, window: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) {
        let high_word = (wparam >> 16) as u16;
        let side_button = if high_word == XBUTTON1 { Button::MouseBack } else { Button::MouseForward };
        match message {
            WM_LBUTTONDOWN | WM_LBUTTONUP => {
                self.send(Input::of(Button::MouseLeft, message == WM_LBUTTONDOWN))
            }
            WM_MBUTTONDOWN | WM_MBUTTONUP => {
                self.send(Input::of(Button::MouseMiddle, message == WM_MBUTTONDOWN))
            }
            WM_RBUTTONDOWN | WM_RBUTTONUP => {
                self.send(Input::of(Button::MouseRight, message == WM_RBUTTONDOWN))
            }
            WM_XBUTTONDOWN | WM_XBUTTONUP => self.send(Input::of(side_button, message == WM_XBUTTONDOWN)),
            WM_MOUSEWHEEL => self.scroll(f32::from(high_word.cast_signed()) / WHEEL_DELTA as f32),
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP => {
                self.hear_key(window, (lparam >> 16) as u32)
            }
            WM_INPUT => raw_mouse(lparam as HRAWINPUT).into_iter().for_each(|mouse| self.add_travel(mouse)),
            _ => {}
        }
    }

    fn hear_key(&self, window: HWND, flags: u32) {
        let is_down = flags & KF_UP == 0;
        match flags & SCAN_CODE {
            LEFT_ALT => self.send(Input::of(Button::LeftAlt, is_down)),
            RIGHT_ALT => self.send(Input::of(Button::RightAlt, is_down)),
            F4 if is_down && flags & KF_ALTDOWN != 0 => {
                // SAFETY: it takes plain numbers.
                unsafe { PostMessageW(window, WM_CLOSE, 0, 0) };
            }
            _ => {}
        }
    }

    fn scroll(&self, notches: f32) {
        self.wheel.borrow_mut().scroll(notches).for_each(|input| self.send(input));
    }

    fn add_travel(&self, mouse: RAWMOUSE) {
        let counts = Vec2::new(mouse.lLastX as f32, mouse.lLastY as f32);
        if mouse.usFlags & MOUSE_MOVE_ABSOLUTE != 0 {
            self.travel.set(None);
        } else if counts != Vec2::ZERO {
            self.travel.set(Some(self.travel.get().unwrap_or_default() + counts));
        }
    }

    fn send(&self, input: Input) {
        self.inputs.send(input).ok();
    }
}

fn raw_mouse(handle: HRAWINPUT) -> Option<RAWMOUSE> {
    let mut input = RAWINPUT::default();
    let mut size = size_of::<RAWINPUT>() as u32;
    // SAFETY: it writes no more than `size`, and the header says which of the union it has written.
    unsafe {
        let copied = GetRawInputData(
            handle,
            RID_INPUT,
            (&raw mut input).cast(),
            &raw mut size,
            size_of::<RAWINPUTHEADER>() as u32,
        );
        (copied != u32::MAX && input.header.dwType == RIM_TYPEMOUSE).then_some(input.data.mouse)
    }
}
