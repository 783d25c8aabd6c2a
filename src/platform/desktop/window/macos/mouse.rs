//! Every event of the mouse and trackpad. minifb only polls, and so misses a tap.

use std::cell::{Cell, RefCell};
use std::ptr::NonNull;
use std::rc::Rc;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};
use block2::RcBlock;
use glam::Vec2;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSWindow};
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
    pub fn listen(inputs: Sender<Input>) -> Result<Self> {
        let listener = Rc::new(Listener { inputs, wheel: RefCell::default(), hold: Cell::new(Hold::Free) });
        let blocks_own = listener.clone();
        let block = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for the call.
            blocks_own.hear(unsafe { event.as_ref() });
            event.as_ptr()
        });
        // SAFETY: the block gives back the event that it was given, and is called only on this thread.
        let token =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &block) };
        Ok(Self { token: token.context("AppKit gave no monitor")?, listener })
    }

    /// With no window, it lets go.
    pub fn hold(&self, window: Option<&NSWindow>) {
        let hold = &self.listener.hold;
        match window {
            Some(window) if hold.get() == Hold::Free => {
                // Frozen outside the window, it would click on another.
                CGWarpMouseCursorPosition(middle_of(window));
                CGAssociateMouseAndMouseCursorPosition(false);
                hold.set(Hold::JustTaken);
            }
            None if hold.get() != Hold::Free => {
                CGAssociateMouseAndMouseCursorPosition(true);
                hold.set(Hold::Free);
            }
            _ => {}
        }
    }
}

impl Drop for Monitor {
    fn drop(&mut self) {
        self.hold(None);
        // SAFETY: it is the token that adding the monitor gave.
        unsafe { NSEvent::removeMonitor(&self.token) };
    }
}

impl Listener {
    fn hear(&self, event: &NSEvent) {
        use NSEventType as Kind;
        let inputs = match event.r#type() {
            Kind::LeftMouseDown | Kind::RightMouseDown | Kind::OtherMouseDown => {
                button(event).map(Input::Down)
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
