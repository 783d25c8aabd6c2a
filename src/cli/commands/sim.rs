//! `broodcall sim`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;

use crate::cli::game_options::{self, GameOptions};
use crate::cli::output::json_line;
use crate::cli::pilots::{PilotOptions, Pilots, Roles};
use crate::cli::report;
use crate::cli::summary::Summary;
use crate::cli::wav_recorder::WavRecorder;
use crate::content::{Game, LevelIndex, Ticks};
use crate::platform::{self, Disk};
use crate::sim;
use crate::store::{Notes, Save};
use crate::world::{Event, Options, Outcome, PlayerCount, Stage, World};

/// Runs are played this many at a time, so that their summaries come out as they go.
const BATCH: u64 = 16;

#[derive(Args)]
pub struct Sim {
    /// A level's file, or a built-in level's name
    #[arg(required_unless_present_any = ["load", "campaign"])]
    level: Option<PathBuf>,
    /// Stop after this much play
    #[arg(long, value_name = "S", default_value = "60", value_parser = game_options::seconds)]
    seconds: Ticks,
    /// How many players there are, from 1 to 4. Give --player once for all of them, or once for each
    #[arg(long, value_name = "N", default_value = "1", conflicts_with = "load")]
    players: PlayerCount,
    #[command(flatten)]
    pilots: PilotOptions,
    /// Print every actor's state at tick 0 and every TICKS ticks
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    trace: Option<u32>,
    /// Play N seeds from --seed on, and print only their summaries
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// Write what the player would hear to a WAV file
    #[arg(long, value_name = "FILE", conflicts_with = "runs")]
    wav: Option<PathBuf>,
    /// Write a saved game at the end
    #[arg(long, value_name = "FILE", conflicts_with = "runs")]
    save: Option<PathBuf>,
    /// Go on from a saved game, with the options that it holds
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "runs", "GameOptions"])]
    load: Option<PathBuf>,
    /// Play each level of a pack in turn until one is not finished, and print only their summaries unless --trace is given
    #[arg(long, conflicts_with_all = ["runs", "wav", "save", "load"])]
    campaign: bool,
    #[command(flatten)]
    game_options: GameOptions,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(file) = &self.load {
            let save = Save::read(&Disk::of_the_user(), file)?;
            let roles = self.pilots.roles(save.world.players.len())?;
            return self.run_one(save, &roles, &mut out);
        }
        let roles = self.pilots.roles(self.players.get())?;
        let game = Game::open(self.level.as_deref())?;
        let world = self.game_options.world(&game, self.players)?;
        if let Some(runs) = self.runs {
            self.run_many(&world, &roles, runs, &mut out)
        } else if self.campaign {
            self.run_campaign(&game, world, &roles, &mut out)
        } else {
            let target = game.target.map(|path| path.display().to_string());
            let notes = Notes { target, ..Notes::default() };
            self.run_one(Save { pack: game.pack, world, notes }, &roles, &mut out)
        }
    }

    fn run_one(&self, mut game: Save, roles: &Roles, out: &mut impl Write) -> Result<()> {
        let mut recorder = match &self.wav {
            Some(path) => Some(WavRecorder::new(path, &game.pack, &game.world)?),
            None => None,
        };
        let mut pilots = roles.pilots(&game.world);
        pilots.resume(&game.notes.bots);
        let mut at_the_start = Vec::new();
        sim::begin(&mut game.world, &mut at_the_start);
        report::tick(out, &game.world, &at_the_start, self.trace)?;
        if let Some(recorder) = &mut recorder {
            recorder.hear(&game.world, &at_the_start);
        }
        let summary = self.play(&mut game.world, &mut pilots, |world, events| {
            report::tick(out, world, events, self.trace)?;
            recorder.as_mut().map_or(Ok(()), |recorder| recorder.record(world, events))
        })?;
        if let Some(recorder) = recorder {
            recorder.finish()?;
        }
        if let Some(file) = &self.save {
            game.notes.bots = pilots.into_bots();
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            platform::write_whole(file, &game.to_bytes(&name, None)?)?;
        }
        json_line(out, &summary)?;
        Ok(out.flush()?)
    }

    fn run_campaign(&self, game: &Game, mut world: World, roles: &Roles, out: &mut impl Write) -> Result<()> {
        let mut later = game.campaign.levels().skip(1);
        loop {
            let mut summary = if self.trace.is_some() {
                self.play_aloud(&mut world, roles, out)?
            } else {
                self.play_unwatched(&mut world, roles)?
            };
            summary.level = Some(world.stage.level.source.stem());
            json_line(out, &summary)?;
            out.flush()?;
            match later.next() {
                Some(level) if world.outcome == Some(Outcome::Exit) => {
                    world = next_level(game, level, &world)?
                }
                _ => return Ok(()),
            }
        }
    }

    fn play_aloud(&self, world: &mut World, roles: &Roles, out: &mut impl Write) -> Result<Summary> {
        let mut pilots = roles.pilots(world);
        let mut at_the_start = Vec::new();
        sim::begin(world, &mut at_the_start);
        report::tick(out, world, &at_the_start, self.trace)?;
        self.play(world, &mut pilots, |world, events| Ok(report::tick(out, world, events, self.trace)?))
    }

    fn run_many(&self, first: &World, roles: &Roles, runs: u64, out: &mut impl Write) -> Result<()> {
        let play = |run: u64| -> Result<Summary> {
            let seed = first.options.seed.wrapping_add(run);
            let mut world = World::new(first.stage.clone(), Options { seed, ..first.options });
            let mut summary = self.play_unwatched(&mut world, roles)?;
            summary.seed = Some(seed);
            Ok(summary)
        };
        for start in (0..runs).step_by(BATCH as usize) {
            let batch: Vec<Result<Summary>> =
                (start..runs.min(start + BATCH)).into_par_iter().map(play).collect();
            for summary in batch {
                json_line(out, &summary?)?;
            }
            out.flush()?;
        }
        Ok(())
    }

    fn play_unwatched(&self, world: &mut World, roles: &Roles) -> Result<Summary> {
        self.play(world, &mut roles.pilots(world), |_, _| Ok(()))
    }

    fn play(
        &self,
        world: &mut World,
        pilots: &mut Pilots,
        mut watch: impl FnMut(&World, &[Event]) -> Result<()>,
    ) -> Result<Summary> {
        let until = world.now + self.seconds;
        let mut events = Vec::new();
        // So that a pilot sees the same level whether or not the run is watched.
        sim::begin(world, &mut events);
        while world.outcome.is_none() && world.now < until {
            events.clear();
            sim::step(world, &pilots.commands(world)?, &mut events);
            watch(world, &events)?;
        }
        Ok(Summary::of(world))
    }
}

/// A fresh world in which each player has what they left `finished` with.
fn next_level(game: &Game, level: LevelIndex, finished: &World) -> Result<World> {
    let stage = Stage::load(game, level, finished.stage.profile.clone())?;
    let mut world = World::new(stage, Options { at: None, facing: None, ..finished.options });
    for id in finished.player_ids() {
        world.equip(id, &finished.kit(id));
    }
    Ok(world)
}
