//! The shape of a letter.

use std::collections::{BTreeMap, BTreeSet};

/// The column and row of each dot, from the top left of a capital.
pub type Glyph = BTreeSet<(i32, i32)>;
pub type Glyphs = BTreeMap<char, Glyph>;
