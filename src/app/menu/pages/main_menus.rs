//! The title's menu and the pause menu.

use std::path::PathBuf;

use super::facts::Facts;
use super::{difficulty, levels};
use crate::app::menu::choice::Choice;
use crate::app::menu::page::Page;
use crate::app::menu::row::Row;
use crate::app::screens::{Attempt, Carried, Request};
use crate::content::LevelIndex;

pub fn title(facts: &Facts) -> Vec<Row> {
    let saves = facts.user.saves.files();
    let mut rows = Vec::new();
    if let Some(row) = continue_from(facts, &saves) {
        rows.push(row);
    }
    if let Some(row) = play(facts) {
        rows.push(row);
    }
    if facts.campaign.arenas().next().is_some() {
        rows.push(Row::button("Arena", Page::Arenas).hint("Last as long as you can against the summoner."));
    }
    rows.push(difficulty::dial(facts));
    if !saves.is_empty() {
        rows.push(Row::button("Load", Page::Load));
    }
    rows.push(Row::button("Options", Page::Options));
    rows.push(Row::button("Quit", Request::Quit));
    rows
}

pub fn paused(facts: &Facts) -> Vec<Row> {
    let mut rows = vec![Row::button("Resume", Choice::Back)];
    if !facts.attempt.is_some_and(Attempt::is_scored) {
        rows.push(difficulty::dial(facts));
        rows.push(Row::button("Save", Page::Save));
    }
    rows.push(Row::button("Load", Page::Load));
    rows.push(Row::button("Options", Page::Options));
    rows.push(Row::button("Message log", Page::Log));
    rows.push(Row::button("Restart level", Request::Restart));
    rows.push(Row::button("Title screen", Request::ToTitle));
    rows.push(Row::button("Quit", Request::Quit));
    rows
}

/// The newest save that the window can play.
fn continue_from(facts: &Facts, newest_first: &[PathBuf]) -> Option<Row> {
    newest_first.iter().enumerate().find_map(|(passed_over, file)| {
        let world = facts.user.playable_save(file).ok()?.world;
        let mut hint = format!("{:.80}, {} in", world.stage.level.name, world.now.on_a_clock());
        if passed_over > 0 {
            hint += ". A newer save will not load.";
        }
        Some(Row::button("Continue", Request::Load(file.clone())).hint(hint))
    })
}

/// With only the first level to choose from, it starts that. With nothing, there is no such row.
fn play(facts: &Facts) -> Option<Row> {
    let row = match levels::reached(facts).len() {
        0 => return None,
        1 if facts.campaign.levels().next().is_some() => {
            Row::button("Play", Request::Introduce(LevelIndex::FIRST, Carried::default()))
        }
        _ => Row::button("Play", Page::Levels),
    };
    let is_built_in = facts.game.game.target.is_none();
    Some(if is_built_in { row } else { row.hint(&facts.campaign.name) })
}
