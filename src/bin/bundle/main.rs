//! Squeezes the game for download, since with gzip alone it is far over the site's limit.
//!
//! It is a small WebAssembly module of its own. `web/assemble.js` packs with it, and the page's workers unpack.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "elsewhere it is only tested"))]

mod archive;
mod coder;
#[cfg(target_family = "wasm")]
mod exports;
mod pictures;
#[expect(dead_code, reason = "it is the game's file")]
#[path = "../../assets/ramp.rs"]
mod ramp;
mod samples;
#[cfg(test)]
mod tests;

fn main() {}
