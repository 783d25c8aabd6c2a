//! From presses, mouse motion and sticks to one command a tick, or one move in a menu a frame.

use std::collections::VecDeque;

use glam::Vec2;
use strum::IntoEnumIterator;

use super::bindings::{Bindings, InputAction};
use super::settings::Settings;
use crate::content::Ticks;
use crate::platform::Button::{self, *};
use crate::platform::Input;
use crate::world::{Command, Throttle, Tilt, Turn, WeaponChoice, World};

const RADIANS_PER_COUNT: f32 = 0.0022;
/// The turn and look of a key or a stick in one tick.
const STEERING: Vec2 = Vec2::new(170_f32.to_radians() * Ticks::DT, 1.4 * Ticks::DT);
/// A stick this far over is a press in a menu.
const NUDGE: f32 = 0.6;

/// What the buttons are for just now.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Context {
    #[default]
    Play,
    /// Play goes on, but the map's buttons are its own.
    Map,
    Menu,
}

/// A move in a menu. These buttons are fixed, so that no binding can lock the player out.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    Click,
    Erase,
}

#[derive(Default)]
pub struct Controls {
    /// Input after a press that may change the context waits for the next frame.
    waiting: VecDeque<Input>,
    context: Context,
    held: Vec<Button>,
    /// Held, but a menu has used them, so they do not also fire.
    spent: Vec<Button>,
    /// Pressed in this frame.
    pressed: Vec<Button>,
    /// Pressed since the last tick, so that a tap shorter than a tick still counts.
    latched: Vec<Button>,
    /// Mouse motion that no tick has had yet.
    motion: Vec2,
    sticks: [Vec2; 2],
    pub typed: String,
    /// In the pixels of menus.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    pub lost_focus: bool,
}

impl Controls {
    pub fn begin_frame(&mut self, inputs: &[Input], pointer: Option<Vec2>, context: Context) {
        if self.context == Context::Menu {
            (self.spent, self.motion) = (
                self.held
                    .iter()
                    .copied()
                    .filter(|held| self.pressed.contains(held) || self.spent.contains(held))
                    .collect(),
                Vec2::ZERO,
            );
            self.latched.clear();
        }
        self.pointer_moved = self.pointer.zip(pointer).is_some_and(|(before, now)| before != now);
        (self.pointer, self.lost_focus, self.context) = (pointer, false, context);
        self.pressed.clear();
        self.typed.clear();
        self.waiting.extend(inputs);
        while !self.pressed.iter().any(|&button| context == Context::Menu || button == Escape)
            && let Some(input) = self.waiting.pop_front()
        {
            self.take_in(input);
        }
    }

    fn take_in(&mut self, input: Input) {
        let is_in_a_menu = self.context == Context::Menu;
        match input {
            Input::Down(button) if !self.held.contains(&button) => {
                self.held.push(button);
                self.pressed.push(button);
                self.latched.push(button);
            }
            Input::Down(button @ (Up | Down | Left | Right | Backspace)) if is_in_a_menu => {
                self.pressed.push(button)
            }
            Input::Down(_) => {}
            Input::Up(button) => {
                self.held.retain(|&held| held != button);
                self.spent.retain(|&spent| spent != button);
            }
            Input::Motion(counts) => self.motion += counts,
            Input::Sticks(sticks) => {
                let ways = [(PadUp, Vec2::Y), (PadDown, -Vec2::Y), (PadLeft, -Vec2::X), (PadRight, Vec2::X)];
                let is_nudged = |way: Vec2| {
                    is_in_a_menu && sticks[0].dot(way) > NUDGE && self.sticks[0].dot(way) <= NUDGE
                };
                self.pressed
                    .extend(ways.into_iter().find_map(|(button, way)| is_nudged(way).then_some(button)));
                self.sticks = sticks;
            }
            Input::Typed(character) => self.typed.push(character),
            // The release of a key that is down now will go to another window.
            Input::FocusLost => {
                *self = Self {
                    lost_focus: true,
                    context: self.context,
                    waiting: std::mem::take(&mut self.waiting),
                    ..Self::default()
                }
            }
        }
    }

    /// The first button pressed in this frame.
    pub fn press(&self) -> Option<Button> {
        self.pressed.first().copied()
    }

    pub fn is_stirred(&self) -> bool {
        self.press().is_some() || self.pointer_moved || !self.typed.is_empty()
    }

    pub fn menu_move(&self) -> Option<Move> {
        self.pressed.iter().find_map(|&button| move_of(button))
    }

    pub fn holds_move(&self, wanted: Move) -> bool {
        self.held.iter().any(|&button| move_of(button) == Some(wanted))
    }

    fn is_among(&self, buttons: &[Button], keys: &Bindings, action: InputAction) -> bool {
        let is_the_maps = |button: Button| {
            self.context == Context::Map
                && InputAction::iter().any(|other| other.is_for_the_map() && keys.joins(other, button))
        };
        buttons.iter().any(|&button| {
            keys.joins(action, button)
                && !self.spent.contains(&button)
                && is_the_maps(button) == action.is_for_the_map()
        })
    }

    pub fn pressed(&self, keys: &Bindings, action: InputAction) -> bool {
        self.is_among(&self.pressed, keys, action)
    }

    pub fn holds(&self, keys: &Bindings, action: InputAction) -> bool {
        self.is_among(&self.held, keys, action) || self.is_among(&self.latched, keys, action)
    }

    pub fn axis(&self, keys: &Bindings, less: InputAction, more: InputAction) -> f32 {
        f32::from(self.holds(keys, more)) - f32::from(self.holds(keys, less))
    }

    /// The turn and look that the mouse has made since the last tick.
    pub fn pending_aim(&self, settings: &Settings) -> Vec2 {
        self.motion * Vec2::new(RADIANS_PER_COUNT, -RADIANS_PER_COUNT) * gearing(settings)
    }

    pub fn take_command(&mut self, world: &World, settings: &Settings) -> Command {
        let keys = &settings.keys;
        let axis = |less: InputAction, more: InputAction| self.axis(keys, less, more);
        let tapped = |action: InputAction| self.is_among(&self.latched, keys, action);
        let [legs, head] = self.sticks;
        let by_keys = Vec2::new(
            axis(InputAction::TurnLeft, InputAction::TurnRight),
            axis(InputAction::LookDown, InputAction::LookUp),
        );
        // Squared, so that a stick can aim finely near its middle.
        let aim = self.pending_aim(settings) + (by_keys + head * head.abs() * gearing(settings)) * STEERING;
        let chosen =
            (1..).zip(InputAction::WEAPONS).find_map(|(slot, action)| tapped(action).then_some(slot));
        let cycled =
            [InputAction::NextWeapon, InputAction::PreviousWeapon].into_iter().find(|&way| tapped(way));
        let command = Command {
            forward: Throttle::of(axis(InputAction::Backward, InputAction::Forward) + legs.y),
            strafe: Throttle::of(axis(InputAction::StepLeft, InputAction::StepRight) + legs.x),
            turn: Turn::of(aim.x),
            look: Tilt::of(if tapped(InputAction::LevelView) {
                -world[crate::world::PlayerId::FIRST].look
            } else {
                aim.y
            }),
            run: self.holds(keys, InputAction::Walk) != settings.controls.always_run,
            fire: self.holds(keys, InputAction::Fire),
            operate: tapped(InputAction::Use),
            weapon: chosen.map(|slot| WeaponChoice::Slot(slot.into())).or(cycled.map(|way| {
                if way == InputAction::NextWeapon { WeaponChoice::Next } else { WeaponChoice::Previous }
            })),
        };
        self.latched.clear();
        self.motion = Vec2::ZERO;
        command
    }
}

fn gearing(settings: &Settings) -> Vec2 {
    Vec2::new(1.0, if settings.controls.invert { -1.0 } else { 1.0 }) * settings.controls.sensitivity.share()
}

fn move_of(button: Button) -> Option<Move> {
    Some(match button {
        Up | W | WheelUp | PadUp => Move::Up,
        Down | S | WheelDown | PadDown => Move::Down,
        Left | A | PadLeft => Move::Left,
        Right | D | PadRight => Move::Right,
        Enter | NumPadEnter | Space | PadSouth => Move::Accept,
        Escape | MouseRight | PadEast | PadStart => Move::Back,
        MouseLeft => Move::Click,
        Delete | Backspace | PadWest => Move::Erase,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::world;

    fn at_rest() -> Command {
        Command { run: true, ..Command::default() }
    }

    fn command(controls: &mut Controls, settings: &Settings) -> Command {
        controls.take_command(&world("###\n#@#\n###", ""), settings)
    }

    fn after(frames: &[(Context, &[Input])]) -> Controls {
        let mut controls = Controls::default();
        frames.iter().for_each(|(context, inputs)| controls.begin_frame(inputs, None, *context));
        controls
    }

    #[test]
    fn a_tap_between_two_ticks_counts_once() {
        let mut controls =
            after(&[(Context::Play, &[Input::Down(MouseLeft), Input::Up(MouseLeft)]), (Context::Play, &[])]);
        assert!(command(&mut controls, &Settings::default()).fire);
        assert!(!command(&mut controls, &Settings::default()).fire);
    }

    #[test]
    fn losing_focus_leaves_no_key_down_no_shot_and_no_spin() {
        let inputs =
            [Input::Down(W), Input::Down(MouseLeft), Input::Motion(Vec2::X * 900.0), Input::FocusLost];
        assert_eq!(command(&mut after(&[(Context::Play, &inputs)]), &Settings::default()), at_rest());
    }

    #[test]
    fn the_click_that_leaves_a_menu_does_not_fire() {
        let mut controls =
            after(&[(Context::Menu, &[Input::Down(MouseLeft)]), (Context::Play, &[]), (Context::Play, &[])]);
        assert_eq!(command(&mut controls, &Settings::default()), at_rest());
    }

    #[test]
    fn with_the_map_up_the_arrows_pan_it_and_the_letters_still_walk() {
        let (mut controls, settings) =
            (after(&[(Context::Map, &[Input::Down(Left), Input::Down(W)])]), Settings::default());
        assert!(controls.holds(&settings.keys, InputAction::PanLeft));
        assert_eq!(command(&mut controls, &settings), Command { forward: Throttle::of(1.0), ..at_rest() });
    }

    #[test]
    fn a_button_bound_afresh_leaves_its_old_action() {
        let mut settings = Settings::default();
        settings.keys.bind(InputAction::Use, 1, Some(MouseLeft));
        settings.keys.bind(InputAction::Forward, 0, Some(RightTrigger));
        let mut controls = after(&[(Context::Play, &[Input::Down(MouseLeft), Input::Down(RightTrigger)])]);
        assert_eq!(
            command(&mut controls, &settings),
            Command { operate: true, forward: Throttle::of(1.0), ..at_rest() }
        );
        assert_eq!(settings.keys.of(InputAction::Use), [E, MouseLeft]);
    }

    #[test]
    fn sticks_walk_and_turn_in_play_and_move_once_through_a_menu() {
        let tilt = [Input::Sticks([Vec2::new(0.0, -0.8), Vec2::X])];
        let walked = command(&mut after(&[(Context::Play, &tilt)]), &Settings::default());
        assert_eq!(walked, Command { forward: Throttle::of(-0.8), turn: Turn::of(STEERING.x), ..at_rest() });
        assert!(after(&[(Context::Menu, &tilt)]).menu_move() == Some(Move::Down));
        assert!(after(&[(Context::Menu, &tilt), (Context::Menu, &tilt)]).menu_move().is_none());
    }
}
