//! Cmd-Q, and Quit in the Dock. Left alone, they end the process before the game can save.

use std::cell::Cell;

use objc2::rc::Retained;
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{NSApplication, NSApplicationDelegate, NSApplicationTerminateReply};
use objc2_foundation::{NSObject, NSObjectProtocol};

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[ivars = Cell<bool>]
    pub struct QuitListener;

    // SAFETY: the protocol asks nothing.
    unsafe impl NSObjectProtocol for QuitListener {}

    // SAFETY: the method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for QuitListener {
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            self.ivars().set(true);
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

impl QuitListener {
    pub fn new(main_thread: MainThreadMarker) -> Retained<Self> {
        let listener = Self::alloc(main_thread).set_ivars(Cell::new(false));
        // SAFETY: it is `NSObject`'s own `init`.
        unsafe { msg_send![super(listener), init] }
    }

    pub fn is_asked(&self) -> bool {
        self.ivars().get()
    }
}
