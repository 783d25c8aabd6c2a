//! What is pressed and held, and which actions that means just now.

use std::collections::VecDeque;

use glam::Vec2;
use strum::IntoEnumIterator;

use super::menu_move::MenuMove;
use crate::app::settings::{Bindings, InputAction};
use crate::platform::Button::{self, *};
use crate::platform::Input;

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

#[derive(Default)]
pub struct Controls {
    /// Input after a press that may change the context waits for the next frame.
    waiting: VecDeque<Input>,
    context: Context,
    held: Vec<Button>,
    /// Held, but a menu has used them, so they do not also fire.
    spent: Vec<Button>,
    /// Each press in this frame.
    pressed: Vec<Button>,
    /// Each press since the last tick, so that a tap shorter than a tick still counts.
    latched: Vec<Button>,
    /// Mouse motion that no tick has had yet.
    pub(super) motion: Vec2,
    pub(super) sticks: [Vec2; 2],
    pub typed: String,
    /// In the pixels of menus.
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    pub lost_focus: bool,
    /// If the window has come to be, or ceased to be, other than as the game asked.
    pub is_now_fullscreen: Option<bool>,
}

impl Controls {
    pub fn begin_frame(&mut self, inputs: &[Input], pointer: Option<Vec2>, context: Context) {
        if self.context == Context::Menu {
            self.spent.extend(self.pressed.iter().filter(|button| self.held.contains(button)));
            self.end_tick();
        }
        self.context = context;
        self.pointer = pointer;
        self.pointer_moved = false;
        self.lost_focus = false;
        self.is_now_fullscreen = None;
        self.pressed.clear();
        self.typed.clear();
        self.waiting.extend(inputs);
        while !self.may_change_context()
            && let Some(input) = self.waiting.pop_front()
        {
            self.take_in(input);
        }
    }

    /// Forgets what a tick has used.
    pub(super) fn end_tick(&mut self) {
        self.latched.clear();
        self.motion = Vec2::ZERO;
    }

    fn may_change_context(&self) -> bool {
        self.pressed.iter().any(|&button| self.context == Context::Menu || button == Escape)
    }

    fn take_in(&mut self, input: Input) {
        match input {
            Input::Down(button) if !self.held.contains(&button) => {
                self.held.push(button);
                self.pressed.push(button);
                self.latched.push(button);
            }
            // These repeat while they are held.
            Input::Down(button @ (Up | Down | Left | Right | Backspace)) if self.context == Context::Menu => {
                self.pressed.push(button);
            }
            Input::Down(_) => {}
            Input::Up(button) => {
                self.held.retain(|&held| held != button);
                self.spent.retain(|&spent| spent != button);
            }
            Input::Motion(counts) => self.motion += counts,
            Input::PointerMoved => self.pointer_moved = true,
            Input::Sticks(sticks) => self.tilt(sticks),
            Input::Typed(character) => self.typed.push(character),
            Input::Fullscreen(is_so) => self.is_now_fullscreen = Some(is_so),
            Input::FocusLost => self.let_go(),
        }
    }

    fn tilt(&mut self, sticks: [Vec2; 2]) {
        let ways = [(PadUp, Vec2::Y), (PadDown, -Vec2::Y), (PadLeft, -Vec2::X), (PadRight, Vec2::X)];
        let nudged =
            ways.into_iter().find(|&(_, way)| sticks[0].dot(way) > NUDGE && self.sticks[0].dot(way) <= NUDGE);
        if let Some((button, _)) = nudged
            && self.context == Context::Menu
        {
            self.pressed.push(button);
        }
        self.sticks = sticks;
    }

    /// The release of a key that is down now will go to another window.
    fn let_go(&mut self) {
        let waiting = std::mem::take(&mut self.waiting);
        let &mut Self { context, is_now_fullscreen, .. } = self;
        *self = Self { lost_focus: true, context, is_now_fullscreen, waiting, ..Self::default() };
    }

    /// What was pressed in this frame goes on working in play for as long as it is held.
    pub fn leave_unspent(&mut self) {
        self.pressed.clear();
    }

    /// The first button pressed in this frame.
    pub fn press(&self) -> Option<Button> {
        self.pressed.first().copied()
    }

    /// Whether the player has done anything in this frame.
    pub fn is_active(&self) -> bool {
        self.press().is_some() || self.pointer_moved || !self.typed.is_empty()
    }

    pub fn menu_move(&self) -> Option<MenuMove> {
        self.pressed.iter().copied().find_map(MenuMove::of)
    }

    pub fn holds_move(&self, wanted: MenuMove) -> bool {
        self.held.iter().any(|&button| MenuMove::of(button) == Some(wanted))
    }

    /// How many times in this frame.
    pub fn presses(&self, keys: &Bindings, action: InputAction) -> usize {
        self.pressed.iter().filter(|&&button| self.works(keys, button, action)).count()
    }

    pub fn pressed(&self, keys: &Bindings, action: InputAction) -> bool {
        self.presses(keys, action) > 0
    }

    /// The action of each press since the last tick, in order.
    pub(super) fn taps(&self, keys: &Bindings) -> impl Iterator<Item = InputAction> {
        let actions_of = move |&button: &Button| {
            InputAction::iter().filter(move |&action| self.works(keys, button, action))
        };
        self.latched.iter().flat_map(actions_of)
    }

    pub fn holds(&self, keys: &Bindings, action: InputAction) -> bool {
        self.held.iter().chain(&self.latched).any(|&button| self.works(keys, button, action))
    }

    pub fn axis(&self, keys: &Bindings, less: InputAction, more: InputAction) -> f32 {
        f32::from(self.holds(keys, more)) - f32::from(self.holds(keys, less))
    }

    fn works(&self, keys: &Bindings, button: Button, action: InputAction) -> bool {
        let is_the_maps = || {
            self.context == Context::Map
                && InputAction::iter().any(|other| other.is_for_the_map() && keys.joins(other, button))
        };
        keys.joins(action, button)
            && !self.spent.contains(&button)
            && is_the_maps() == action.is_for_the_map()
    }
}
