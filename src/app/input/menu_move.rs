//! The moves in a menu. Their buttons are fixed, so that no binding can lock the player out.

use crate::platform::Button::{self, *};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuMove {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Click,
    Erase,
}

impl MenuMove {
    pub fn of(button: Button) -> Option<Self> {
        Some(match button {
            Up | W | WheelUp | PadUp => Self::Up,
            Down | S | WheelDown | PadDown => Self::Down,
            Left | A | PadLeft => Self::Left,
            Right | D | PadRight => Self::Right,
            Enter | NumPadEnter | Space | PadSouth => Self::Accept,
            Escape | MouseRight | PadEast | PadStart => Self::Back,
            MouseLeft => Self::Click,
            Delete | Backspace | PadWest => Self::Erase,
            _ => return None,
        })
    }
}
