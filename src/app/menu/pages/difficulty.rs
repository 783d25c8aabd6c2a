//! Choosing a difficulty, and putting one together.

use super::facts::Facts;
use crate::app::menu::choice::{Choice, Dial, NameFor};
use crate::app::menu::custom_difficulty::{CustomDifficulty, KNOBS};
use crate::app::menu::knob::Knob;
use crate::app::menu::row::{Control, Row};

pub fn dial(facts: &Facts) -> Row {
    let difficulties = &facts.game.difficulties;
    let profile = difficulties.current();
    let value = format!("{:.14} ({})", profile.title(), difficulties.hardness());
    Row::new("Difficulty", Control::Dial(Dial::Difficulty, value)).hint(&profile.difficulty.description)
}

pub fn custom(custom: &CustomDifficulty) -> Vec<Row> {
    let row = |knob: &'static Knob<CustomDifficulty>| {
        Row::new(knob.label, Control::Dial(Dial::Custom(knob), (knob.show)(custom))).hint(knob.hint)
    };
    let keep = Row::button("Save as a profile", Choice::AskForName(NameFor::Profile, "My brood".to_owned()))
        .hint("It joins the list of difficulties, as a file that you can edit and share.");
    KNOBS.iter().map(row).chain([keep]).collect()
}
