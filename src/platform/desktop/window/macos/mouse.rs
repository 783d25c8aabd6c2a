//! Every event of the mouse and trackpad. minifb only polls, and so misses a tap.

use std::cell::{Cell, RefCell};
use std::ptr::{self, NonNull};
use std::rc::Rc;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use block2::RcBlock;
use glam::Vec2;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType, NSWindow};
use objc2_core_graphics::{
    CGAssociateMouseAndMouseCursorPosition, CGDisplayBounds, CGMainDisplayID, CGWarpMouseCursorPosition,
};
use objc2_foundation::NSPoint;

use crate::platform::input::{Button, Input};
use crate::platform::wheel::Wheel;

/// How far a trackpad scrolls for one notch.
const POINTS_IN_A_NOTCH: f32 = 40.0;

/// It listens for as long as it is kept.
pub struct Monitor {
    token: Retained<AnyObject>,
    listener: Rc<Listener>,
}

struct Listener {
    window: Retained<NSWindow>,
    inputs: Sender<Input>,
    wheel: RefCell<Wheel>,
    hold: Cell<Hold>,
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Free,
    /// The first motion has in it the jump to the middle of the window.
    JustTaken,
    Held,
}

impl Monitor {
    pub fn listen(window: Retained<NSWindow>, inputs: Sender<Input>) -> Result<Self> {
        let listener =
            Rc::new(Listener { window, inputs, wheel: RefCell::default(), hold: Cell::new(Hold::Free) });
        let blocks_own = listener.clone();
        let block = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for the call.
            let heard = unsafe { event.as_ref() };
            if is_the_fullscreen_shortcut(heard) {
                blocks_own.window.toggleFullScreen(None);
                return ptr::null_mut();
            }
            blocks_own.hear(heard);
            event.as_ptr()
        });
        // SAFETY: the block gives back the event that it was given, or none, and is called only on this thread.
        let token =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &block) };
        Ok(Self { token: token.context("AppKit gave no monitor")?, listener })
    }

    pub fn hold(&self, wanted: bool) {
        let Listener { hold, window, .. } = &*self.listener;
        if wanted && hold.get() == Hold::Free {
            // Frozen outside the window, it would click on another.
            CGWarpMouseCursorPosition(middle_of(window));
            CGAssociateMouseAndMouseCursorPosition(false);
            hold.set(Hold::JustTaken);
        } else if !wanted && hold.get() != Hold::Free {
            CGAssociateMouseAndMouseCursorPosition(true);
            hold.set(Hold::Free);
        }
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.hold(false);
        // SAFETY: it is the token that adding the monitor gave.
        unsafe { NSEvent::removeMonitor(&self.token) };
    }
}

impl Listener {
    fn hear(&self, event: &NSEvent) {
        use NSEventType as Kind;
        let inputs = match event.r#type() {
            Kind::LeftMouseDown | Kind::RightMouseDown | Kind::OtherMouseDown => {
                button(event).filter(|_| self.is_on_the_picture(event)).map(Input::Down)
            }
            Kind::LeftMouseUp | Kind::RightMouseUp | Kind::OtherMouseUp => button(event).map(Input::Up),
            Kind::MouseMoved | Kind::LeftMouseDragged | Kind::RightMouseDragged | Kind::OtherMouseDragged => {
                self.motion(event)
            }
            Kind::ScrollWheel => return self.send(self.wheel.borrow_mut().scroll(notches(event))),
            _ => None,
        };
        self.send(inputs);
    }

    /// Not on the title bar, or in a menu.
    fn is_on_the_picture(&self, event: &NSEvent) -> bool {
        let is_in_the_window = event.windowNumber() == self.window.windowNumber();
        is_in_the_window && place_in_the_picture(&self.window, event.locationInWindow()).is_some()
    }

    fn motion(&self, event: &NSEvent) -> Option<Input> {
        match self.hold.get() {
            Hold::Free => Some(Input::PointerMoved),
            Hold::JustTaken => {
                self.hold.set(Hold::Held);
                None
            }
            Hold::Held => Some(Input::Motion(Vec2::new(event.deltaX() as f32, event.deltaY() as f32))),
        }
    }

    fn send(&self, inputs: impl IntoIterator<Item = Input>) {
        for input in inputs {
            self.inputs.send(input).ok();
        }
    }
}

/// From its top left. AppKit counts up from the bottom of the window.
pub fn place_in_the_picture(window: &NSWindow, point: NSPoint) -> Option<Vec2> {
    let size = window.contentLayoutRect().size;
    let is_inside = (0.0..size.width).contains(&point.x) && (0.0..size.height).contains(&point.y);
    is_inside.then(|| Vec2::new(point.x as f32, (size.height - point.y) as f32))
}

/// Ctrl-Cmd-F, since the system keeps F11 for itself unless it is told not to.
fn is_the_fullscreen_shortcut(event: &NSEvent) -> bool {
    const KEY_CODE_OF_F: u16 = 3;
    let modifiers = NSEventModifierFlags::Control | NSEventModifierFlags::Command;
    event.r#type() == NSEventType::KeyDown
        && event.keyCode() == KEY_CODE_OF_F
        && event.modifierFlags().contains(modifiers)
}

fn button(event: &NSEvent) -> Option<Button> {
    use Button::{MouseBack, MouseForward, MouseLeft, MouseMiddle, MouseRight};
    let number = usize::try_from(event.buttonNumber()).ok()?;
    [MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward].get(number).copied()
}

fn notches(event: &NSEvent) -> f32 {
    let up = event.scrollingDeltaY() as f32;
    if !event.momentumPhase().is_empty() || up == 0.0 {
        // The glide after a flick would run through every weapon.
        0.0
    } else if event.hasPreciseScrollingDeltas() {
        up / POINTS_IN_A_NOTCH
    } else {
        up.signum()
    }
}

/// AppKit counts up from the foot of the main screen, and Core Graphics down from its top.
fn middle_of(window: &NSWindow) -> NSPoint {
    let middle = window.frame().mid();
    NSPoint::new(middle.x, CGDisplayBounds(CGMainDisplayID()).size.height - middle.y)
}
