//! What an attempt has earned: the way on, or a line in an arena's table.

use crate::app::screens::{Attempt, Carried};
use crate::content::{Campaign, LevelIndex, Ticks};
use crate::store::{ArenaRun, LogEntry, Logbook};
use crate::survey::Totals;
use crate::world::{Outcome, Viewer};

pub enum Onward {
    Level(LevelIndex, Carried),
    Ending(Logbook),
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
