//! Keys and mouse buttons. A key is named for its place on a US keyboard, whatever is printed on it.

use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Down(Button),
    Up(Button),
    /// Relative motion of the captured mouse, in counts.
    Motion(Vec2),
    FocusLost,
}

/// Each key, under minifb's name for it, with its X11 key code.
macro_rules! buttons {
    ($($key:ident $code:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Button {
            MouseLeft,
            MouseRight,
            WheelUp,
            WheelDown,
            $($key,)*
        }

        impl Button {
            pub(super) fn from_minifb(key: minifb::Key) -> Option<Self> {
                match key {
                    $(minifb::Key::$key => Some(Self::$key),)*
                    _ => None,
                }
            }

            #[cfg(target_os = "linux")]
            pub(super) fn from_key_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$key),)*
                    _ => None,
                }
            }
        }
    };
}

buttons! {
    Escape 9 Key1 10 Key2 11 Key3 12 Key4 13 Key5 14 Key6 15 Key7 16 Key8 17 Key9 18
    Tab 23 W 25 E 26 R 27 P 33 Enter 36 LeftCtrl 37 A 38 S 39 D 40 LeftShift 50 RightShift 62
    Space 65 F3 69 F11 95 NumPadEnter 104 RightCtrl 105
    Home 110 Up 111 PageUp 112 Left 113 Right 114 Down 116 PageDown 117
}
