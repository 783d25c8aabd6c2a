//! Dealing with the window manager.

use anyhow::Result;
use glam::UVec2;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::link::Link;

/// The whole screen, if the manager does not say.
pub fn work_area() -> Option<UVec2> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let screen = &server.setup().roots[screen];
    let name = atom(&server, "_NET_WORKAREA").ok()?;
    let area = server.get_property(false, screen.root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    Some(match area.value32().into_iter().flatten().collect::<Vec<u32>>()[..] {
        [_, _, width, height] => UVec2::new(width, height),
        _ => UVec2::new(screen.width_in_pixels.into(), screen.height_in_pixels.into()),
    })
}

/// Docks, and a user's rules for windows, know a program by it.
pub fn name_the_class(Link { server, window, .. }: &Link) -> Result<()> {
    server.change_property8(
        PropMode::REPLACE,
        *window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        b"broodcall\0Broodcall\0",
    )?;
    Ok(())
}

pub fn ask_for_fullscreen(Link { server, window, root }: &Link, wanted: bool) -> Result<()> {
    let data = [u32::from(wanted), atom(server, "_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
    let message = ClientMessageEvent::new(32, *window, atom(server, "_NET_WM_STATE")?, data);
    let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    Ok(server.send_event(false, *root, to_the_manager, message)?.check()?)
}

fn atom(server: &impl Connection, name: &str) -> Result<Atom> {
    Ok(server.intern_atom(false, name.as_bytes())?.reply()?.atom)
}
