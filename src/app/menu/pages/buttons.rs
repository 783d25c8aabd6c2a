//! Binding buttons to actions.

use strum::IntoEnumIterator;

use crate::app::menu::choice::Choice;
use crate::app::menu::row::{Control, Row};
use crate::app::settings::{Bindings, InputAction};

pub fn rows(keys: &Bindings) -> Vec<Row> {
    let reset = Choice::ResetKeys.confirmed("Put every button back as it was at first?");
    InputAction::iter().map(|action| row(keys, action)).chain([Row::button("Reset all", reset)]).collect()
}

fn row(keys: &Bindings, action: InputAction) -> Row {
    let labels =
        [0, 1].map(|place| keys.of(action).get(place).map_or("-".to_owned(), |button| button.label()));
    let remark = match keys.clashes(action).next() {
        Some((button, other)) => format!("{} is also bound to {}.", button.label(), other.label()),
        None => "Keys are named for their place on a US keyboard.".to_owned(),
    };
    Row::new(action.label(), Control::Binding(action, labels))
        .hint(format!("Enter: change it. Delete: clear it. {remark}"))
}
