//! What differs between window systems.

use crate::platform::input::Input;

pub trait Desktop {
    fn drain(&mut self, window: &mut minifb::Window, inputs: &mut Vec<Input>);

    /// Called every frame, since a capture can fail and need another try.
    fn capture(&mut self, wanted: bool);

    fn set_fullscreen(&mut self, wanted: bool);

    /// Whether it reports keys itself, in place of minifb.
    fn reads_keys(&self) -> bool {
        false
    }
}

/// On macOS minifb reports it wrongly.
pub fn has_focus(window: &mut minifb::Window) -> bool {
    cfg!(target_os = "macos") || window.is_active()
}
