//! The command line.

mod co_op_options;
mod commands;
mod findings;
mod game_options;
mod output;
mod pilot_options;
#[cfg(test)]
mod tests;
mod wav_recorder;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::app::Launch;
use crate::content::{Faults, printable};
use crate::platform::tell;
use commands::{bench, catalogue, check, list, map, pack, play, scaffold, shot, sim};

/// A raycaster FPS whose aliens remember where they saw you, scream for help and wait for backup.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "broodcall", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Verb>,
    #[command(flatten)]
    window: play::InAWindow,
}

#[derive(Subcommand)]
enum Verb {
    /// Play a level or a pack at once
    Play(play::Play),
    /// Check levels, rules and packs
    Check(check::Check),
    /// Draw a level's plan, with its things and control-point graph
    Map(map::Map),
    /// Write what the player sees to a PNG, with no window
    Shot(shot::Shot),
    /// Play with no window, as fast as possible, printing JSON Lines
    Sim(sim::Sim),
    /// Start a pack of your own, which plays at once
    New(scaffold::New),
    /// Check a pack, and zip it to share
    Pack(pack::Pack),
    /// Print the names of one kind, such as textures
    List(list::List),
    /// Write a web page of every creature, thing, texture and sound
    Catalogue(catalogue::Catalogue),
    /// Copy the built-in levels, rules, pictures and sounds into a folder
    Export(scaffold::Export),
    /// Print the JSON Schema of a file format
    Schema(scaffold::Schema),
    /// Measure the renderer, the simulation or co-op
    #[command(subcommand)]
    Bench(bench::Bench),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => cli.window.run(None, Launch::default()),
        Some(Verb::Play(play)) => play.run(),
        Some(Verb::Check(check)) => check.run(),
        Some(Verb::Map(map)) => map.run(),
        Some(Verb::Shot(shot)) => shot.run(),
        Some(Verb::Sim(options)) => sim::run(&options),
        Some(Verb::New(new)) => new.run(),
        Some(Verb::Pack(pack)) => pack.run(),
        Some(Verb::List(list)) => list.run(),
        Some(Verb::Catalogue(catalogue)) => catalogue.run(),
        Some(Verb::Export(export)) => export.run(),
        Some(Verb::Schema(schema)) => schema.run(),
        Some(Verb::Bench(bench)) => bench.run(),
        Some(Verb::Completions { shell }) => completions(shell),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    match error.downcast_ref::<Faults>() {
        Some(faults) => tell(faults),
        None => tell(format_args!("error: {}", printable(&format!("{error:#}")))),
    }
    ExitCode::FAILURE
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "broodcall", &mut script);
    Ok(io::Write::write_all(&mut io::stdout(), &script)?)
}
