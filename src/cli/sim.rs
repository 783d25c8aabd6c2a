//! `broodcall sim`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Args;
use rayon::prelude::*;

use super::output::json_line;
use super::player::{Casting, PlayerChoice};
use super::report::{self, Summary};
use super::setting::{self, Setting};
use super::target;
use crate::assets::Sounds;
use crate::audio::{Mixer, RATE, Soundscape};
use crate::content::{Pack, Ticks};
use crate::world::{Event, Options, World};

/// Runs are played this many at a time, so that their summaries come out as they go.
const BATCH: u64 = 16;

#[derive(Args)]
pub struct Sim {
    /// A level's file, or a built-in level's name
    level: PathBuf,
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
    #[command(flatten)]
    setting: Setting,
}

impl Sim {
    pub fn run(self) -> Result<()> {
        let game = target::open(Some(&self.level))?;
        let (world, casting) = (self.setting.world(&game)?, self.player.cast()?);
        let mut out = BufWriter::new(io::stdout().lock());
        if let Some(runs) = self.runs {
            return self.run_many(&world, &casting, runs, &mut out);
        }
        let mut recorder =
            self.wav.as_deref().map(|path| Recorder::new(path, &game.pack, &world)).transpose()?;
        let summary = self.play(world, &casting, |world, events| {
            report::tick(&mut out, world, events, self.trace)?;
            recorder
                .as_mut()
                .filter(|_| world.now.0 > 0)
                .map_or(Ok(()), |recorder| recorder.record(world, events))
        })?;
        recorder.map(|recorder| recorder.writer.finalize()).transpose()?;
        json_line(&mut out, &summary)?;
        Ok(out.flush()?)
    }

    fn run_many(&self, first: &World, casting: &Casting, runs: u64, out: &mut impl Write) -> Result<()> {
        let play = |run: u64| -> Result<Summary> {
            let seed = first.options.seed.wrapping_add(run);
            let mut summary = self.play(
                World::new(first.stage.clone(), Options { seed, ..first.options }),
                casting,
                |_, _| Ok(()),
            )?;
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
        mut world: World,
        casting: &Casting,
        mut watch: impl FnMut(&World, &[Event]) -> Result<()>,
    ) -> Result<Summary> {
        let (mut pilot, mut events) = (casting.pilot(world.options.seed), Vec::new());
        watch(&world, &events)?;
        while world.outcome.is_none() && world.now < self.seconds {
            events.clear();
            let command = pilot.command(&world)?;
            crate::sim::step(&mut world, command, &mut events);
            watch(&world, &events)?;
        }
        Ok(Summary::of(&world))
    }
}

/// Mixes the game's sound into a file in place of a device.
struct Recorder {
    soundscape: Soundscape,
    mixer: Mixer,
    writer: hound::WavWriter<BufWriter<File>>,
}

impl Recorder {
    fn new(path: &Path, pack: &Pack, world: &World) -> Result<Self> {
        let (mut soundscape, mut mixer) = (Soundscape::new(Arc::new(Sounds::load(pack)?)), Mixer::default());
        soundscape.change_scene(world.stage.level.music.as_ref(), &mut mixer);
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let writer = hound::WavWriter::create(path, spec)
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { soundscape, mixer, writer })
    }

    fn record(&mut self, world: &World, events: &[Event]) -> Result<()> {
        let mut frames = [[0.0; 2]; (RATE / Ticks::PER_SECOND) as usize];
        self.soundscape.hear(world, events, &mut self.mixer);
        self.mixer.fill(&mut frames);
        Ok(frames
            .as_flattened()
            .iter()
            .try_for_each(|level| self.writer.write_sample((level * f32::from(i16::MAX)) as i16))?)
    }
}
