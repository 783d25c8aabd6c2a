//! The text that tells the game how to read a sheet.

use crate::picture::Picture;

pub fn to_toml(frame: &Picture, pixels_per_cell: f32, ground: usize, poses: &str) -> String {
    let (width, height) = (frame.width, frame.height);
    format!(
        "format = 1\nframe = [{width}, {height}]\npixels_per_cell = {pixels_per_cell}\nground = {ground}\n\n[poses]\n{poses}"
    )
}
