//! The process as a whole: its environment, and being asked to stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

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

/// A `kill`, a log-out, Ctrl+C, or the closing of the terminal that the game was started from.
pub struct StopRequest(Arc<AtomicBool>);

impl StopRequest {
    pub fn listen() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        // A second Ctrl+C ends it at once.
        flag::register_conditional_default(SIGINT, has_come.clone())?;
        flag::register(SIGINT, has_come.clone())?;
        flag::register(SIGTERM, has_come.clone())?;
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGHUP, has_come.clone())?;
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
