//! Gamepads, through gilrs. All that are plugged in act as one.

use std::time::{Duration, Instant};

use gilrs::{Axis, EventType, Gilrs, GilrsBuilder};
use glam::Vec2;

use super::system::Desktop;
use crate::platform::input::{Button, Input, TRIGGER_TRAVEL};

const WAKES_THE_SCREEN_EVERY: Duration = Duration::from_secs(10);

pub struct Gamepads {
    /// A system that offers none leaves the keyboard and mouse.
    gilrs: Option<Gilrs>,
    sticks: [Vec2; 2],
    woke_the_screen: Instant,
}

impl Gamepads {
    pub fn open() -> Self {
        let [down, up] = TRIGGER_TRAVEL;
        let gilrs = GilrsBuilder::new().with_force_feedback(false).set_axis_to_btn(down, up).build().ok();
        Self { gilrs, sticks: [Vec2::ZERO; 2], woke_the_screen: Instant::now() }
    }

    pub fn drain(&mut self, desktop: &mut dyn Desktop) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            inputs.extend(self.translate(event.event));
        }
        // A pad reports to every program, whichever has the focus.
        if !desktop.has_focus() {
            return Vec::new();
        }
        let is_in_use = inputs.iter().any(|&input| input != Input::Sticks([Vec2::ZERO; 2]));
        if is_in_use && self.woke_the_screen.elapsed() > WAKES_THE_SCREEN_EVERY {
            self.woke_the_screen = Instant::now();
            desktop.keep_awake();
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
                Some(Input::of_sticks(self.sticks))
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
