//! What can be built into a cell.

use crate::content::basics::{Cell, Name, options};
use crate::content::rules::thing::Key;

options!(DoorKind { Plain, Secret });
options!(Lamp { None, Steady, Flicker, Pulse, Red });

/// A thin wall that can be seen through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    pub material: Material,
    /// Whether it runs from the middle of its cell to each of [`Cell::SIDES`].
    pub arms: [bool; 4],
    /// And to each of [`Cell::CORNERS`].
    pub diagonals: [bool; 4],
}

impl Screen {
    /// The offset of each neighbour that it runs toward.
    pub fn runs_toward(self) -> impl Iterator<Item = (i32, i32)> {
        let all = Cell::SIDES.into_iter().zip(self.arms).chain(Cell::CORNERS.into_iter().zip(self.diagonals));
        all.filter_map(|(offset, is_there)| is_there.then_some(offset))
    }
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
    /// A wall that, when used, sends its tag as a signal.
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

impl Feature {
    /// Whether it can be sealed.
    pub fn takes_a_tag(&self) -> bool {
        matches!(self, Self::Door { .. } | Self::Lift { .. } | Self::Teleporter(_) | Self::Exit)
    }

    pub fn is_trodden_or_thrown(&self) -> bool {
        !matches!(self, Self::Wall | Self::Window | Self::Screen(_) | Self::Duct)
    }

    pub fn is_breakable(&self) -> bool {
        matches!(self, Self::Screen(Screen { material: Material::Glass, .. }))
    }
}
