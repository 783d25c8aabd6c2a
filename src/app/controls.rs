//! From presses and mouse motion to one command a tick.

use glam::Vec2;

use crate::content::Ticks;
use crate::platform::{Button, Input};
use crate::world::{Command, World};

use Button::*;

const RADIANS_PER_COUNT: f32 = 0.0022;
const KEY_TURN: f32 = 170_f32.to_radians() * Ticks::DT;
const KEY_LOOK: f32 = 1.4 * Ticks::DT;
const SLOTS: [Button; 9] = [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];

#[derive(Default)]
pub struct Controls {
    held: Vec<Button>,
    /// Pressed in this frame.
    pressed: Vec<Button>,
    /// Pressed since the last tick, so that a tap shorter than a tick still counts.
    latched: Vec<Button>,
    /// Mouse motion that no tick has had yet.
    motion: Vec2,
    /// In the frame's pixels.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    pub lost_focus: bool,
}

impl Controls {
    pub fn begin_frame(&mut self, inputs: &[Input], pointer: Option<Vec2>) {
        self.pointer_moved = self.pointer.zip(pointer).is_some_and(|(before, now)| before != now);
        (self.pointer, self.lost_focus) = (pointer, false);
        self.pressed.clear();
        for &input in inputs {
            match input {
                Input::Down(button) if !self.held.contains(&button) => {
                    self.held.push(button);
                    self.pressed.push(button);
                    self.latched.push(button);
                }
                Input::Down(_) => {}
                Input::Up(button) => self.held.retain(|&held| held != button),
                Input::Motion(counts) => self.motion += counts,
                // The release of a key that is down now will go to another window.
                Input::FocusLost => *self = Self { lost_focus: true, ..Self::default() },
            }
        }
    }

    pub fn pressed(&self, buttons: &[Button]) -> bool {
        buttons.iter().any(|button| self.pressed.contains(button))
    }

    pub fn presses(&self) -> &[Button] {
        &self.pressed
    }

    pub fn holds(&self, buttons: &[Button]) -> bool {
        buttons.iter().any(|button| self.held.contains(button) || self.latched.contains(button))
    }

    /// Drops what a menu has used, so that it does not also fire or turn.
    pub fn forget(&mut self) {
        self.held.retain(|&button| !matches!(button, MouseLeft | Space));
        self.latched.clear();
        self.motion = Vec2::ZERO;
    }

    /// The turn and look that the mouse has made since the last tick.
    pub fn pending_aim(&self) -> Vec2 {
        self.motion * Vec2::new(RADIANS_PER_COUNT, -RADIANS_PER_COUNT)
    }

    pub fn take_command(&mut self, world: &World) -> Command {
        let axis =
            |less: &[Button], more: &[Button]| f32::from(self.holds(more)) - f32::from(self.holds(less));
        let tapped = |buttons: &[Button]| buttons.iter().any(|button| self.latched.contains(button));
        let aim = self.pending_aim();
        let by_wheel = tapped(&[WheelUp, WheelDown]).then(|| next_slot(world, tapped(&[WheelDown])));
        let command = Command {
            forward: axis(&[S, Down], &[W, Up]),
            strafe: axis(&[A], &[D]),
            turn: aim.x + axis(&[Left], &[Right]) * KEY_TURN,
            look: if tapped(&[Home]) {
                -world.player.look
            } else {
                aim.y + axis(&[PageDown], &[PageUp]) * KEY_LOOK
            },
            run: !self.holds(&[LeftShift, RightShift]),
            fire: self.holds(&[MouseLeft, LeftCtrl, RightCtrl]),
            operate: tapped(&[E, Space, MouseRight]),
            weapon: (1..)
                .zip(SLOTS)
                .find(|&(_, key)| tapped(&[key]))
                .map(|(slot, _)| slot)
                .or(by_wheel.flatten()),
        };
        self.latched.clear();
        self.motion = Vec2::ZERO;
        command
    }
}

fn next_slot(world: &World, upward: bool) -> Option<u8> {
    let (slots, now) = (SLOTS.len() as u8, world.weapon().slot);
    let steps =
        |slot: &u8| if upward { (slot + slots - now - 1) % slots } else { (now + slots - slot - 1) % slots };
    world.player.weapons.iter().map(|&id| world.stage.rules.weapons[id].slot).min_by_key(steps)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;

    #[test]
    fn a_tap_between_two_ticks_counts_once() {
        let (world, mut controls) = (world("###\n#@#\n###", ""), Controls::default());
        controls.begin_frame(&[Input::Down(MouseLeft), Input::Up(MouseLeft)], None);
        controls.begin_frame(&[], None);
        assert!(controls.take_command(&world).fire);
        assert!(!controls.take_command(&world).fire);
    }

    #[test]
    fn losing_focus_leaves_no_key_down_no_shot_and_no_spin() {
        let (world, mut controls) = (world("###\n#@#\n###", ""), Controls::default());
        controls.begin_frame(
            &[Input::Down(W), Input::Down(MouseLeft), Input::Motion(Vec2::X * 900.0), Input::FocusLost],
            None,
        );
        assert_eq!(controls.take_command(&world), Command { run: true, ..Command::default() });
    }
}
