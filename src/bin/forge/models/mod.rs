//! Creatures, things and weapons, sculpted from the short files in `sprites/models`.

mod camera;
mod model;
mod pose;
mod shade;
mod solid;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::layout;
use crate::output::Output;
use crate::picture::Picture;
use camera::Camera;
pub use model::{Model, Voice};

const SHEET_COLUMNS: usize = 16;

/// Each model's place under `sprites`, such as `creatures/drone`, and what its file says.
pub fn load_all() -> Result<Vec<(String, Model)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites/models");
    let mut models = Vec::new();
    for folder in ["creatures", "things", "weapons", "effects", "ui"] {
        for entry in fs::read_dir(root.join(folder))? {
            let name = format!("{folder}/{}", entry?.path().file_stem().unwrap_or_default().display());
            let model = Model::load(&root, &name).with_context(|| format!("reading the model {name}"))?;
            models.push((name, model));
        }
    }
    Ok(models)
}

pub fn make(output: &Output) -> Result<()> {
    for (name, model) in load_all()? {
        let path = format!("sprites/{name}.png");
        if !output.wants(&path) {
            continue;
        }
        let (sheet, layout) = draw_sheet(&model).with_context(|| format!("sculpting {name}"))?;
        output.write_if_wanted(&path, || sheet.to_png())?;
        if !name.starts_with("ui/") {
            output.write(&format!("sprites/{name}.toml"), layout.as_bytes())?;
        }
    }
    Ok(())
}

fn draw_sheet(model: &Model) -> Result<(Picture, String)> {
    let mut figures = Vec::new();
    let mut poses = String::new();
    for (name, pose) in &model.poses {
        let directions = pose.directions.or(model.view.directions).unwrap_or(1);
        let first = figures.len();
        let frames = pose.frames.len();
        let seconds = pose.seconds.unwrap_or(1.0);
        writeln!(
            poses,
            "{name} = {{ first = {first}, frames = {frames}, directions = {directions}, seconds = {seconds:?} }}"
        )?;
        for frame in &pose.frames {
            for direction in 0..directions {
                let turns = direction as f32 / directions as f32;
                let solids =
                    pose::solids(model, frame, turns).with_context(|| format!("in the pose {name}"))?;
                figures.push(solids);
            }
        }
    }
    let camera = Camera::framing(model, &figures);
    let frames: Vec<Picture> = figures.par_iter().map(|figure| shade::draw(figure, &camera)).collect();
    let sheet = Picture::sheet(&frames, SHEET_COLUMNS);
    let layout = layout::to_toml(&frames[0], camera.pixels_per_cell(), camera.ground(), &poses);
    Ok((sheet, layout))
}
