//! Squeezes the game for download, since with gzip alone it is far over the limits of the site and the package.
//!
//! For the site it is a small WebAssembly module of its own: `web/assemble.js` packs with it, and the page's workers
//! unpack. Elsewhere, `cargo squeeze` runs it to renew the package's art and sound.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "here it only packs"))]

mod archive;
mod coder;
#[cfg(target_family = "wasm")]
mod exports;
#[cfg(not(target_family = "wasm"))]
mod package;
mod pictures;
#[expect(dead_code, reason = "it is the game's file")]
#[path = "../../assets/ramp.rs"]
mod ramp;
mod samples;
#[cfg(test)]
mod tests;

fn main() -> anyhow::Result<()> {
    #[cfg(not(target_family = "wasm"))]
    for (file, bytes) in package::bundles()? {
        std::fs::write(file, bytes)?;
    }
    Ok(())
}
