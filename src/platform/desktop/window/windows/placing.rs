//! Where the window is, and how large. A call about a window that has been closed only fails.

use glam::UVec2;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    ClientToScreen, GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GWL_STYLE, GetClientRect, GetWindowLongW, GetWindowRect, HWND_TOP, SWP_FRAMECHANGED, SetWindowLongW,
    SetWindowPos, WS_OVERLAPPEDWINDOW,
};

/// The pointer is kept this far inside the picture, clear of the frame, so that a click is always the game's.
const MARGIN: i32 = 8;

/// How the window was before it filled the screen.
pub struct Windowed {
    style: i32,
    bounds: RECT,
}

/// Call it before there is a window. From then on sizes are in real pixels, and Windows blurs nothing to enlarge it.
pub fn work_area() -> Option<UVec2> {
    // SAFETY: it takes one of its own constants.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
    let RECT { left, top, right, bottom } = monitor_of(HWND::default()).rcWork;
    (right > left).then(|| UVec2::new(right.abs_diff(left), bottom.abs_diff(top)))
}

/// Windows opens each new window further down, where a tall one would end under the taskbar.
pub fn centre(window: HWND) {
    let area = monitor_of(window).rcWork;
    let Windowed { style, bounds } = Windowed::of(window);
    let width = bounds.right - bounds.left;
    let height = bounds.bottom - bounds.top;
    let left = (area.left + area.right - width) / 2;
    let top = ((area.top + area.bottom - height) / 2).max(area.top);
    dress(window, style, RECT { left, top, right: left + width, bottom: top + height });
}

pub fn fill_the_screen(window: HWND) -> Windowed {
    let windowed = Windowed::of(window);
    dress(window, windowed.style & !WS_OVERLAPPEDWINDOW.cast_signed(), monitor_of(window).rcMonitor);
    windowed
}

/// Where on the screen a captured pointer may go.
pub fn pen(window: HWND) -> RECT {
    let mut inside = RECT::default();
    let mut corner = POINT::default();
    // SAFETY: each pointer is to a live local.
    unsafe {
        GetClientRect(window, &raw mut inside);
        ClientToScreen(window, &raw mut corner);
    }
    let margin = MARGIN.min(inside.right / 4).min(inside.bottom / 4);
    RECT {
        left: corner.x + margin,
        top: corner.y + margin,
        right: corner.x + inside.right - margin,
        bottom: corner.y + inside.bottom - margin,
    }
}

impl Windowed {
    fn of(window: HWND) -> Self {
        let mut bounds = RECT::default();
        // SAFETY: `bounds` is a valid place to write.
        let style = unsafe {
            GetWindowRect(window, &raw mut bounds);
            GetWindowLongW(window, GWL_STYLE)
        };
        Self { style, bounds }
    }

    pub fn restore(self, window: HWND) {
        dress(window, self.style, self.bounds);
    }
}

/// With a null window, the main one.
fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: `monitor` is a valid place to write, with its size set.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &raw mut monitor) };
    monitor
}

fn dress(window: HWND, style: i32, RECT { left, top, right, bottom }: RECT) {
    // SAFETY: they take plain numbers.
    unsafe {
        SetWindowLongW(window, GWL_STYLE, style);
        SetWindowPos(window, HWND_TOP, left, top, right - left, bottom - top, SWP_FRAMECHANGED);
    }
}
