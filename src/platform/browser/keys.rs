//! A browser's names for keys and mouse buttons.

use crate::platform::input::Button::{self, *};

/// From a `KeyboardEvent.code`, which goes by position as a [`Button`] does.
pub fn key(code: &str) -> Option<Button> {
    Some(match code {
        "ShiftLeft" => LeftShift,
        "ShiftRight" => RightShift,
        "ControlLeft" => LeftCtrl,
        "ControlRight" => RightCtrl,
        "AltLeft" => LeftAlt,
        "AltRight" => RightAlt,
        "BracketLeft" => LeftBracket,
        "BracketRight" => RightBracket,
        "Quote" => Apostrophe,
        "CapsLock" => CapsLock,
        "PageUp" => PageUp,
        "PageDown" => PageDown,
        "NumpadAdd" => NumPadPlus,
        "NumpadSubtract" => NumPadMinus,
        "NumpadMultiply" => NumPadAsterisk,
        "NumpadDivide" => NumPadSlash,
        "NumpadDecimal" => NumPadDot,
        "NumpadEnter" => NumPadEnter,
        _ => {
            let name = code.trim_start_matches("Key").trim_start_matches("Arrow");
            return name.replace("Digit", "key").replace("Numpad", "num-pad").parse().ok();
        }
    })
}

pub fn mouse_button(number: usize) -> Option<Button> {
    Button::OF_A_MOUSE.get(number).copied()
}
