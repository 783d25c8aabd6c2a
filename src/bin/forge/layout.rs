//! The text that tells the game how to read a sheet.

use crate::picture::Picture;

pub fn to_toml(frame: &Picture, pixels_per_cell: f32, ground: usize, poses: &str) -> String {
    let (width, height) = (frame.width, frame.height);
    format!(
        "format = 1\nframe = [{width}, {height}]\npixels_per_cell = {pixels_per_cell}\nground = {ground}\n\n[poses]\n{poses}"
    )
}

/// `cuts` are the lines that say where each frame is.
pub fn packed_to_toml(pixels_per_cell: f32, cuts: &str, poses: &str) -> String {
    format!("format = 1\npixels_per_cell = {pixels_per_cell}\n{cuts}\n[poses]\n{poses}")
}
