//! What a button can be bound to, and the buttons that each action has at first.

use crate::content::{WeaponSlot, options};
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
        Torch,
        Mark,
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
        Log,
        Overlay,
        Quicksave,
        Quickload,
        Retry,
        Pause,
        Fullscreen,
    }
);

impl InputAction {
    const WEAPONS: [Self; 9] = {
        use InputAction::*;
        [Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7, Weapon8, Weapon9]
    };

    /// These work only while the map is up, so they may share buttons with the rest.
    pub fn is_for_the_map(self) -> bool {
        (Self::ZoomIn..=Self::PanRight).contains(&self)
    }

    /// These came after settings files did, so a file may have given their buttons to something else.
    pub fn is_a_latecomer(self) -> bool {
        matches!(self, Self::Log | Self::Torch | Self::Mark)
    }

    pub fn weapon_slot(self) -> Option<WeaponSlot> {
        (1..).zip(Self::WEAPONS).find(|&(_, action)| action == self).map(|(number, _)| WeaponSlot(number))
    }

    pub fn label(self) -> String {
        let name = self.to_string().replace('-', " ");
        match self.weapon_slot() {
            Some(WeaponSlot(number)) => format!("Weapon {number}"),
            None if self.is_for_the_map() => format!("Map: {name}"),
            None => name[..1].to_uppercase() + &name[1..],
        }
    }

    pub fn usual_buttons(self) -> &'static [Button] {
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
            Self::Torch => &[F],
            Self::Mark => &[Q, MouseMiddle],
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
            Self::Log => &[L],
            Self::Overlay => &[F3, O],
            Self::Quicksave => &[F5],
            Self::Quickload => &[F9],
            Self::Retry => &[R],
            Self::Pause => &[P],
            Self::Fullscreen => &[F11],
        }
    }

    pub fn pad_button(self) -> Option<Button> {
        Some(match self {
            Self::Fire => RightTrigger,
            Self::Use => PadSouth,
            Self::Walk => LeftTrigger,
            Self::Torch => PadWest,
            Self::Mark => LeftThumb,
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
