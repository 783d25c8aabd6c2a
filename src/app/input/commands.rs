//! Making a tick's command from the controls.

use std::collections::VecDeque;

use glam::Vec2;

use super::controls::Controls;
use crate::app::settings::{InputAction, Settings};
use crate::content::Ticks;
use crate::world::{Command, Player, Throttle, Tilt, Turn, WeaponChoice};

pub const RADIANS_PER_COUNT: f32 = 0.0022;
/// The turn and look of a key or a stick in one tick.
const STEERING: Vec2 = Vec2::new(170_f32.to_radians() * Ticks::DT, 1.4 * Ticks::DT);
/// More than rounding can leave over of a turn or a look.
const FINEST_AIM: f32 = 1e-3;

/// It keeps what one command has no room for, for the next.
#[derive(Default)]
pub struct CommandMaker {
    unsent_aim: Vec2,
    unsent_weapons: VecDeque<WeaponChoice>,
}

impl CommandMaker {
    pub fn next(&mut self, controls: &mut Controls, settings: &Settings, player: &Player) -> Command {
        let keys = &settings.keys;
        let taps: Vec<InputAction> = controls.taps(keys).collect();
        self.unsent_weapons.extend(taps.iter().copied().filter_map(weapon_choice));
        let (turn, look) = self.round(pending_aim(controls, settings) + steering(controls, settings));
        let [legs, _] = controls.sticks;
        let command = Command {
            forward: Throttle::of(controls.axis(keys, InputAction::Backward, InputAction::Forward) + legs.y),
            strafe: Throttle::of(controls.axis(keys, InputAction::StepLeft, InputAction::StepRight) + legs.x),
            turn,
            look: if taps.contains(&InputAction::LevelView) { Tilt::of(-player.look) } else { look },
            run: controls.holds(keys, InputAction::Walk) != settings.controls.always_run,
            fire: controls.holds(keys, InputAction::Fire),
            operate: taps.contains(&InputAction::Use),
            switch_torch: taps.iter().filter(|&&tap| tap == InputAction::Torch).count() % 2 == 1,
            mark: taps.contains(&InputAction::Mark),
            weapon: self.unsent_weapons.pop_front(),
            leave: false,
        };
        controls.end_tick();
        command
    }

    /// What is rounded off is carried, so that a slow hand turns as far as a quick one.
    fn round(&mut self, aim: Vec2) -> (Turn, Tilt) {
        let wanted = aim + self.unsent_aim;
        let turn = Turn::of(wanted.x);
        let look = Tilt::of(wanted.y);
        let left = wanted - Vec2::new(turn.radians(), look.slope());
        self.unsent_aim = left.map(|left| if left.abs() < FINEST_AIM { left } else { 0.0 });
        (turn, look)
    }
}

/// The turn and look that the mouse has made since the last tick.
pub fn pending_aim(controls: &Controls, settings: &Settings) -> Vec2 {
    controls.motion * Vec2::new(RADIANS_PER_COUNT, -RADIANS_PER_COUNT) * gearing(settings)
}

/// The turn and look of keys and the right stick in one tick.
fn steering(controls: &Controls, settings: &Settings) -> Vec2 {
    let by_keys = Vec2::new(
        controls.axis(&settings.keys, InputAction::TurnLeft, InputAction::TurnRight),
        controls.axis(&settings.keys, InputAction::LookDown, InputAction::LookUp),
    );
    let [_, head] = controls.sticks;
    // Squared, so that a stick can aim finely near its middle.
    (by_keys + head * head.abs() * gearing(settings)) * STEERING
}

fn gearing(settings: &Settings) -> Vec2 {
    let up = if settings.controls.invert { -1.0 } else { 1.0 };
    Vec2::new(1.0, up) * settings.controls.sensitivity.share()
}

fn weapon_choice(action: InputAction) -> Option<WeaponChoice> {
    match action {
        InputAction::NextWeapon => Some(WeaponChoice::Next),
        InputAction::PreviousWeapon => Some(WeaponChoice::Previous),
        _ => action.weapon_slot().map(WeaponChoice::Slot),
    }
}
