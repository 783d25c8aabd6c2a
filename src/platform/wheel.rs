//! Turning a touchpad's many small scrolls into the notches of a wheel.

use super::input::{Button, Input};

#[derive(Default)]
pub struct Wheel {
    /// The part of a notch that has been scrolled. Up is positive.
    part: f32,
}

impl Wheel {
    /// One scroll is at most one notch, since a system that speeds the wheel up would skip weapons.
    pub fn scroll(&mut self, notches: f32) -> impl Iterator<Item = Input> + use<> {
        if notches * self.part < 0.0 {
            self.part = 0.0;
        }
        self.part += notches;
        let button = if self.part > 0.0 { Button::WheelUp } else { Button::WheelDown };
        let is_whole = self.part.abs() >= 1.0;
        if is_whole {
            self.part = 0.0;
        }
        is_whole.then(|| Input::tap(button)).into_iter().flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn presses(scrolls: &[f32]) -> Vec<Input> {
        let mut wheel = Wheel::default();
        scrolls.iter().flat_map(|&notches| wheel.scroll(notches)).step_by(2).collect()
    }

    #[test]
    fn a_notch_is_one_press_and_a_touchpad_must_travel_as_far() {
        let [up, down] = [Button::WheelUp, Button::WheelDown].map(Input::Down);
        assert_eq!(presses(&[1.0, -1.0, 3.0]), [up, down, up]);
        assert_eq!(presses(&[0.125; 7]), []);
        assert_eq!(presses(&[-0.125; 17]), [down, down]);
        assert_eq!(presses(&[0.75, -1.0]), [down]);
    }
}
