//! What a tick costs in a level full of creatures, and what checking such a level does.

use std::f32::consts::FRAC_PI_2;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use serde_json::{Value, json};

use super::shapes::MadeLevel;
use super::timing::{mean_and_p99, rounded};
use crate::cli::game_options;
use crate::content::{Game, LevelIndex, Profile, Ticks};
use crate::platform::{Disk, time};
use crate::survey::survey;
use crate::world::{Command, Options, PlayerId, Stage, Throttle, Turn, Viewer, World};
use crate::{sim, store};

#[derive(Args)]
pub struct Hunt {
    #[command(flatten)]
    level: MadeLevel,
    /// How long to play
    #[arg(long, value_name = "S", default_value = "60", value_parser = game_options::seconds)]
    seconds: Ticks,
    /// A difficulty's name or file [default: the hardest]
    #[arg(long, value_name = "NAME|FILE")]
    difficulty: Option<PathBuf>,
    /// Leave the aliens unalerted, and the player unseen
    #[arg(long)]
    calm: bool,
    /// Have the player run about and shoot
    #[arg(long)]
    running: bool,
}

impl Hunt {
    pub fn time_ticks(&self) -> Result<Value> {
        let game = self.level.game()?;
        let profile = self.profile(&game)?;
        let options = Options { god: true, alerted: !self.calm, unseen: self.calm, ..Options::default() };
        let (world, load) =
            time(|| Stage::load(&game, LevelIndex::FIRST, profile).map(|stage| World::new(stage, options)));
        let mut world = world?;
        // In a window the first frame has this done before any tick.
        let (_, light) = time(|| world.light());
        let mut events = Vec::new();
        let mut tick = || {
            let command =
                if self.running { run_about(world.viewer(PlayerId::FIRST)) } else { Command::default() };
            events.clear();
            sim::step(&mut world, &[command], &mut events);
            // The next frame would pay for any change in it.
            world.light();
        };
        let times: Vec<f64> = (0..self.seconds.0.max(1)).map(|_| time(&mut tick).1).collect();
        let worst = times.iter().copied().fold(0.0, f64::max);
        let [mean, p99] = mean_and_p99(times);
        let hunting = world.living().filter(|(_, actor)| actor.mind.beliefs.contact.is_some()).count();
        Ok(json!({
            "tick_ms": mean,
            "p99_ms": p99,
            "worst_ms": rounded(worst),
            "load_ms": rounded(load),
            "light_ms": rounded(light),
            "shape": self.level.shape.to_string(),
            "aliens": self.level.aliens,
            "side": self.level.side,
            "hunting_at_the_end": hunting,
        }))
    }

    fn profile(&self, game: &Game) -> Result<Profile> {
        match self.difficulty.as_deref() {
            Some(chosen) => Ok(store::choose_profile(&game.rules, &Disk::of_the_user(), Some(chosen))?),
            None => Profile::list(&game.rules, Vec::new()).pop().context("there is no difficulty"),
        }
    }
}

/// Straight on and through any door, turning when it is held up. The bot would cost more than the ticks.
fn run_about(me: Viewer) -> Command {
    let is_time_to_act = me.world.now.0.is_multiple_of(Ticks::PER_SECOND);
    let turns = is_time_to_act && me.body.speed() < 1.0;
    Command {
        forward: Throttle::of(1.0),
        turn: Turn::of(if turns { FRAC_PI_2 } else { 0.0 }),
        run: true,
        fire: is_time_to_act,
        operate: is_time_to_act,
        ..Command::default()
    }
}

pub fn time_a_check(level: &MadeLevel) -> Result<Value> {
    let game = level.game()?;
    let (stage, load) = time(|| Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules)));
    let stage = stage?;
    let (findings, check) = time(|| survey(&stage, ""));
    Ok(json!({
        "check_ms": rounded(check),
        "load_ms": rounded(load),
        "shape": level.shape.to_string(),
        "findings": findings.len(),
    }))
}
