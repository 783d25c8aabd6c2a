//! Broodcall. Imports run one way, from the command line down to content: see `docs/architecture.md`.

mod ai;
mod app;
mod assets;
mod audio;
mod cli;
mod content;
mod headless;
mod net;
mod pilot;
mod platform;
mod render;
mod sim;
mod space;
mod store;
mod survey;
#[cfg(test)]
mod testing;
mod world;

fn main() -> std::process::ExitCode {
    platform::prepare_process();
    cli::run()
}
