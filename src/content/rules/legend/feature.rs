//! What can be built into a cell.

use crate::content::basics::{Cell, Name, options};
use crate::content::rules::thing::Key;

options!(DoorKind { Plain, Secret });
options!(Lamp { None, Steady, Flicker, Pulse });

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Floor,
    Wall,
    /// A wall that, when used, works every door and lift with its tag.
    Switch(Name),
    Window,
    Door {
        kind: DoorKind,
        lock: Option<Key>,
    },
    Lift {
        top: f32,
    },
    Teleporter(Cell),
    Exit,
}
