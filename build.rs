//! `include_dir` cannot tell Cargo which files it embedded, so the folders are watched here.

fn main() {
    for folder in ["levels", "sprites", "sounds"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
