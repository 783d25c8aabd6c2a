//! Writing JSON Lines.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use crate::content::is_obeyed;

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, ForATerminal))?;
    writeln!(out)
}

/// JSON need only escape ASCII's controls, and a terminal obeys others too.
struct ForATerminal;

impl Formatter for ForATerminal {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        let mut plain_from = 0;
        for (at, obeyed) in fragment.char_indices().filter(|&(_, c)| is_obeyed(c)) {
            write!(out, "{}\\u{:04x}", &fragment[plain_from..at], u32::from(obeyed))?;
            plain_from = at + obeyed.len_utf8();
        }
        out.write_all(&fragment.as_bytes()[plain_from..])
    }
}
