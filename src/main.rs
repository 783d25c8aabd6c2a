//! Broodcall. Imports run one way, from the command line down to content: see `docs/architecture.md`.
#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "much is for the command line alone")
)]

mod ai;
mod app;
mod assets;
mod audio;
#[cfg(not(target_family = "wasm"))]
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
#[cfg(target_family = "wasm")]
mod web;
mod world;

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    platform::prepare_process();
    cli::run()
}

/// The page's script calls what is in `web`.
#[cfg(target_family = "wasm")]
fn main() {
    console_error_panic_hook::set_once();
}
