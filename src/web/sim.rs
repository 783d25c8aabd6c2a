//! As much of `broodcall sim` as it takes to show that a run goes here as it does on a desktop.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::errors::for_the_page;
use crate::content::{Game, LevelIndex, Script, Source, Ticks};
use crate::headless::{Role, Roles, Summary, json_line, play, report};
use crate::platform::UserFiles;
use crate::sim::begin;
use crate::store::{self, Notes, Save};
use crate::world::{Options, PlayerCount, Stage, World};

/// The options of the same names.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Run {
    level: Option<PathBuf>,
    load: Option<PathBuf>,
    difficulty: Option<PathBuf>,
    seed: u64,
    players: usize,
    /// The text of one. Without it the bot plays.
    script: Option<String>,
    seconds: f32,
    trace: Option<u32>,
}

/// From the options, in JSON, to all that `sim` would print.
#[wasm_bindgen]
pub fn sim(options: &str, files: &UserFiles) -> Result<String, JsError> {
    print_run(&serde_json::from_str(options)?, files).map_err(for_the_page)
}

fn print_run(run: &Run, files: &UserFiles) -> Result<String> {
    let Save { mut world, notes, .. } = match &run.load {
        Some(file) => Save::read(files, file)?,
        None => fresh_game(run, files)?,
    };
    let role = match &run.script {
        Some(text) => Role::Script(Script::parse(Source::new("script", text.as_bytes()))?),
        None => Role::Bot,
    };
    let mut pilots = Roles(vec![role]).pilots(&world);
    pilots.resume(&notes.bots);
    let mut out = Vec::new();
    let mut at_the_start = Vec::new();
    begin(&mut world, &mut at_the_start);
    report::tick(&mut out, &world, &at_the_start, run.trace)?;
    play(&mut world, &mut pilots, Ticks::of(run.seconds), |world, events| {
        Ok(report::tick(&mut out, world, events, run.trace)?)
    })?;
    json_line(&mut out, &Summary::of(&world))?;
    Ok(String::from_utf8(out)?)
}

fn fresh_game(run: &Run, files: &UserFiles) -> Result<Save> {
    let game = Game::open(run.level.as_deref())?;
    let profile = store::choose_profile(&game.rules, files, run.difficulty.as_deref())?;
    let options =
        Options { seed: run.seed, players: PlayerCount::nearest_to(run.players), ..Options::default() };
    let world = World::new(Stage::load(&game, LevelIndex::FIRST, profile)?, options);
    Ok(Save { pack: game.pack, world, notes: Notes::default() })
}
