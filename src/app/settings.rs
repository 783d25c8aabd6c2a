//! The player's options, as `settings.toml` has them. None of them changes the world.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use crate::render::View;

/// A whole number that keeps within its range, in a file and in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Within<const LOW: u16, const HIGH: u16>(pub u16);

pub type Percent = Within<0, 100>;
/// More than any window has, so that the window's own height is used.
pub const MOST_LINES: u16 = 4320;

impl<const LOW: u16, const HIGH: u16> TryFrom<f64> for Within<LOW, HIGH> {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        let fits = (f64::from(LOW)..=f64::from(HIGH)).contains(&number);
        fits.then_some(Self(number.round() as u16))
            .ok_or(format!("{number} is out of range; use {LOW} to {HIGH}"))
    }
}

impl<const LOW: u16, const HIGH: u16> Within<LOW, HIGH> {
    pub fn add(&mut self, amount: i16) {
        self.0 = self.0.saturating_add_signed(amount).clamp(LOW, HIGH);
    }

    /// Moves to the next of `stops` up or down.
    pub fn step(&mut self, stops: &[u16], way: i16) {
        let mut stops = stops.iter().copied();
        let next =
            if way > 0 { stops.find(|&stop| stop > self.0) } else { stops.rfind(|&stop| stop < self.0) };
        self.0 = next.unwrap_or(self.0);
    }

    /// As a percentage.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl<const LOW: u16, const HIGH: u16> fmt::Display for Within<LOW, HIGH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The profile last chosen in a menu.
    pub difficulty: Option<String>,
    pub controls: Handling,
    pub picture: Picture,
    pub sound: Hearing,
    pub keys: Bindings,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    pub sensitivity: Within<10, 500>,
    pub invert: bool,
    pub always_run: bool,
    pub hold_fire: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self { sensitivity: Within(100), invert: false, always_run: true, hold_fire: true }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Picture {
    /// In degrees across a window of 5:4. A wider one sees more.
    pub field_of_view: Within<50, 110>,
    pub lines: Within<256, MOST_LINES>,
    pub fullscreen: bool,
    pub frame_cap: Within<25, 500>,
    pub brightness: Within<50, 200>,
    pub bob: Percent,
    pub flashes: bool,
}

impl Default for Picture {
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

impl Picture {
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
pub struct Hearing {
    pub volume: Percent,
    pub music: Percent,
    pub effects: Percent,
    pub captions: bool,
}

impl Default for Hearing {
    fn default() -> Self {
        Self { volume: Within(100), music: Within(100), effects: Within(100), captions: true }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::app::bindings::InputAction;
    use crate::content::Faults;
    use crate::platform::{Button, Memory, Place, Storage};
    use crate::store::TomlFile;

    const FORMAT_1: &str = include_str!("../../tests/fixtures/format-1/settings.toml");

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
