//! What `sim` can be asked for, and the parts of its output that are the same however it is played.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::co_op_options::CoOpOptions;
use crate::cli::game_options::{self, GameOptions};
use crate::cli::pilot_options::PilotOptions;
use crate::cli::wav_recorder::WavRecorder;
use crate::content::{Game, LevelIndex, Ticks};
use crate::headless::{Summary, json_line};
use crate::platform::{self, Disk};
use crate::store::{Notes, Save};
use crate::world::{Options, Outcome, PlayerCount, PlayerId, Stage, World};

const USUAL_LENGTH: Ticks = Ticks::of(60.0);

#[derive(Args)]
pub struct Sim {
    /// A level's file, a built-in level's name, or a pack's folder or zip
    #[arg(required_unless_present_any = ["load", "campaign", "join"])]
    pub(super) level: Option<PathBuf>,
    /// Stop after this much play [default: 60, or the host's]
    #[arg(long, value_name = "S", value_parser = game_options::seconds)]
    pub(super) seconds: Option<Ticks>,
    /// How many players there are, from 1 to 4. Give --player once for all of them, or once for each [default: 1, or 2 with --host]
    #[arg(long, value_name = "N")]
    pub(super) players: Option<PlayerCount>,
    #[command(flatten)]
    pub(super) pilots: PilotOptions,
    /// Print every actor's state at tick 0 and every TICKS ticks
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) trace: Option<u32>,
    /// Play N seeds from --seed on, and print only their summaries
    #[arg(long, value_name = "N", conflicts_with = "co_op", value_parser = clap::value_parser!(u64).range(1..))]
    pub(super) runs: Option<u64>,
    /// Write what the player would hear to a WAV file
    #[arg(long, value_name = "FILE", conflicts_with = "runs")]
    pub(super) wav: Option<PathBuf>,
    /// Write a saved game at the end
    #[arg(long, value_name = "FILE", conflicts_with = "runs")]
    pub(super) save: Option<PathBuf>,
    /// Go on from a saved game, with the options that it holds
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "runs", "join", "GameOptions"])]
    pub(super) load: Option<PathBuf>,
    /// Play each level of a pack in turn until one is not finished, and print only their summaries unless --trace is given
    #[arg(long, conflicts_with_all = ["runs", "wav", "save", "load"])]
    pub(super) campaign: bool,
    #[command(flatten)]
    pub(super) game_options: GameOptions,
    #[command(flatten)]
    pub(super) co_op: CoOpOptions,
}

impl Sim {
    pub(super) fn length(&self) -> Ticks {
        self.seconds.unwrap_or(USUAL_LENGTH)
    }

    /// What was named with `--load`.
    pub(super) fn saved_game(&self) -> Result<Option<Save>> {
        self.load.as_ref().map(|file| Save::read(&Disk::of_the_user(), file)).transpose()
    }

    pub(super) fn fresh_game(&self, game: &Game, players: PlayerCount) -> Result<Save> {
        let world = self.game_options.world(game, players)?;
        let target = game.target.as_ref().map(|path| path.display().to_string());
        Ok(Save { pack: game.pack.clone(), world, notes: Notes { target, ..Notes::default() } })
    }

    pub(super) fn recorder(&self, save: &Save, listener: PlayerId) -> Result<Option<WavRecorder>> {
        self.wav.as_ref().map(|path| WavRecorder::new(path, &save.pack, &save.world, listener)).transpose()
    }

    /// Whether events are printed, or only summaries.
    pub(super) fn is_aloud(&self) -> bool {
        !self.campaign || self.trace.is_some()
    }

    /// Writes the files that were asked for, and prints the summary.
    pub(super) fn conclude(
        &self,
        save: &Save,
        recorder: Option<WavRecorder>,
        out: &mut impl Write,
    ) -> Result<()> {
        if let Some(recorder) = recorder {
            recorder.finish()?;
        }
        if let Some(file) = &self.save {
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            platform::write_whole(file, &save.to_bytes(&name, None)?)?;
        }
        let mut summary = Summary::of(&save.world);
        summary.level = self.campaign.then(|| save.world.stage.level.source.stem());
        json_line(out, &summary)?;
        Ok(out.flush()?)
    }

    /// Under `--campaign`, a fresh world in which each player has what they left `finished` with.
    pub(super) fn next_level(
        &self,
        game: &Game,
        level: Option<LevelIndex>,
        finished: &World,
    ) -> Result<Option<World>> {
        let is_won = finished.outcome == Some(Outcome::Exit);
        let Some(level) = level.filter(|_| self.campaign && is_won) else { return Ok(None) };
        let stage = Stage::load(game, level, finished.stage.profile.clone())?;
        let mut world = World::new(stage, Options { at: None, facing: None, ..finished.options });
        world.equip_all(&finished.kits());
        Ok(Some(world))
    }
}
