//! The player's options, as `settings.toml` has them. None of them changes the world.

mod actions;
mod bindings;
mod within;

use serde::{Deserialize, Serialize};

pub use actions::InputAction;
pub use bindings::Bindings;
use within::{Percent, Within};

use crate::net::Port;
use crate::platform::Mouse;
use crate::render::View;
use crate::world::Nickname;

/// More than any window has, so that the window's own height is used.
pub const MOST_LINES: u16 = 4320;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The profile last chosen in a menu.
    pub difficulty: Option<String>,
    pub controls: ControlSettings,
    pub picture: PictureSettings,
    pub sound: SoundSettings,
    pub co_op: CoOpSettings,
    pub keys: Bindings,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CoOpSettings {
    pub name: Nickname,
    /// To host on.
    pub port: Port,
    /// The last that was joined, as it was typed.
    pub address: String,
}

impl CoOpSettings {
    /// One that was `given` on the command line comes first.
    pub fn name_unless(&self, given: Nickname) -> Nickname {
        if given.as_str().is_empty() { self.name.clone() } else { given }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ControlSettings {
    pub sensitivity: Within<10, 500>,
    pub invert: bool,
    pub always_run: bool,
    pub hold_fire: bool,
    pub absolute_pointer: bool,
}

impl Default for ControlSettings {
    fn default() -> Self {
        Self {
            sensitivity: Within(100),
            invert: false,
            always_run: true,
            hold_fire: true,
            absolute_pointer: false,
        }
    }
}

impl ControlSettings {
    pub fn mouse(&self) -> Mouse {
        if self.absolute_pointer { Mouse::Absolute } else { Mouse::AsItSays }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PictureSettings {
    /// In degrees across a window of 5:4. A wider one sees more.
    pub field_of_view: Within<50, 110>,
    pub lines: Within<256, MOST_LINES>,
    pub fullscreen: bool,
    pub frame_cap: Within<25, 500>,
    pub brightness: Within<50, 200>,
    pub bob: Percent,
    pub flashes: bool,
}

impl Default for PictureSettings {
    fn default() -> Self {
        Self {
            field_of_view: Within(View::USUAL_FIELD as u16),
            lines: Within(256),
            fullscreen: false,
            frame_cap: Within(60),
            brightness: Within(100),
            bob: Within(100),
            flashes: true,
        }
    }
}

impl PictureSettings {
    pub fn view(&self) -> View {
        View {
            field: self.field_of_view.0.into(),
            brightness: self.brightness.share(),
            bob: self.bob.share(),
            flashes: self.flashes,
            ..View::default()
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SoundSettings {
    pub volume: Percent,
    pub music: Percent,
    pub effects: Percent,
    pub captions: bool,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { volume: Within(100), music: Within(100), effects: Within(100), captions: true }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::content::Faults;
    use crate::platform::{Button, Memory, Place, Storage};
    use crate::store::TomlFile;

    const FORMAT_1: &str = include_str!("../../../tests/fixtures/format-1/settings.toml");

    fn open(text: &str) -> (TomlFile<Settings>, Faults, Rc<Memory>) {
        let storage = Rc::new(Memory::default());
        storage.write(&storage.path(Place::Settings), text.as_bytes()).unwrap();
        let mut faults = Faults::default();
        (TomlFile::open(storage.clone(), Place::Settings, &mut faults), faults, storage)
    }

    #[test]
    fn the_settings_of_format_one_open_whole_and_a_change_keeps_the_rest_of_the_file() {
        let (mut settings, faults, storage) = open(FORMAT_1);
        assert!(faults.0.is_empty(), "{faults}");
        assert_eq!(settings.keys.of(InputAction::Fire), [Button::MouseRight, Button::F]);
        assert_eq!(settings.keys.of(InputAction::Walk), []);
        assert_eq!(settings.keys.of(InputAction::StepLeft), [Button::A]);
        settings.change(|settings| settings.sound.music.add(10)).unwrap();
        assert_eq!(storage.text(Place::Settings), FORMAT_1.replace("music = 50", "music = 60"));
    }

    #[test]
    fn a_key_that_an_older_file_gave_to_something_else_does_not_also_work_a_newer_action() {
        assert_eq!(open(FORMAT_1).0.keys.of(InputAction::Torch), []);
        assert_eq!(open(FORMAT_1).0.keys.of(InputAction::Log), [Button::L]);
        let (settings, ..) = open(&FORMAT_1.replace("walk = []", "walk = ['l']"));
        assert_eq!(settings.keys.of(InputAction::Walk), [Button::L]);
        assert_eq!(settings.keys.of(InputAction::Log), []);
        assert_eq!(settings.keys.clashes(InputAction::Walk).count(), 0);
    }

    #[test]
    fn a_port_is_a_number_or_text_and_a_bad_one_is_named() {
        let with_port = |port: &str| open(&format!("format = 1\n[co_op]\nport = {port}"));
        for (written, meant) in [("4000", "4000"), ("'4000'", "4000"), ("'127.0.0.1:4000'", "127.0.0.1:4000")]
        {
            assert_eq!(with_port(written).0.co_op.port.to_string(), meant);
        }
        for written in ["70000", "'many'", "true"] {
            assert!(with_port(written).1.to_string().contains("expected a port"), "{written}");
        }
    }

    #[test]
    fn a_file_with_a_typo_is_reported_and_never_overwritten() {
        for (right, wrong, advice) in [
            ("invert", "invret", "did you mean `invert`?"),
            ("Mouse-Right", "mouse-rihgt", "did you mean `mouse-right`?"),
            ("lines = 512", "lines = 12", "use 256 to 4320"),
            ("[sound]", "[sound", "not valid TOML"),
            ("format = 1", "format = 2", "needs a newer Broodcall"),
        ] {
            let text = FORMAT_1.replace(right, wrong);
            let (mut settings, faults, storage) = open(&text);
            assert!(faults.to_string().contains(advice), "{faults}");
            assert!(settings.change(|settings| settings.picture.bob = Within(30)).is_err());
            assert_eq!((settings.picture.bob, storage.text(Place::Settings)), (Within(30), text));
        }
    }
}
