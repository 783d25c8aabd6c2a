//! The lists of saves.

use std::path::Path;

use super::facts::Facts;
use crate::app::menu::choice::{Choice, NameFor};
use crate::app::menu::row::{Aside, Control, Row};
use crate::app::screens::Request;
use crate::assets::Bitmap;
use crate::store::Slot;

pub fn to_load(facts: &Facts) -> Vec<Row> {
    facts.saves().iter().map(|file| save_row(facts, file)).collect()
}

/// A new save, or any that the player has named in this campaign.
pub fn to_save_in(facts: &Facts) -> Vec<Row> {
    let Some(attempt) = facts.attempt else { return Vec::new() };
    let world = &attempt.session.world;
    let otherwise = format!("{:.18} {}", world.stage.level.name, world.now.on_a_clock());
    let mut rows = vec![Row::button("New save", Choice::AskForName(NameFor::Save, otherwise))];
    for file in facts.saves() {
        let row = save_row(facts, &file);
        let slot = Slot::Named(row.label.clone());
        if facts.user.saves.find(&slot, attempt.origin.target.as_deref()) == Some(file) {
            let control = Control::Button(Choice::replace_save(&row.label), "replace".to_owned());
            rows.push(Row { control, ..row });
        }
    }
    rows
}

fn save_row(facts: &Facts, file: &Path) -> Row {
    let load = Request::Load(file.to_owned());
    let row = match facts.user.saves.label(file) {
        Ok(label) => {
            let picture = label.thumbnail().map(|image| Bitmap::reduce(&image, &facts.game.art.palette));
            let lines = [
                label.level.clone(),
                label.difficulty,
                label.ticks.on_a_clock(),
                "Delete: erase it".to_owned(),
            ];
            let row = Row::new(label.name, Control::Button(load.into(), label.level));
            Row { aside: Aside::Picture(picture, lines), ..row }
        }
        Err(error) => {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            Row::button(name, load).hint(format!("This cannot be loaded: {error}."))
        }
    };
    let erase = Choice::Erase(file.to_owned()).confirmed(format!("Erase \"{}\"?", row.label));
    Row { erase: Some(erase), ..row }
}
