//! Keys and buttons. A key is named for its place on a US keyboard, whatever is printed on it.

use glam::Vec2;

/// A pad's trigger is down once it has gone this far, and up again once it is back to the second.
#[cfg_attr(not(feature = "gamepad"), allow(dead_code))]
pub const TRIGGER_TRAVEL: [f32; 2] = [0.3, 0.2];
/// A worn stick comes to rest as far as this from its middle.
const DEAD_ZONE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// It comes again while a key is held.
    Down(Button),
    Up(Button),
    /// Relative motion of the captured mouse, in counts.
    Motion(Vec2),
    /// The free pointer has been moved by hand. The window moving under it does not count.
    PointerMoved,
    /// Where a gamepad's left and right sticks now are, with up positive.
    Sticks([Vec2; 2]),
    /// A character, by the keyboard's layout.
    Typed(char),
    FocusLost,
    /// The window now fills the screen, or does not, by no request of the game's.
    #[cfg_attr(not(target_os = "macos"), allow(dead_code))]
    Fullscreen(bool),
}

impl Input {
    pub fn of(button: Button, is_down: bool) -> Self {
        if is_down { Self::Down(button) } else { Self::Up(button) }
    }

    /// The dead zone is round, so that it bends no direction, and the rest of the travel runs from nothing to full.
    #[cfg_attr(not(feature = "gamepad"), allow(dead_code))]
    pub fn of_sticks(tilts: [Vec2; 2]) -> Self {
        let beyond = |tilt: Vec2| ((tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).max(0.0);
        Self::Sticks(tilts.map(|tilt| tilt.normalize_or_zero() * beyond(tilt)))
    }

    /// A press that is over at once, as a notch of the wheel is.
    pub fn tap(button: Button) -> [Self; 2] {
        [Self::Down(button), Self::Up(button)]
    }
}

/// Each key, under minifb's name for it, with its X11 key code.
macro_rules! buttons {
    ($($key:ident $code:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum Button {
            MouseLeft, MouseMiddle, MouseRight, MouseBack, MouseForward, WheelUp, WheelDown,
            PadSouth, PadEast, PadWest, PadNorth, PadUp, PadDown, PadLeft, PadRight, PadStart, PadSelect,
            LeftBumper, RightBumper, LeftTrigger, RightTrigger, LeftThumb, RightThumb,
            $($key,)*
        }

        impl Button {
            #[cfg(not(target_family = "wasm"))]
            pub(in crate::platform) fn from_minifb(key: minifb::Key) -> Option<Self> {
                match key {
                    $(minifb::Key::$key => Some(Self::$key),)*
                    _ => None,
                }
            }

            #[cfg(target_os = "linux")]
            pub(in crate::platform) fn from_key_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$key),)*
                    _ => None,
                }
            }
        }
    };
}

buttons! {
    Escape 9 Key1 10 Key2 11 Key3 12 Key4 13 Key5 14 Key6 15 Key7 16 Key8 17 Key9 18 Key0 19 Minus 20 Equal 21
    Backspace 22 Tab 23 Q 24 W 25 E 26 R 27 T 28 Y 29 U 30 I 31 O 32 P 33 LeftBracket 34 RightBracket 35 Enter 36
    LeftCtrl 37 A 38 S 39 D 40 F 41 G 42 H 43 J 44 K 45 L 46 Semicolon 47 Apostrophe 48 Backquote 49
    LeftShift 50 Backslash 51 Z 52 X 53 C 54 V 55 B 56 N 57 M 58 Comma 59 Period 60 Slash 61 RightShift 62
    NumPadAsterisk 63 LeftAlt 64 Space 65 CapsLock 66
    F1 67 F2 68 F3 69 F4 70 F5 71 F6 72 F7 73 F8 74 F9 75 F10 76 F11 95 F12 96
    NumPad7 79 NumPad8 80 NumPad9 81 NumPadMinus 82 NumPad4 83 NumPad5 84 NumPad6 85 NumPadPlus 86
    NumPad1 87 NumPad2 88 NumPad3 89 NumPad0 90 NumPadDot 91 NumPadEnter 104 NumPadSlash 106
    RightCtrl 105 RightAlt 108 Home 110 Up 111 PageUp 112 Left 113 Right 114 End 115 Down 116 PageDown 117
    Insert 118 Delete 119 Pause 127
}

impl Button {
    /// In the order that a browser numbers them.
    pub(super) const OF_A_MOUSE: [Self; 5] =
        [Self::MouseLeft, Self::MouseMiddle, Self::MouseRight, Self::MouseBack, Self::MouseForward];

    /// What menus call it.
    pub fn label(self) -> String {
        let name = self.to_string().replace("key", "").replace("num-pad", "num-");
        let words = name.split('-').filter(|word| !word.is_empty());
        words.map(|word| word[..1].to_uppercase() + &word[1..]).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_near_its_middle_is_at_rest_and_one_beyond_keeps_its_direction() {
        let read = |x, y| match Input::of_sticks([Vec2::new(x, y); 2]) {
            Input::Sticks([_, stick]) => stick,
            other => panic!("{other:?}"),
        };
        assert_eq!(read(0.13, -0.14), Vec2::ZERO);
        assert!(read(0.0, 1.0).abs_diff_eq(Vec2::Y, 1e-6));
        assert!(read(0.36, -0.48).abs_diff_eq(Vec2::new(0.3, -0.4), 1e-6));
    }
}
