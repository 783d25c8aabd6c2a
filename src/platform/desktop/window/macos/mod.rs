//! What minifb lacks on macOS.
#![expect(unsafe_code, reason = "calls into AppKit and IOKit")]

mod mouse;
mod quitting;

use std::sync::mpsc::Sender;

use anyhow::{Context, Result, bail};
use glam::{UVec2, Vec2};
use objc2::MainThreadMarker;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::ProtocolObject;
use objc2_app_kit::{
    NSApplication, NSScreen, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::system::{Desktop, FocusWatch};
use crate::platform::input::Input;
use crate::platform::program::Mouse;
use mouse::Monitor;
use quitting::QuitListener;

pub struct Cocoa {
    application: Retained<NSApplication>,
    window: Retained<NSWindow>,
    monitor: Monitor,
    /// The application does not keep its delegate alive.
    quit_listener: Retained<QuitListener>,
    focus: FocusWatch,
    was_fullscreen: bool,
}

pub fn work_area() -> Option<UVec2> {
    let size = NSScreen::mainScreen(MainThreadMarker::new()?)?.visibleFrame().size;
    Some(UVec2::new(size.width as u32, size.height as u32))
}

pub fn attach(window: &minifb::Window, inputs: Sender<Input>) -> Result<Cocoa> {
    let handle = window.window_handle().map(|handle| handle.as_raw());
    let Ok(RawWindowHandle::AppKit(handle)) = handle else { bail!("this is not an AppKit window") };
    let main_thread = MainThreadMarker::new().context("this is not the main thread")?;
    // SAFETY: the handle is to a view, which minifb keeps alive, and this is the main thread.
    let view: &NSView = unsafe { handle.ns_view.cast().as_ref() };
    let window = view.window().context("the view is in no window")?;
    window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
    let application = NSApplication::sharedApplication(main_thread);
    let monitor = Monitor::listen(window.clone(), inputs)?;
    let quit_listener = QuitListener::new(main_thread);
    application.setDelegate(Some(ProtocolObject::from_ref(&*quit_listener)));
    Ok(Cocoa {
        application,
        window,
        monitor,
        quit_listener,
        focus: FocusWatch::default(),
        was_fullscreen: false,
    })
}

impl Cocoa {
    fn is_fullscreen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }
}

impl Desktop for Cocoa {
    fn drain(&mut self, window: &mut minifb::Window) -> Vec<Input> {
        autoreleasepool(|_| window.update());
        let mut inputs = Vec::new();
        inputs.extend(self.focus.update(self.has_focus()));
        // The window's green button changes it too.
        if self.was_fullscreen != self.is_fullscreen() {
            self.was_fullscreen = self.is_fullscreen();
            inputs.push(Input::Fullscreen(self.was_fullscreen));
        }
        inputs
    }

    /// minifb's own answer is wrong here.
    fn has_focus(&self) -> bool {
        self.application.isActive() && self.window.isKeyWindow()
    }

    /// minifb misses some changes of size, and allows for a title bar even in fullscreen.
    fn size(&self, _: &minifb::Window) -> Vec2 {
        let size = self.window.contentLayoutRect().size;
        Vec2::new(size.width as f32, size.height as f32)
    }

    fn pointer(&self, _: &minifb::Window) -> Option<Vec2> {
        mouse::place_in_the_picture(&self.window, self.window.mouseLocationOutsideOfEventStream())
    }

    /// macOS works out distances for any device.
    fn capture(&mut self, mouse: Option<Mouse>) {
        self.monitor.hold(mouse.is_some());
    }

    fn set_fullscreen(&mut self, wanted: bool) {
        if wanted != self.is_fullscreen() {
            self.window.toggleFullScreen(None);
        }
    }

    #[cfg(feature = "gamepad")]
    fn keep_awake(&mut self) {
        use objc2_foundation::{NSString, ns_string};

        #[link(name = "IOKit", kind = "framework")]
        unsafe extern "C" {
            // SAFETY: an `NSString` is a `CFString`, and it writes one number through the reference.
            safe fn IOPMAssertionDeclareUserActivity(name: &NSString, user: u32, assertion: &mut u32) -> i32;
        }
        const AT_THIS_MACHINE: u32 = 0;
        IOPMAssertionDeclareUserActivity(ns_string!("A gamepad in Broodcall"), AT_THIS_MACHINE, &mut 0);
    }

    fn is_asked_to_quit(&self) -> bool {
        self.quit_listener.is_asked()
    }
}
