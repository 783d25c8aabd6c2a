//! Choosing what to play: a level or an arena.

use super::difficulty;
use super::facts::Facts;
use crate::app::menu::row::{Aside, Control, Row};
use crate::app::screens::{Carried, Request};
use crate::content::{LevelIndex, Ticks};
use crate::store::ArenaRun;

pub fn reached(facts: &Facts) -> Vec<Row> {
    let mut rows = Vec::new();
    for (number, level) in (1..).zip(facts.campaign.levels()) {
        if facts.user.records.has_reached(facts.campaign, level) {
            let label = format!("{number}. {}", facts.campaign.title(level));
            rows.push(Row::button(label, Request::Introduce(level, Carried::default())));
        }
    }
    rows
}

pub fn arenas(facts: &Facts) -> Vec<Row> {
    facts.campaign.arenas().map(|arena| arena_row(facts, arena)).chain([difficulty::dial(facts)]).collect()
}

fn arena_row(facts: &Facts, arena: LevelIndex) -> Row {
    let campaign = facts.campaign;
    let runs = facts.user.records.best(
        &campaign.name,
        &campaign[arena].stem(),
        &facts.game.difficulties.current().id,
    );
    let best = runs.first().map_or("no runs yet".to_owned(), |run| format!("best {}", run.score));
    let headings = ["", "Score", "Time", "Kills"].map(str::to_owned);
    let lines = (1..).zip(runs).map(|(place, run)| table_line(place, run));
    let control = Control::Button(Request::Introduce(arena, Carried::default()).into(), best);
    Row {
        aside: Aside::Table([headings].into_iter().chain(lines).collect()),
        ..Row::new(campaign.title(arena), control)
    }
}

fn table_line(place: u32, run: &ArenaRun) -> [String; 4] {
    let time = Ticks::of(run.seconds as f32).on_a_clock();
    [format!("{place}."), run.score.to_string(), time, run.kills.to_string()]
}
