//! Playing every player here.

use std::io::Write;

use anyhow::Result;
use clap::error::ErrorKind;
use rayon::prelude::*;

use super::options::Sim;
use crate::content::Game;
use crate::headless::{Roles, Summary, json_line, play, report};
use crate::sim::begin;
use crate::store::Save;
use crate::world::{Event, Options, PlayerId, World};

/// Runs are played this many at a time, so that their summaries come out as they go.
const BATCH: u64 = 16;

pub fn run(sim: &Sim, out: &mut impl Write) -> Result<()> {
    if sim.load.is_some() && sim.players.is_some() {
        let message = "--players cannot be used with --load, since the save says how many there are\n";
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message).into());
    }
    if let Some(mut save) = sim.saved_game()? {
        let roles = sim.pilots.roles(save.world.players.len())?;
        return run_one(sim, &mut save, &roles, out);
    }
    let players = sim.players.unwrap_or_default();
    let roles = sim.pilots.roles(players.get())?;
    let game = Game::open(sim.level.as_deref())?;
    let mut save = sim.fresh_game(&game, players)?;
    if let Some(runs) = sim.runs {
        return run_many(sim, &save.world, &roles, runs, out);
    }
    let mut later = game.campaign.levels().skip(1);
    loop {
        run_one(sim, &mut save, &roles, out)?;
        let Some(world) = sim.next_level(&game, later.next(), &save.world)? else { return Ok(()) };
        save.world = world;
        save.notes.bots.clear();
    }
}

fn run_one(sim: &Sim, save: &mut Save, roles: &Roles, out: &mut impl Write) -> Result<()> {
    let mut recorder = sim.recorder(save, PlayerId::FIRST)?;
    let mut pilots = roles.pilots(&save.world);
    pilots.resume(&save.notes.bots);
    let mut print = |world: &World, events: &[Event]| {
        if sim.is_aloud() { report::tick(out, world, events, sim.trace) } else { Ok(()) }
    };
    let mut at_the_start = Vec::new();
    begin(&mut save.world, &mut at_the_start);
    print(&save.world, &at_the_start)?;
    if let Some(recorder) = &mut recorder {
        recorder.hear(&save.world, &at_the_start);
    }
    play(&mut save.world, &mut pilots, sim.length(), |world, events| {
        print(world, events)?;
        recorder.as_mut().map_or(Ok(()), |recorder| recorder.record(world, events))
    })?;
    save.notes.bots = pilots.into_bots();
    sim.conclude(save, recorder, out)
}

fn run_many(sim: &Sim, first: &World, roles: &Roles, runs: u64, out: &mut impl Write) -> Result<()> {
    let play_unwatched = |run: u64| -> Result<Summary> {
        let seed = first.options.seed.wrapping_add(run);
        let mut world = World::new(first.stage.clone(), Options { seed, ..first.options });
        let mut pilots = roles.pilots(&world);
        play(&mut world, &mut pilots, sim.length(), |_, _| Ok(()))?;
        let mut summary = Summary::of(&world);
        summary.seed = Some(seed);
        Ok(summary)
    };
    for start in (0..runs).step_by(BATCH as usize) {
        let batch: Vec<Result<Summary>> =
            (start..runs.min(start + BATCH)).into_par_iter().map(play_unwatched).collect();
        for summary in batch {
            json_line(out, &summary?)?;
        }
        out.flush()?;
    }
    Ok(())
}
