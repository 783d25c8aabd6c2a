//! Tells the game where its art and sound are. A checkout has them as they are, and a package has them squeezed.

#![expect(dead_code, reason = "it needs only the half of `bundle` that unpacks")]

#[path = "src/bin/bundle/archive.rs"]
mod archive;
#[path = "src/bin/bundle/coder.rs"]
mod coder;
#[path = "src/bin/bundle/pictures.rs"]
mod pictures;
#[path = "src/assets/ramp.rs"]
mod ramp;
#[path = "src/bin/bundle/samples.rs"]
mod samples;

use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let (root, watched) = if Path::new("sprites").is_dir() {
        (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?), &["levels", "sprites", "sounds"][..])
    } else {
        let root = PathBuf::from(env::var("OUT_DIR")?);
        unpack_all(&root)?;
        (root, &["levels", "squeezed"][..])
    };
    println!("cargo::rustc-env=BROODCALL_MEDIA={}", root.display());
    // `include_dir` cannot tell Cargo which files it embedded.
    for folder in watched {
        println!("cargo::rerun-if-changed={folder}");
    }
    Ok(())
}

fn unpack_all(root: &Path) -> Result<()> {
    thread::scope(|scope| {
        let mut jobs = Vec::new();
        for entry in fs::read_dir("squeezed")? {
            let bundle = entry?.path();
            jobs.push(scope.spawn(move || unpack(&bundle, root)));
        }
        jobs.into_iter().try_for_each(|job| job.join().expect("unpacking does not panic"))
    })
}

fn unpack(bundle: &Path, root: &Path) -> Result<()> {
    for (path, bytes) in archive::unpack(&fs::read(bundle)?)? {
        let file = root.join(path);
        fs::create_dir_all(file.parent().context("a file is in a folder")?)?;
        fs::write(file, bytes)?;
    }
    Ok(())
}
