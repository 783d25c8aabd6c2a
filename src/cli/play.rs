//! `broodcall` and `broodcall play`

use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use super::setting::Setting;
use super::{output, report, target};
use crate::app::{self, Launch, Start};
use crate::content::Profile;
use crate::platform;

#[derive(Args)]
pub struct Play {
    /// A level's file, a built-in level's name or a pack's folder [default: the campaign]
    #[arg(value_name = "LEVEL|PACK")]
    target: Option<PathBuf>,
    #[command(flatten)]
    window: InAWindow,
}

#[derive(Args)]
pub struct InAWindow {
    /// Leave the sound device alone
    #[arg(long)]
    mute: bool,
    /// Print events as `sim` does, and every actor's state every TICKS ticks
    #[arg(long, value_name = "TICKS", value_parser = clap::value_parser!(u32).range(1..))]
    trace: Option<u32>,
    #[command(flatten)]
    setting: Setting,
}

impl Play {
    pub fn run(self) -> Result<()> {
        self.window.run(self.target.as_deref(), Start::InPlay)
    }
}

impl InAWindow {
    pub fn run(self, target: Option<&Path>, start: Start) -> Result<()> {
        let game = target::open(target)?;
        let first = self.setting.world(&game)?;
        let wanted = first.stage.profile.clone();
        // A fault in a later level is better met now than after playing up to it.
        for level in 1..game.levels.len() {
            game.stage(level, wanted.clone())?;
        }
        let (mut profiles, left_out) = Profile::list(&game.rules, platform::profiles_folder().as_deref());
        left_out.0.iter().for_each(output::tell);
        let chosen = profiles.iter().position(|profile| profile.id == wanted.id).unwrap_or(profiles.len());
        profiles.splice(chosen..profiles.len().min(chosen + 1), [wanted]);
        let reseeds = self.setting.seed.is_none();
        let launch =
            Launch { game, start, profiles, chosen, options: first.options, reseeds, mute: self.mute };
        app::run(launch, &mut |world, events| match self.trace {
            Some(_) => Ok(report::tick(&mut io::stdout().lock(), world, events, self.trace)?),
            None => Ok(()),
        })
    }
}
