//! Paints that many sets use.

use crate::height_map::Paint;
use crate::ramp::Ramp::*;

pub const BLACK: Paint = (Steel, 0.1);
/// Darker still.
pub const JET: Paint = (Steel, 0.07);
pub const CHROME: Paint = (Steel, 0.72);
pub const YELLOW: Paint = (Gold, 0.76);
