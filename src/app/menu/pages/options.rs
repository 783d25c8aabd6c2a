//! The options, and the knob that turns each.

use crate::app::menu::choice::Dial;
use crate::app::menu::knob::Knob;
use crate::app::menu::page::Page;
use crate::app::menu::row::{Control, Row};
use crate::app::settings::{MOST_LINES, Settings};

pub fn groups() -> Vec<Row> {
    let pages = [Page::Controls, Page::Buttons, Page::Picture, Page::Sound, Page::CustomDifficulty];
    pages.map(|page| Row::button(page.heading(), page)).into()
}

pub fn knobs(knobs: &'static [Knob<Settings>], settings: &Settings) -> Vec<Row> {
    let row = |knob: &'static Knob<Settings>| {
        Row::new(knob.label, Control::Dial(Dial::Setting(knob), (knob.show)(settings))).hint(knob.hint)
    };
    knobs.iter().map(row).collect()
}

pub fn controls(settings: &Settings, is_on_a_desktop: bool) -> Vec<Row> {
    let mut rows = knobs(&CONTROLS, settings);
    if is_on_a_desktop {
        rows.extend(knobs(&DESKTOP_CONTROLS, settings));
    }
    rows
}

macro_rules! switch {
    ($label:literal, $group:ident.$field:ident, $hint:literal) => {
        Knob {
            label: $label,
            hint: $hint,
            show: |settings| if settings.$group.$field { "on" } else { "off" }.to_owned(),
            turn: |settings, _| settings.$group.$field ^= true,
        }
    };
}

macro_rules! percent {
    ($label:literal, $group:ident.$field:ident, $hint:literal) => {
        Knob {
            label: $label,
            hint: $hint,
            show: |settings| format!("{}%", settings.$group.$field),
            turn: |settings, way| settings.$group.$field.add(way * 10),
        }
    };
}

pub const FULLSCREEN: Knob<Settings> = switch!("Fullscreen", picture.fullscreen, "");

static CONTROLS: [Knob<Settings>; 4] = [
    percent!("Sensitivity", controls.sensitivity, "Of the mouse and of a pad's right stick."),
    switch!("Invert look", controls.invert, "Push forward to look down."),
    switch!("Always run", controls.always_run, "With this off, the walk key runs."),
    switch!(
        "Ask before firing",
        controls.hold_fire,
        "With no enemy in sight, the first shot at someone harmless is held back."
    ),
];

/// A browser reads the mouse its own way.
static DESKTOP_CONTROLS: [Knob<Settings>; 1] = [switch!(
    "Absolute pointer",
    controls.absolute_pointer,
    "Turn this on if the view spins, as it may in a virtual machine or over VNC."
)];

pub static PICTURE: [Knob<Settings>; 7] = [
    Knob {
        label: "Resolution",
        hint: "256 lines is the Amiga's own. There are never more than the window has.",
        show: |settings| match settings.picture.lines.0 {
            MOST_LINES => "the window's".to_owned(),
            lines => format!("{lines} lines"),
        },
        turn: |settings, way| settings.picture.lines.step(&[256, 384, 512, 768, 1024, MOST_LINES], way),
    },
    FULLSCREEN,
    Knob {
        label: "Field of view",
        hint: "Across a window of 5:4. A wider window sees more.",
        show: |settings| format!("{} degrees", settings.picture.field_of_view),
        turn: |settings, way| {
            settings.picture.field_of_view.step(&[50, 60, 65, 71, 75, 80, 85, 90, 100, 110], way)
        },
    },
    Knob {
        label: "Frame cap",
        hint: "The game runs at the same speed whatever this is.",
        show: |settings| format!("{} a second", settings.picture.frame_cap),
        turn: |settings, way| {
            settings.picture.frame_cap.step(&[25, 30, 50, 60, 75, 100, 120, 144, 240, 500], way)
        },
    },
    percent!("Brightness", picture.brightness, ""),
    percent!("Bob", picture.bob, "How much the view and the weapon sway as you move and fire."),
    switch!(
        "Flashes",
        picture.flashes,
        "Flickering lamps, muzzle flashes and tints. A hit is still marked on the side that it came from."
    ),
];

pub static SOUND: [Knob<Settings>; 4] = [
    percent!("Volume", sound.volume, ""),
    percent!("Music", sound.music, ""),
    percent!("Effects", sound.effects, ""),
    switch!("Captions", sound.captions, "Each sound that matters in words, with the way that it came from."),
];
