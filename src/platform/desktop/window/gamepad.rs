//! Gamepads, through gilrs. All that are plugged in act as one.

use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use glam::Vec2;

use crate::platform::input::{Button, Input};

pub struct Gamepads {
    /// A system that offers none leaves the keyboard and mouse.
    gilrs: Option<Gilrs>,
    sticks: [Vec2; 2],
}

impl Gamepads {
    pub fn open() -> Self {
        Self { gilrs: GilrsBuilder::new().with_force_feedback(false).build().ok(), sticks: [Vec2::ZERO; 2] }
    }

    pub fn drain(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            inputs.extend(self.translate(event.event));
        }
        inputs
    }

    fn translate(&mut self, event: EventType) -> Option<Input> {
        match event {
            EventType::ButtonPressed(native, _) => button(native).map(Input::Down),
            EventType::ButtonReleased(native, _) => button(native).map(Input::Up),
            EventType::AxisChanged(axis, tilt, _) => {
                match axis {
                    Axis::LeftStickX => self.sticks[0].x = tilt,
                    Axis::LeftStickY => self.sticks[0].y = tilt,
                    Axis::RightStickX => self.sticks[1].x = tilt,
                    Axis::RightStickY => self.sticks[1].y = tilt,
                    _ => {}
                }
                Some(Input::Sticks(self.sticks))
            }
            // Like losing the focus, it lets go of everything and pauses.
            EventType::Disconnected => {
                self.sticks = [Vec2::ZERO; 2];
                Some(Input::FocusLost)
            }
            _ => None,
        }
    }
}

fn button(native: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Native;
    Some(match native {
        Native::South => Button::PadSouth,
        Native::East => Button::PadEast,
        Native::West => Button::PadWest,
        Native::North => Button::PadNorth,
        Native::DPadUp => Button::PadUp,
        Native::DPadDown => Button::PadDown,
        Native::DPadLeft => Button::PadLeft,
        Native::DPadRight => Button::PadRight,
        Native::Start => Button::PadStart,
        Native::Select => Button::PadSelect,
        Native::LeftTrigger => Button::LeftBumper,
        Native::RightTrigger => Button::RightBumper,
        Native::LeftTrigger2 => Button::LeftTrigger,
        Native::RightTrigger2 => Button::RightTrigger,
        Native::LeftThumb => Button::LeftThumb,
        Native::RightThumb => Button::RightThumb,
        _ => return None,
    })
}
