//! The mouse: its buttons, its raw motion, and holding it in the window.

use std::collections::BTreeMap;

use anyhow::Result;
use glam::Vec2;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{
    self, ConnectionExt as _, DeviceId, RawMotionEvent, ValuatorMode, XIEventMask,
};
use x11rb::protocol::xproto::{ConnectionExt as _, EventMask, GrabMode, GrabStatus, Window};

use super::link::Link;
use crate::platform::input::{Button, Input};
use crate::platform::program::Mouse;

#[derive(Default)]
pub struct Pointer {
    /// How the game wants it read, while it is held.
    grab: Option<Mouse>,
    /// Where it last was on the screen.
    place: Option<Vec2>,
    /// For each device that has moved, whether it is known to give places and not distances.
    absolute_devices: BTreeMap<DeviceId, bool>,
    was_last_moved_absolutely: bool,
}

impl Pointer {
    pub fn listen(link: &Link) -> Result<Self> {
        link.server.xinput_xi_query_version(2, 2)?.reply()?;
        select(link, link.root, XIEventMask::RAW_MOTION)?;
        // Only minifb may have the window's ordinary button events. These, unlike raw ones, suit a left hand.
        select(link, link.window, XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE)?;
        Ok(Self::default())
    }

    pub fn capture(&mut self, link: &Link, wanted: Option<Mouse>) -> Result<()> {
        if wanted.is_some() != self.grab.is_some() {
            self.place = None;
            if wanted.is_none() {
                link.server.ungrab_pointer(x11rb::CURRENT_TIME)?;
                link.server.flush()?;
            } else if !grab(link)? {
                return Ok(());
            }
        }
        self.grab = wanted;
        Ok(())
    }

    /// Call it once a frame. It goes by the screen, since the window may have moved under a pointer at rest.
    pub fn follow(&mut self, link: &Link) -> Result<Option<Input>> {
        let now = place_on_the_screen(link)?;
        let travel = now - self.place.replace(now).unwrap_or(now);
        Ok(match self.grab {
            _ if travel == Vec2::ZERO => None,
            None => Some(Input::PointerMoved),
            Some(_) => self.is_absolute().then_some(Input::Motion(travel)),
        })
    }

    pub fn take_in(&mut self, link: &Link, event: &Event) -> Option<Input> {
        match event {
            Event::ButtonPress(press) => button(press.detail.into()).map(Input::Down),
            Event::ButtonRelease(release) => button(release.detail.into()).map(Input::Up),
            Event::XinputButtonPress(press) => button(press.detail).map(Input::Down),
            Event::XinputButtonRelease(release) => button(release.detail).map(Input::Up),
            Event::XinputRawMotion(motion) => self.take_in_motion(link, motion),
            // A number may now be another device's.
            Event::XinputHierarchy(_) => {
                self.absolute_devices.clear();
                None
            }
            _ => None,
        }
    }

    fn take_in_motion(&mut self, link: &Link, motion: &RawMotionEvent) -> Option<Input> {
        let values = values_of(motion);
        let device = self.absolute_devices.entry(motion.sourceid);
        let is_absolute =
            device.or_insert_with(|| says_it_is_absolute(link, motion.sourceid).unwrap_or(false));
        *is_absolute = *is_absolute || is_where_the_pointer_is(link, values);
        self.was_last_moved_absolutely = *is_absolute;
        let is_wanted = self.grab.is_some() && !self.is_absolute();
        is_wanted.then_some(Input::Motion(values))
    }

    fn is_absolute(&self) -> bool {
        self.was_last_moved_absolutely || self.grab == Some(Mouse::Absolute)
    }
}

fn select(link: &Link, window: Window, events: XIEventMask) -> Result<()> {
    let of_pointers = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask: vec![events] };
    let plugging =
        xinput::EventMask { deviceid: xinput::Device::ALL.into(), mask: vec![XIEventMask::HIERARCHY] };
    Ok(link.server.xinput_xi_select_events(window, &[of_pointers, plugging])?.check()?)
}

fn grab(&Link { ref server, window, .. }: &Link) -> Result<bool> {
    let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
    let mode = GrabMode::ASYNC;
    let grab =
        server.grab_pointer(false, window, buttons, mode, mode, window, x11rb::NONE, x11rb::CURRENT_TIME)?;
    Ok(grab.reply()?.status == GrabStatus::SUCCESS)
}

fn says_it_is_absolute(link: &Link, device: DeviceId) -> Result<bool> {
    let infos = link.server.xinput_xi_query_device(device)?.reply()?.infos;
    let mut axes = infos.iter().flat_map(|info| &info.classes).filter_map(|class| class.data.as_valuator());
    Ok(axes.any(|axis| axis.number == 0 && axis.mode == ValuatorMode::ABSOLUTE))
}

/// VNC and nested servers claim to give distances, and give places.
fn is_where_the_pointer_is(link: &Link, values: Vec2) -> bool {
    let is_too_far_to_be_chance = values.min_element() > 64.0;
    is_too_far_to_be_chance && place_on_the_screen(link).is_ok_and(|place| place.abs_diff_eq(values, 1.0))
}

fn place_on_the_screen(link: &Link) -> Result<Vec2> {
    let reply = link.server.query_pointer(link.root)?.reply()?;
    Ok(Vec2::new(reply.root_x.into(), reply.root_y.into()))
}

fn button(number: u32) -> Option<Button> {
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
fn values_of(motion: &RawMotionEvent) -> Vec2 {
    let moved = motion.valuator_mask.first().copied().unwrap_or(0);
    let mut values =
        motion.axisvalues_raw.iter().map(|value| value.integral as f32 + value.frac as f32 / 2_f32.powi(32));
    Vec2::from([1, 2].map(|axis| if moved & axis != 0 { values.next().unwrap_or(0.0) } else { 0.0 }))
}
