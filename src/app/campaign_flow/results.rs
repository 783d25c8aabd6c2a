//! What an attempt has earned, and keeping it: the way on, or a line in an arena's table.

use anyhow::Result;

use super::saving::Autosaves;
use super::starter::Starter;
use crate::app::loaded_game::LoadedGame;
use crate::app::screens::{Attempt, Carried, Company};
use crate::app::user_data::UserData;
use crate::content::{Campaign, LevelIndex, Ticks};
use crate::store::{ArenaRun, LogEntry, Logbook, Slot};
use crate::survey::Totals;
use crate::world::{Outcome, Viewer};

pub enum Onward {
    Level(LevelIndex, Carried),
    Ending(Logbook),
}

/// The way on is saved at once, so that it is there whatever the player does next.
pub fn keep(
    attempt: &mut Attempt,
    game: &LoadedGame,
    starter: &Starter,
    autosaves: Autosaves,
    user: &mut UserData,
) -> Result<()> {
    if attempt.company == Company::AsGuest {
        return Ok(());
    }
    let campaign = &game.game.campaign;
    if let Some(run) = arena_run(attempt, campaign) {
        return user.records.change(|records| records.enter(&run));
    }
    match onward(attempt, campaign) {
        Some(Onward::Level(level, carried)) => {
            let saved = match starter.attempt(game, level, carried) {
                Ok(mut next) => {
                    next.company = attempt.company;
                    autosaves.try_to_make(&mut next, &Slot::LevelStart, &user.saves)
                }
                // A fault in the next level is reported when the player goes on to it.
                Err(_) => Ok(()),
            };
            let recorded = user.records.change(|records| records.reach(campaign, level));
            saved.and(recorded)
        }
        Some(Onward::Ending(_)) => autosaves.try_to_make(attempt, &Slot::Leaving, &user.saves),
        None => Ok(()),
    }
}

/// Where it leads, if it was won and there is anything after it.
pub fn onward(attempt: &Attempt, campaign: &Campaign) -> Option<Onward> {
    let world = attempt.settled_world();
    if world.outcome != Some(Outcome::Exit) || !world.stage.level.kind.needs_an_exit() {
        return None;
    }
    let next = campaign.after(attempt.origin.level?);
    let kits = world.kits();
    let mut logbook = attempt.origin.carried.logbook.clone();
    logbook.0.push(log_entry(world.viewer(attempt.session.player)));
    match next {
        Some(next) => Some(Onward::Level(next, Carried { kits, logbook })),
        None => (campaign.ending.is_some() || campaign.credits.is_some()).then_some(Onward::Ending(logbook)),
    }
}

/// The same counts as the debrief's, but that a party's damage is added up.
fn log_entry(viewer: Viewer) -> LogEntry {
    let world = viewer.world;
    let totals = Totals::of(world);
    LogEntry {
        level: world.stage.level.name.clone(),
        // In whole seconds, so that the column adds up.
        time: Ticks(viewer.time_alive().0 / Ticks::PER_SECOND * Ticks::PER_SECOND),
        kills: totals.kills.done,
        damage: world.total(|tally| tally.damage_taken),
        calls: world.record.calls.saturating_sub(world.record.renewals),
        secrets_found: totals.secrets.done,
        secrets: totals.secrets.of,
    }
}

/// Its line for the table. One that was not fair or not alone, or was given up with no score, has none.
pub fn arena_run(attempt: &Attempt, campaign: &Campaign) -> Option<ArenaRun> {
    let viewer = attempt.session.viewer();
    let world = viewer.world;
    let tally = viewer.player.tally;
    let is_fair = !world.options.god && !world.options.unseen && world.players.len() == 1;
    let is_worth_a_line = world.outcome.is_some() || tally.score > 0;
    (attempt.is_scored() && is_fair && is_worth_a_line).then(|| ArenaRun {
        campaign: campaign.name.clone(),
        arena: world.stage.level.source.stem(),
        difficulty: world.stage.profile.id.clone(),
        score: tally.score,
        seconds: viewer.time_alive().0 / Ticks::PER_SECOND,
        kills: tally.kills,
    })
}
