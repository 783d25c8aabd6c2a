//! What can be built into a cell.

use crate::content::basics::{Cell, Name, options};
use crate::content::rules::thing::Key;

options!(DoorKind { Plain, Secret });
options!(Lamp { None, Steady, Flicker, Pulse });

/// A thin wall that can be seen through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub material: Material,
    /// Whether it runs from the middle of its cell to each of [`Cell::SIDES`].
    pub arms: [bool; 4],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Grate,
    Glass,
    ToughGlass,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Floor,
    Wall,
    /// A wall that, when used, works every door and lift with its tag.
    Switch(Name),
    Window,
    Screen(Screen),
    /// A crawlway.
    Duct,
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
