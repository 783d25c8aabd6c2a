//! What minifb lacks on Windows.
#![expect(unsafe_code, reason = "calls into user32 and its like")]

mod messages;
mod placing;

use std::io::{self, IsTerminal};
use std::ptr;
use std::sync::mpsc::Sender;

use anyhow::{Result, bail};
use glam::Vec2;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{ClipCursor, GetCursorPos, GetForegroundWindow};

use super::system::{Desktop, FocusWatch};
use crate::platform::input::Input;
use crate::platform::program::Mouse;
use messages::Subclass;
use placing::Windowed;
pub use placing::work_area;

pub struct Win32 {
    window: HWND,
    subclass: Subclass,
    captured: Option<Mouse>,
    /// Where the pointer last was on the screen.
    pointer: Option<Vec2>,
    /// Only while it fills the screen.
    windowed: Option<Windowed>,
    focus: FocusWatch,
}

pub fn attach(window: &minifb::Window, inputs: Sender<Input>) -> Result<Win32> {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    let Ok(RawWindowHandle::Win32(handle)) = handle else { bail!("this is not a Win32 window") };
    let window = handle.hwnd.get() as HWND;
    close_a_console_of_its_own();
    placing::centre(window);
    let subclass = Subclass::of(window, inputs)?;
    Ok(Win32 {
        window,
        subclass,
        captured: None,
        pointer: None,
        windowed: None,
        focus: FocusWatch::default(),
    })
}

/// A double click opens one, which a player has no use for. A shell's is left, and so is a script's pipe.
fn close_a_console_of_its_own() {
    if !(io::stdout().is_terminal() && io::stderr().is_terminal()) {
        return;
    }
    let mut processes = [0; 2];
    // SAFETY: it writes no more than the length that it is given, and no handle to the closed console is kept.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, ptr::null_mut());
            }
        }
    }
}

impl Win32 {
    fn pointer_travel(&mut self) -> Vec2 {
        let mut point = POINT::default();
        // SAFETY: `point` is a valid place to write.
        unsafe { GetCursorPos(&raw mut point) };
        let now = Vec2::new(point.x as f32, point.y as f32);
        now - self.pointer.replace(now).unwrap_or(now)
    }
}

impl Desktop for Win32 {
    fn drain(&mut self, window: &mut minifb::Window) -> Vec<Input> {
        window.update();
        let on_the_screen = self.pointer_travel();
        let raw = self.subclass.take_raw_travel();
        let mut inputs = Vec::new();
        match self.captured {
            Some(Mouse::AsItSays) => inputs.push(Input::Motion(raw.unwrap_or(on_the_screen))),
            Some(Mouse::Absolute) => inputs.push(Input::Motion(on_the_screen)),
            None if on_the_screen != Vec2::ZERO => inputs.push(Input::PointerMoved),
            None => {}
        }
        inputs.extend(self.focus.update(self.has_focus()));
        inputs
    }

    fn has_focus(&self) -> bool {
        // SAFETY: it takes nothing, and the handle is only compared.
        unsafe { GetForegroundWindow() == self.window }
    }

    /// Windows forgets the pen whenever the window moves or another comes forward.
    fn capture(&mut self, mouse: Option<Mouse>) {
        if mouse.is_some() || self.captured.is_some() {
            let pen: Option<RECT> = mouse.map(|_| placing::pen(self.window));
            // SAFETY: the pointer is to a live local, or is null, which frees the mouse.
            unsafe { ClipCursor(pen.as_ref().map_or(ptr::null(), ptr::from_ref)) };
        }
        if mouse != self.captured {
            self.pointer = None;
        }
        self.captured = mouse;
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        if let Some(windowed) = self.windowed.take() {
            windowed.restore(self.window);
        }
        self.windowed = wanted.then(|| placing::fill_the_screen(self.window));
    }

    #[cfg(feature = "gamepad")]
    fn keep_awake(&mut self) {
        use windows_sys::Win32::System::Power::{ES_DISPLAY_REQUIRED, SetThreadExecutionState};
        // SAFETY: it takes a plain number.
        unsafe { SetThreadExecutionState(ES_DISPLAY_REQUIRED) };
    }
}

impl Drop for Win32 {
    fn drop(&mut self) {
        self.capture(None);
    }
}
