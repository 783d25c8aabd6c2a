//! What minifb lacks on macOS: holding the mouse. The window's own green button makes it fullscreen.
#![expect(unsafe_code, reason = "calls into Core Graphics")]

use anyhow::Result;
use glam::Vec2;

use super::portable::{Mouse, Portable};

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    // SAFETY: it takes and gives plain numbers.
    safe fn CGAssociateMouseAndMouseCursorPosition(connected: u32) -> i32;
    // SAFETY: it writes one number through each pointer, which the references make valid.
    safe fn CGGetLastMouseDelta(x: &mut i32, y: &mut i32);
}

pub struct Quartz {
    is_held: bool,
}

pub fn attach(_: &minifb::Window) -> Result<Portable<Quartz>> {
    Ok(Portable::new(Quartz { is_held: false }))
}

impl Mouse for Quartz {
    fn hold(&mut self, _: &minifb::Window) -> Vec2 {
        let mut x = 0;
        let mut y = 0;
        CGGetLastMouseDelta(&mut x, &mut y);
        if self.is_held {
            return Vec2::new(x as f32, y as f32);
        }
        self.is_held = true;
        CGAssociateMouseAndMouseCursorPosition(0);
        Vec2::ZERO
    }

    fn release(&mut self) {
        self.is_held = false;
        CGAssociateMouseAndMouseCursorPosition(1);
    }
}
