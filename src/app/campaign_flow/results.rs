//! What an attempt has earned: the way on, or a line in an arena's table.

use crate::app::screens::Attempt;
use crate::content::{Campaign, LevelIndex, Ticks};
use crate::store::ArenaRun;
use crate::world::{Kit, Outcome};

pub enum Onward {
    Level(LevelIndex, Kit),
    Ending(String),
}

/// Where it leads, if it was won and there is anything after it.
pub fn onward(attempt: &Attempt, campaign: &Campaign) -> Option<Onward> {
    let world = &attempt.session.world;
    if world.outcome != Some(Outcome::Exit) || !world.stage.level.kind.needs_an_exit() {
        return None;
    }
    match campaign.after(attempt.origin.level?) {
        Some(next) => Some(Onward::Level(next, world.kit(attempt.session.player))),
        None => campaign.ending.clone().map(Onward::Ending),
    }
}

/// Its line for the table. One that was not fair, or was given up with no score, has none.
pub fn arena_run(attempt: &Attempt, campaign: &Campaign) -> Option<ArenaRun> {
    let viewer = attempt.session.viewer();
    let world = viewer.world;
    let tally = viewer.player.tally;
    let is_fair = !world.options.god && !world.options.unseen;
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
