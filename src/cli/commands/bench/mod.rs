//! `broodcall bench`

mod co_op;
mod shapes;
mod ticks;
mod timing;

use std::io;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Subcommand, value_parser};
use serde_json::json;

use crate::assets::{Art, Assets};
use crate::cli::game_options;
use crate::content::{Game, LevelIndex, Profile, Ticks};
use crate::headless::json_line;
use crate::pilot::Bot;
use crate::platform::time;
use crate::render::{self, Brush, Frame, Size, View};
use crate::sim;
use crate::world::{Options, PlayerId, Stage, World};
use timing::mean_and_p99;

#[derive(Subcommand)]
pub enum Bench {
    /// Time each frame as the bot fights through a level
    Render {
        /// A level's file, or a built-in level's name [default: the first]
        level: Option<PathBuf>,
        /// The frame's size in pixels
        #[arg(long, value_name = "WxH", default_value = "1920x1080")]
        size: Size,
        /// How many threads draw [default: one for each core]
        #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
        threads: Option<u16>,
        /// Draw as a processor with no AVX-512 does
        #[arg(long)]
        plain: bool,
    },
    /// Time each tick as alerted aliens hunt the player through a level that is made for the purpose
    Sim(ticks::Hunt),
    /// Time the survey that `check` makes of such a level
    Check(shapes::MadeLevel),
    /// Roll back 8 ticks at every tick as bots play a level on the hardest difficulty, and fail if one comes out differently
    Rollback {
        #[command(flatten)]
        party: co_op::BotParty,
        /// Stop after this much play
        #[arg(long, value_name = "S", default_value = "600", value_parser = game_options::seconds)]
        seconds: Ticks,
    },
    /// Count the bytes that each player sends as bots play in real time, 150 ms from the host and back. It opens no port
    Traffic {
        #[command(flatten)]
        party: co_op::BotParty,
        /// How long to play
        #[arg(long, value_name = "S", default_value = "30", value_parser = game_options::seconds)]
        seconds: Ticks,
    },
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let line = match self {
            Self::Render { level, size, threads, plain } => {
                let pool =
                    rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build()?;
                let game = Game::open(level.as_deref())?;
                let brush = if plain { Brush::without_avx_512() } else { Brush::default() };
                pool.install(|| time_frames(&game, size, brush))?
            }
            Self::Sim(hunt) => hunt.time_ticks()?,
            Self::Check(level) => ticks::time_a_check(&level)?,
            Self::Rollback { party, seconds } => party.time_rollbacks(seconds)?,
            Self::Traffic { party, seconds } => party.count_bytes(seconds)?,
        };
        Ok(json_line(&mut io::stdout(), &line)?)
    }
}

fn time_frames(game: &Game, size: Size, brush: Brush) -> Result<serde_json::Value> {
    const LONGEST: Ticks = Ticks::of(120.0);
    let stage = Stage::load(game, LevelIndex::FIRST, Profile::usual(&game.rules))?;
    let assets = Assets::load(&game.pack, Art::load(&game.pack)?, &stage)?;
    let mut world = World::new(stage, Options { god: true, ..Options::default() });
    let mut bot = Bot::new(0, PlayerId::FIRST);
    let view = View { status_bar: false, ..View::default() };
    let mut frame = Frame::new(size);
    let mut times = Vec::new();
    let mut with_creatures = 0;
    let mut renderer = render::Renderer::default();
    renderer.brush = brush;
    while world.outcome.is_none() && world.now < LONGEST {
        let command = bot.command(world.viewer(PlayerId::FIRST));
        let mut events = Vec::new();
        sim::step(&mut world, &[command], &mut events);
        let viewer = world.viewer(PlayerId::FIRST);
        let ((), milliseconds) = time(|| {
            renderer.aftermath.note(&world, &assets, &events);
            renderer.draw(viewer, &view, &assets, &mut frame);
        });
        times.push(milliseconds);
        std::hint::black_box(&frame.pixels);
        with_creatures += u32::from(world.creatures().any(|(id, _)| viewer.sees(id)));
    }
    let frames = times.len();
    let [mean, p99] = mean_and_p99(times);
    Ok(json!({
        "render_ms": mean,
        "p99_ms": p99,
        "size": format!("{}x{}", size.width, size.height),
        "threads": rayon::current_num_threads(),
        "frames": frames,
        "frames_with_creatures": with_creatures,
    }))
}
