//! The connection, and the window that it is about.

use anyhow::{Result, bail};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::Window;
use x11rb::rust_connection::RustConnection;

pub struct Link {
    pub server: RustConnection,
    pub window: Window,
    pub root: Window,
}

impl Link {
    pub fn to(window: &minifb::Window) -> Result<Self> {
        let handle = window.window_handle().map(|handle| handle.as_raw());
        let Ok(RawWindowHandle::Xlib(handle)) = handle else { bail!("this is not an X11 window") };
        let (server, screen) = x11rb::connect(None)?;
        Ok(Self { window: handle.window as Window, root: server.setup().roots[screen].root, server })
    }
}
