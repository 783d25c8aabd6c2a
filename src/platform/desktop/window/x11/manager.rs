//! Dealing with the window manager.

use anyhow::Result;
use glam::{IVec2, UVec2};
use x11rb::connection::Connection;
use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask, PropMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::link::Link;

/// The manager gives one for all the monitors together, so it is cut down to the one that the user is looking at.
pub fn work_area() -> Option<UVec2> {
    let (server, screen) = x11rb::connect(None).ok()?;
    let root = server.setup().roots[screen].root;
    let sizes = [between_the_panels(&server, root), monitor_under_the_pointer(&server, root)];
    sizes.into_iter().flatten().reduce(UVec2::min)
}

fn between_the_panels(server: &impl Connection, root: Window) -> Option<UVec2> {
    let name = atom(server, "_NET_WORKAREA").ok()?;
    let area = server.get_property(false, root, name, AtomEnum::CARDINAL, 0, 4).ok()?.reply().ok()?;
    let mut size = area.value32()?.skip(2);
    Some(UVec2::new(size.next()?, size.next()?))
}

fn monitor_under_the_pointer(server: &impl Connection, root: Window) -> Option<UVec2> {
    let pointer = server.query_pointer(root).ok()?.reply().ok()?;
    let pointer = IVec2::new(pointer.root_x.into(), pointer.root_y.into());
    let size_if_under = |monitor: &MonitorInfo| {
        let size = IVec2::new(monitor.width.into(), monitor.height.into());
        let place = pointer - IVec2::new(monitor.x.into(), monitor.y.into());
        (place.min_element() >= 0 && place.cmplt(size).all()).then(|| size.as_uvec2())
    };
    server.randr_get_monitors(root, true).ok()?.reply().ok()?.monitors.iter().find_map(size_if_under)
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
