//! What the hands do, and the commands that come of it.

use glam::Vec2;

use super::*;
use crate::app::settings::{InputAction, Settings};
use crate::platform::Button::*;
use crate::platform::Input;
use crate::testing::{Game, world};
use crate::world::{Command, Throttle, Turn};

fn at_rest() -> Command {
    Command { run: true, ..Command::default() }
}

fn command(controls: &mut Controls, settings: &Settings) -> Command {
    CommandMaker::default().next(controls, settings, &world("###\n#@#\n###", "").players[0])
}

fn after(frames: &[(Context, &[Input])]) -> Controls {
    let mut controls = Controls::default();
    frames.iter().for_each(|(context, inputs)| controls.begin_frame(inputs, None, *context));
    controls
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let mut controls = after(&[(Context::Play, &Input::tap(MouseLeft)), (Context::Play, &[])]);
    assert!(command(&mut controls, &Settings::default()).fire);
    assert!(!command(&mut controls, &Settings::default()).fire);
}

#[test]
fn losing_focus_leaves_no_key_down_no_shot_and_no_spin() {
    let inputs = [Input::Down(W), Input::Down(MouseLeft), Input::Motion(Vec2::X * 900.0), Input::FocusLost];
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
    let mut controls = after(&[(Context::Map, &[Input::Down(Left), Input::Down(W)])]);
    let settings = Settings::default();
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
    assert_eq!(
        walked,
        Command { forward: Throttle::of(-0.8), turn: Turn::of(3.4_f32.to_radians()), ..at_rest() }
    );
    assert_eq!(after(&[(Context::Menu, &tilt)]).menu_move(), Some(MenuMove::Down));
    assert_eq!(after(&[(Context::Menu, &tilt), (Context::Menu, &tilt)]).menu_move(), None);
}

#[test]
fn at_the_lowest_sensitivity_a_slow_hand_turns_as_far_as_a_quick_one() {
    let mut settings = Settings::default();
    settings.controls.sensitivity.add(-100);
    let turned = |ticks: u16| {
        let mut game = Game::new("###\n#@#\n###", "", "");
        let mut controls = Controls::default();
        let mut maker = CommandMaker::default();
        for _ in 0..ticks {
            controls.begin_frame(&[Input::Motion(Vec2::X * f32::from(1000 / ticks))], None, Context::Play);
            game.tick(maker.next(&mut controls, &settings, &game.world.players[0]));
        }
        game.viewer().body.facing.radians().to_degrees()
    };
    assert!((turned(1) - 102.6).abs() < 0.02 && (turned(1000) - turned(1)).abs() < 0.02, "{}", turned(1000));
}
