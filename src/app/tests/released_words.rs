//! The words that scripts read from `sim` and `check`, and that players have in their settings.

use serde::Serialize;
use strum::{IntoEnumIterator, VariantNames};

use crate::app::settings::InputAction;
use crate::content::Code;
use crate::platform::Button;
use crate::world::{Cue, Mode};

fn words<T: IntoEnumIterator + Serialize>(kind: &str) -> Vec<String> {
    T::iter()
        .map(|word| format!("{kind} {}", serde_json::to_value(word).unwrap().as_str().unwrap()))
        .collect()
}

#[test]
fn every_released_word_is_still_there() {
    let buttons = Button::VARIANTS.iter().map(|name| format!("button {name}")).collect();
    let now = [
        words::<Mode>("mode"),
        words::<Cue>("cue"),
        words::<Code>("code"),
        words::<InputAction>("action"),
        buttons,
    ]
    .concat();
    let released = include_str!("../../../tests/fixtures/released/words.txt");
    let lost: Vec<&str> = released.lines().filter(|&word| !now.iter().any(|known| known == word)).collect();
    assert!(released.lines().count() > 150 && lost.is_empty(), "{lost:#?}");
}
