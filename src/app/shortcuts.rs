//! What happens whatever row or screen has the input: fullscreen, pausing, the log, and the demo.

use super::campaign_flow::CampaignFlow;
use super::input::Controls;
use super::menu::{Choice, Dial, FULLSCREEN, MenuStack, Page};
use super::screens::{Request, Screen};
use super::settings::{Bindings, InputAction};
use crate::platform::Button;

pub const SWITCH_FULLSCREEN: Choice = Choice::Turn(Dial::Setting(&FULLSCREEN), 1);
const DEMO_AFTER_SECONDS: f32 = 15.0;

/// A prompt takes all input, so there is none while one is up.
pub fn choice(
    controls: &Controls,
    keys: &Bindings,
    flow: &CampaignFlow,
    menus: &MenuStack,
    seconds_left_alone: f32,
) -> Option<Choice> {
    if menus.has_prompt() {
        return None;
    }
    let pressed = |action: InputAction| controls.pressed(keys, action);
    let attempt = flow.screen().attempt().filter(|_| !menus.is_open());
    let is_in_play = matches!(flow.screen(), Screen::Playing(_))
        && attempt.is_some_and(|attempt| attempt.outcome().is_none());
    let is_held = attempt.is_some_and(|attempt| attempt.is_held);
    let pauses = (controls.lost_focus && !is_held)
        || controls.press() == Some(Button::Escape)
        || pressed(InputAction::Pause);
    if pressed(InputAction::Fullscreen) {
        Some(SWITCH_FULLSCREEN)
    } else if is_in_play && pauses {
        Some(Choice::Open(if flow.party().is_some() { Page::PlayGoesOn } else { Page::Paused }))
    } else if attempt.is_some() && pressed(InputAction::Log) {
        Some(Choice::Open(Page::Log))
    } else if menus.page() == Some(Page::Title) && seconds_left_alone > DEMO_AFTER_SECONDS {
        Some(Choice::Flow(Request::Demo))
    } else {
        None
    }
}
