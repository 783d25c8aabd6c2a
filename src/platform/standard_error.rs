//! Messages for whoever started the game. A browser drops them.

use std::fmt::Display;
use std::io::{self, Write};

/// A message, on standard error. If that is closed there is nobody to tell.
pub fn tell(message: impl Display) {
    if cfg!(test) {
        // Only what is printed this way is held back until a test fails.
        eprintln!("{message}");
    } else {
        writeln!(io::stderr(), "{message}").ok();
    }
}
