//! What minifb lacks on Windows: holding the mouse, and fullscreen.
#![expect(unsafe_code, reason = "calls into user32")]

use std::ptr;

use anyhow::{Result, bail};
use glam::Vec2;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    ClipCursor, GWL_STYLE, GetCursorPos, GetWindowLongW, GetWindowRect, HWND_TOP, SWP_FRAMECHANGED,
    SetCursorPos, SetWindowLongW, SetWindowPos, WS_OVERLAPPEDWINDOW,
};

use super::portable::{Mouse, Portable};

/// The pointer is kept this far inside the window, clear of its frame, so that a click is always the game's.
const MARGIN: i32 = 48;

pub struct Win32 {
    window: HWND,
    /// Where the pointer was last put.
    parked: Option<POINT>,
    /// The window's style and place before it filled the screen.
    windowed: Option<(i32, RECT)>,
}

pub fn attach(window: &minifb::Window) -> Result<Portable<Win32>> {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    let Ok(RawWindowHandle::Win32(handle)) = handle else { bail!("this is not a Win32 window") };
    Ok(Portable::new(Win32 { window: handle.hwnd.get() as HWND, parked: None, windowed: None }))
}

impl Win32 {
    fn bounds(&self) -> RECT {
        let mut bounds = RECT::default();
        // SAFETY: the window outlives this, and `bounds` is a valid place to write.
        unsafe { GetWindowRect(self.window, &raw mut bounds) };
        bounds
    }

    fn dress(&self, style: i32, RECT { left, top, right, bottom }: RECT) {
        // SAFETY: the window outlives this, and the rest are plain numbers.
        unsafe {
            SetWindowLongW(self.window, GWL_STYLE, style);
            SetWindowPos(self.window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
        }
    }
}

impl Mouse for Win32 {
    fn hold(&mut self, _: &minifb::Window) -> Vec2 {
        let RECT { left, top, right, bottom } = self.bounds();
        let middle = POINT { x: (left + right) / 2, y: (top + bottom) / 2 };
        let margin = MARGIN.min((right - left) / 4).min((bottom - top) / 4);
        let pen =
            RECT { left: left + margin, top: top + margin, right: right - margin, bottom: bottom - margin };
        let mut now = middle;
        // SAFETY: each pointer is to a live local.
        unsafe {
            GetCursorPos(&raw mut now);
            ClipCursor(&raw const pen);
            SetCursorPos(middle.x, middle.y);
        }
        let before = self.parked.replace(middle).unwrap_or(now);
        Vec2::new((now.x - before.x) as f32, (now.y - before.y) as f32)
    }

    fn release(&mut self) {
        self.parked = None;
        // SAFETY: a null rectangle is how the pointer is freed.
        unsafe { ClipCursor(ptr::null()) };
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        self.parked = None;
        if let Some((style, place)) = self.windowed.take() {
            self.dress(style, place);
        }
        if wanted {
            let mut monitor =
                MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
            // SAFETY: the window outlives this, and `monitor` is a valid place to write with its size set.
            let style = unsafe {
                GetMonitorInfoW(MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST), &raw mut monitor);
                GetWindowLongW(self.window, GWL_STYLE)
            };
            self.windowed = Some((style, self.bounds()));
            self.dress(style & !WS_OVERLAPPEDWINDOW.cast_signed(), monitor.rcMonitor);
        }
    }
}
