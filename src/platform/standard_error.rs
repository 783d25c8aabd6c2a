//! Messages for whoever started the game. A browser drops them.

use std::fmt::Display;
use std::io::{self, Write};

/// A message, on standard error. If that is closed there is nobody to tell.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}
