//! What must be settled for the whole process.

/// Call it first in `main`, before any thread starts.
pub fn prepare_process() {
    // minifb crashes if this names an input method that is not running, and the game has no use for one.
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "Xlib takes this setting only from the environment")]
    // SAFETY: there is no other thread yet that could be reading the environment.
    unsafe {
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}
