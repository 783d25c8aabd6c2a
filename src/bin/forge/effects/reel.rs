//! An effect's sheet: square frames, each centred on the spot where it happens.

use anyhow::Result;
use rayon::prelude::*;

use crate::layout;
use crate::output::Output;
use crate::picture::Picture;

const COLUMNS: usize = 12;

pub struct Reel {
    pub name: &'static str,
    pub frames: usize,
    pub seconds: f32,
    /// A frame's side, in pixels.
    pub side: usize,
    pub pixels_per_cell: f32,
}

impl Reel {
    /// The seconds from its start to the middle of a frame.
    pub fn time(&self, frame: usize) -> f32 {
        (frame as f32 + 0.5) / self.frames as f32 * self.seconds
    }

    /// `draw` is given each frame's number.
    pub fn write(&self, output: &Output, draw: impl Fn(usize) -> Picture + Send + Sync) -> Result<()> {
        let Self { name, frames, seconds, side, pixels_per_cell } = *self;
        let path = format!("sprites/effects/{name}.png");
        if !output.wants(&path) {
            return Ok(());
        }
        let pictures: Vec<Picture> = (0..frames).into_par_iter().map(draw).collect();
        output.write(&path, &Picture::sheet(&pictures, COLUMNS).to_png()?)?;
        let poses = format!("idle = {{ frames = {frames}, seconds = {seconds:?} }}\n");
        let layout = layout::to_toml(&pictures[0], pixels_per_cell, side / 2, &poses);
        output.write(&format!("sprites/effects/{name}.toml"), layout.as_bytes())
    }
}
