//! `broodcall sim`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rayon::prelude::*;

use super::output::json_line;
use super::player::{Casting, Pilot, PlayerChoice};
use super::recorder::Recorder;
use super::report::{self, Summary};
use super::setting::{self, Setting};
use crate::content::{Game, Ticks};
use crate::store::{self, Notes, Save};
use crate::world::{Event, Options, Outcome, Stage, World};

/// Runs are played this many at a time, so that their summaries come out as they go.
const BATCH: u64 = 16;

#[derive(Args)]
pub struct Sim {
    /// A level's file, or a built-in level's name
    #[arg(required_unless_present_any = ["load", "campaign"])]
    level: Option<PathBuf>,
    /// Stop after this much play
    #[arg(long, value_name = "S", default_value = "60", value_parser = setting::seconds)]
    seconds: Ticks,
    #[command(flatten)]
    player: PlayerChoice,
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
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "runs", "Setting"])]
    load: Option<PathBuf>,
    /// Play each level of a pack in turn until one is not finished, and print only their summaries
    #[arg(long, conflicts_with_all = ["runs", "wav", "save", "load", "trace"])]
    campaign: bool,
    #[command(flatten)]
    setting: Setting,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let (casting, mut out) = (self.player.cast()?, BufWriter::new(io::stdout().lock()));
        if let Some(file) = &self.load {
            return self.run_one(Save::read(file)?, &casting, &mut out);
        }
        let game = Game::open(self.level.as_deref())?;
        let world = self.setting.world(&game)?;
        match self.runs {
            Some(runs) => self.run_many(&world, &casting, runs, &mut out),
            None if self.campaign => self.run_campaign(&game, world, &casting, &mut out),
            None => {
                let notes =
                    Notes { target: game.target.map(|path| path.display().to_string()), ..Notes::default() };
                self.run_one(Save { pack: game.pack, world, notes }, &casting, &mut out)
            }
        }
    }

    fn run_one(&self, mut game: Save, casting: &Casting, out: &mut impl Write) -> Result<()> {
        let mut recorder =
            self.wav.as_deref().map(|path| Recorder::new(path, &game.pack, &game.world)).transpose()?;
        let mut pilot = casting.pilot(game.world.options.seed).resume(game.notes.bot.take());
        report::tick(out, &game.world, &[], self.trace)?;
        let summary = self.play(&mut game.world, &mut pilot, |world, events| {
            report::tick(out, world, events, self.trace)?;
            recorder.as_mut().map_or(Ok(()), |recorder| recorder.record(world, events))
        })?;
        recorder.map(Recorder::finish).transpose()?;
        if let Some(file) = &self.save {
            game.notes.bot = pilot.into_bot();
            store::write(
                file,
                &game.to_bytes(&file.file_stem().unwrap_or_default().to_string_lossy(), None)?,
            )?;
        }
        json_line(out, &summary)?;
        Ok(out.flush()?)
    }

    fn run_campaign(
        &self,
        game: &Game,
        mut world: World,
        casting: &Casting,
        out: &mut impl Write,
    ) -> Result<()> {
        let mut later = game.campaign.levels().skip(1);
        loop {
            let options = Options { at: None, facing: None, ..world.options };
            let mut summary = self.play(&mut world, &mut casting.pilot(options.seed), |_, _| Ok(()))?;
            summary.level = Some(world.stage.level.source.stem());
            json_line(out, &summary)?;
            out.flush()?;
            let Some(next) = later.next().filter(|_| world.outcome == Some(Outcome::Exit)) else {
                return Ok(());
            };
            let kit = world.kit();
            world = World::new(Stage::load(game, next, world.stage.profile.clone())?, options);
            world.equip(&kit);
        }
    }

    fn run_many(&self, first: &World, casting: &Casting, runs: u64, out: &mut impl Write) -> Result<()> {
        let play = |run: u64| -> Result<Summary> {
            let seed = first.options.seed.wrapping_add(run);
            let mut world = World::new(first.stage.clone(), Options { seed, ..first.options });
            let mut summary = self.play(&mut world, &mut casting.pilot(seed), |_, _| Ok(()))?;
            summary.seed = Some(seed);
            Ok(summary)
        };
        for start in (0..runs).step_by(BATCH as usize) {
            for summary in (start..runs.min(start + BATCH)).into_par_iter().map(play).collect::<Vec<_>>() {
                json_line(out, &summary?)?;
            }
            out.flush()?;
        }
        Ok(())
    }

    fn play(
        &self,
        world: &mut World,
        pilot: &mut Pilot,
        mut watch: impl FnMut(&World, &[Event]) -> Result<()>,
    ) -> Result<Summary> {
        let (until, mut events) = (world.now + self.seconds, Vec::new());
        while world.outcome.is_none() && world.now < until {
            events.clear();
            crate::sim::step(world, pilot.command(world)?, &mut events);
            watch(world, &events)?;
        }
        Ok(Summary::of(world))
    }
}
