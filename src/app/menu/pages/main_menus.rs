//! The title's menu, the lobby and the pause menu.

use std::path::{Path, PathBuf};

use super::facts::Facts;
use super::{co_op, difficulty, levels};
use crate::app::menu::choice::Choice;
use crate::app::menu::page::Page;
use crate::app::menu::row::Row;
use crate::app::screens::{Attempt, Carried, Company, Request};
use crate::content::LevelIndex;
use crate::net::Party;
use crate::store::{Save, Slot};

pub fn title(facts: &Facts) -> Vec<Row> {
    let saves = facts.saves();
    let mut rows = games(facts, &saves);
    if facts.is_on_a_desktop {
        rows.push(Row::button("Co-op", Page::CoOp).hint("Two to four keepers against one brood."));
    }
    rows.push(difficulty::dial(facts));
    if !saves.is_empty() {
        rows.push(Row::button("Load", Page::Load));
    }
    rows.push(Row::button("Packs", Page::Packs).hint("Play levels that others have made."));
    rows.push(Row::button("Options", Page::Options));
    rows.extend(quit(facts));
    rows
}

pub fn lobby(facts: &Facts) -> Vec<Row> {
    if !matches!(facts.party, Some(Party::Host(_))) {
        return vec![Row::button("Options", Page::Options), Row::button("Leave", Request::LeaveParty)];
    }
    let saves = facts.saves();
    let mut rows = games(facts, &saves);
    if !saves.is_empty() {
        rows.push(Row::button("Load", Page::Load));
    }
    rows.push(difficulty::dial(facts));
    rows.push(co_op::friendly_fire(facts));
    rows.push(Row::button("Party", Page::Party));
    rows.push(Row::button("Stop hosting", Request::LeaveParty));
    rows
}

/// What there is to play.
fn games(facts: &Facts, saves: &[PathBuf]) -> Vec<Row> {
    let mut rows = Vec::new();
    rows.extend(continue_from(facts, saves));
    rows.extend(play(facts));
    if facts.campaign.arenas().next().is_some() {
        rows.push(Row::button("Arena", Page::Arenas).hint("Last as long as you can against the summoner."));
    }
    rows
}

pub fn paused(facts: &Facts) -> Vec<Row> {
    let mut rows = vec![Row::button("Resume", Choice::Back)];
    let company = facts.attempt.map_or(Company::Alone, |attempt| attempt.company);
    let is_scored = facts.attempt.is_some_and(Attempt::is_scored);
    if company == Company::Alone && !is_scored {
        rows.push(difficulty::dial(facts));
    }
    if facts.party.is_some() {
        rows.push(Row::button("Party", Page::Party));
    }
    if company != Company::AsGuest {
        rows.extend((!is_scored).then(|| Row::button("Save", Page::Save)));
        rows.push(Row::button("Load", Page::Load));
    }
    rows.push(Row::button("Options", Page::Options));
    rows.push(Row::button("Message log", Page::Log));
    match company {
        Company::Alone => {
            rows.push(Row::button("Restart level", Request::Restart));
            rows.push(Row::button("Title screen", Request::ToTitle));
        }
        Company::AsHost => {
            rows.push(Row::button("Restart level", Request::Restart));
            rows.push(Row::button("Back to the lobby", Request::ToTitle));
        }
        Company::AsGuest => rows.push(Row::button("Leave", Request::LeaveParty)),
    }
    rows.extend(quit(facts));
    rows
}

fn quit(facts: &Facts) -> Option<Row> {
    facts.is_on_a_desktop.then(|| Row::button("Quit", Request::Quit))
}

/// The newest save that will load, of those that belong here.
fn continue_from(facts: &Facts, newest_first: &[PathBuf]) -> Option<Row> {
    let saves = &facts.user.saves;
    let mut has_passed_a_bad_one = false;
    for file in newest_first {
        let (Ok(label), Ok(save)) = (saves.label(file), saves.load(file)) else {
            has_passed_a_bad_one = true;
            continue;
        };
        if belongs_here(facts, &label.name, &save) {
            let mut hint = describe(facts, &save);
            if has_passed_a_bad_one {
                hint += ". A newer save will not load.";
            }
            return Some(Row::button("Continue", Request::Load(file.clone())).hint(hint));
        }
    }
    None
}

/// In the lobby, one of a party in this pack, and otherwise one of playing alone.
/// A pack that has been chosen offers only its own. A page keeps the campaign, the playground and each friend's level apart.
fn belongs_here(facts: &Facts, name: &str, save: &Save) -> bool {
    let is_a_partys = save.world.party().count() > 1 || Slot::is_a_partys(name);
    let is_of_this_game = save.notes.target == facts.game.target();
    if facts.party.is_some() {
        return is_a_partys && is_of_this_game;
    }
    let offers_any = facts.is_on_a_desktop && facts.game.target().is_none();
    !is_a_partys && (offers_any || is_of_this_game)
}

fn describe(facts: &Facts, Save { world, notes, .. }: &Save) -> String {
    let mut text = format!("{:.80}, {} in", world.stage.level.name, world.now.on_a_clock());
    if notes.target != facts.game.target()
        && let Some(other) = notes.target.as_deref().map(Path::new)
        && other.has_root()
    {
        text += &format!(", from {}", other.file_name().unwrap_or_default().display());
    }
    text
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
