//! Writing JSON Lines.

use std::io::{self, Write};

use serde::Serialize;

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
