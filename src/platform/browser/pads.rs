//! Gamepads, which a browser gives as how they are now and not as what has changed.

use glam::Vec2;

use crate::platform::input::Button::{self, *};
use crate::platform::input::{Input, TRIGGER_TRAVEL};

/// In the order of the standard layout.
const BUTTONS: [Button; 16] = [
    PadSouth,
    PadEast,
    PadWest,
    PadNorth,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    PadSelect,
    PadStart,
    LeftThumb,
    RightThumb,
    PadUp,
    PadDown,
    PadLeft,
    PadRight,
];

#[derive(Default)]
pub struct Pad {
    down: [bool; BUTTONS.len()],
    sticks: [Vec2; 2],
}

impl Pad {
    /// `travels` run from 0 to 1. `axes` are across and down, for the left stick and then the right.
    pub fn changes(&mut self, travels: &[f32], axes: &[f32]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for ((button, &travel), was_down) in BUTTONS.into_iter().zip(travels).zip(&mut self.down) {
            let is_down = travel > TRIGGER_TRAVEL[usize::from(*was_down)];
            if is_down != *was_down {
                *was_down = is_down;
                inputs.push(Input::of(button, is_down));
            }
        }
        let axis = |index: usize| axes.get(index).copied().unwrap_or(0.0);
        let sticks = [0, 2].map(|first| Vec2::new(axis(first), -axis(first + 1)));
        if sticks != self.sticks {
            self.sticks = sticks;
            inputs.push(Input::of_sticks(sticks));
        }
        inputs
    }
}
