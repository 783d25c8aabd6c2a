//! Which buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoEnumIterator, VariantNames};

use crate::content::{options, unknown};
use crate::platform::Button::{self, *};

options!(
    #[derive(strum::EnumIter)]
    InputAction {
        Forward,
        Backward,
        StepLeft,
        StepRight,
        TurnLeft,
        TurnRight,
        LookUp,
        LookDown,
        LevelView,
        Fire,
        Use,
        Walk,
        NextWeapon,
        PreviousWeapon,
        Weapon1,
        Weapon2,
        Weapon3,
        Weapon4,
        Weapon5,
        Weapon6,
        Weapon7,
        Weapon8,
        Weapon9,
        Map,
        ZoomIn,
        ZoomOut,
        PanUp,
        PanDown,
        PanLeft,
        PanRight,
        Overlay,
        Quicksave,
        Quickload,
        Retry,
        Pause,
        Fullscreen,
    }
);

impl InputAction {
    pub const WEAPONS: [Self; 9] = {
        use InputAction::*;
        [Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7, Weapon8, Weapon9]
    };

    /// These work only while the map is up, so they may share buttons with the rest.
    pub fn is_for_the_map(self) -> bool {
        (Self::ZoomIn..=Self::PanRight).contains(&self)
    }

    pub fn label(self) -> String {
        let name = self.to_string().replace('-', " ");
        match Self::WEAPONS.iter().position(|&weapon| weapon == self) {
            Some(index) => format!("Weapon {}", index + 1),
            None if self.is_for_the_map() => format!("Map: {name}"),
            None => name,
        }
    }

    fn usual_buttons(self) -> &'static [Button] {
        match self {
            Self::Forward => &[W, Up],
            Self::Backward => &[S, Down],
            Self::StepLeft => &[A],
            Self::StepRight => &[D],
            Self::TurnLeft | Self::PanLeft => &[Left],
            Self::TurnRight | Self::PanRight => &[Right],
            Self::LookUp => &[PageUp],
            Self::LookDown => &[PageDown],
            Self::LevelView => &[Home],
            Self::Fire => &[MouseLeft, LeftCtrl],
            Self::Use => &[E, Space],
            Self::Walk => &[LeftShift, RightShift],
            Self::NextWeapon => &[WheelDown],
            Self::PreviousWeapon => &[WheelUp],
            Self::Weapon1 => &[Key1],
            Self::Weapon2 => &[Key2],
            Self::Weapon3 => &[Key3],
            Self::Weapon4 => &[Key4],
            Self::Weapon5 => &[Key5],
            Self::Weapon6 => &[Key6],
            Self::Weapon7 => &[Key7],
            Self::Weapon8 => &[Key8],
            Self::Weapon9 => &[Key9],
            Self::Map => &[Tab, M],
            Self::ZoomIn => &[Equal, WheelUp],
            Self::ZoomOut => &[Minus, WheelDown],
            Self::PanUp => &[Up],
            Self::PanDown => &[Down],
            Self::Overlay => &[F3, O],
            Self::Quicksave => &[F5],
            Self::Quickload => &[F9],
            Self::Retry => &[R],
            Self::Pause => &[P],
            Self::Fullscreen => &[F11],
        }
    }

    fn pad_button(self) -> Option<Button> {
        Some(match self {
            Self::Fire => RightTrigger,
            Self::Use => PadSouth,
            Self::Walk => LeftTrigger,
            Self::NextWeapon | Self::ZoomIn => RightBumper,
            Self::PreviousWeapon | Self::ZoomOut => LeftBumper,
            Self::LevelView => RightThumb,
            Self::Map => PadSelect,
            Self::PanUp => PadUp,
            Self::PanDown => PadDown,
            Self::PanLeft => PadLeft,
            Self::PanRight => PadRight,
            Self::Retry => PadNorth,
            Self::Pause => PadStart,
            _ => return None,
        })
    }
}

/// Up to two buttons.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Pair(Vec<Button>);

impl TryFrom<Vec<String>> for Pair {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        if names.len() > 2 {
            return Err("an action takes at most two buttons".to_owned());
        }
        let button = |name: &String| {
            name.trim().parse().map_err(|_| unknown("button", name, Button::VARIANTS.iter().copied()))
        };
        names.iter().map(button).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Pair> for Vec<String> {
    fn from(pair: Pair) -> Self {
        pair.0.iter().map(Button::to_string).collect()
    }
}

/// An action that is left out has its usual buttons.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<InputAction, Pair>);

impl Default for Bindings {
    fn default() -> Self {
        Self(InputAction::iter().map(|action| (action, Pair(action.usual_buttons().to_vec()))).collect())
    }
}

impl Bindings {
    pub fn of(&self, action: InputAction) -> &[Button] {
        self.0.get(&action).map_or(action.usual_buttons(), |pair| &pair.0)
    }

    /// The pad's own layout holds for every button of it that the player has not bound.
    pub fn joins(&self, action: InputAction, button: Button) -> bool {
        let is_unbound = || InputAction::iter().all(|other| !self.of(other).contains(&button));
        self.of(action).contains(&button) || (action.pad_button() == Some(button) && is_unbound())
    }

    /// What a hint calls the button for an action.
    pub fn label(&self, action: InputAction) -> String {
        self.of(action).first().map_or(action.label(), |button| button.label())
    }

    /// Replaces or clears one of an action's two buttons. Any other action that had the button loses it.
    pub fn bind(&mut self, action: InputAction, place: usize, button: Option<Button>) {
        let mut own: Vec<Option<Button>> =
            self.of(action).iter().map(|&old| Some(old).filter(|_| Some(old) != button)).collect();
        own.resize(2, None);
        own[place] = button;
        for other in InputAction::iter().filter(|other| other.is_for_the_map() == action.is_for_the_map()) {
            let kept = self.of(other).iter().copied().filter(|&old| Some(old) != button).collect();
            self.0.insert(other, Pair(kept));
        }
        self.0.insert(action, Pair(own.into_iter().flatten().collect()));
    }
}
