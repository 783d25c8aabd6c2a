//! Creatures, things and weapons, sculpted from the short files in `sprites/models`.

mod camera;
mod haze;
mod lighting;
mod material;
mod metal;
mod model;
mod packing;
mod part;
mod pattern;
mod pose;
mod shade;
mod skeleton;
mod solid;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::layout;
use crate::output::Output;
use crate::picture::Picture;
use camera::Camera;
pub use model::{Model, Voice};
use packing::{Frame, LONGEST_SIDE};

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
    for (name, mut model) in load_all()? {
        let path = format!("sprites/{name}.png");
        if !output.wants(&path) {
            continue;
        }
        if !output.poses.is_empty() {
            model.poses.retain(|pose, _| output.poses.contains(pose));
            model.view.packed = false;
            ensure!(!model.poses.is_empty(), "{name} has none of these poses");
        }
        let (sheet, layout) =
            draw_sheet(&model, &output.sides).with_context(|| format!("sculpting {name}"))?;
        output.write(&path, &sheet.to_png()?)?;
        if !name.starts_with("ui/") {
            output.write(&format!("sprites/{name}.toml"), layout.as_bytes())?;
        }
    }
    Ok(())
}

/// From every direction, unless `only` names some.
fn draw_sheet(model: &Model, only: &[usize]) -> Result<(Picture, String)> {
    let mut figures = Vec::new();
    let mut coarse = Vec::new();
    let mut poses = String::new();
    for (name, pose) in &model.poses {
        let all_round = pose.directions.or(model.view.directions).unwrap_or(1);
        let sides = if only.is_empty() || all_round == 1 { (0..all_round).collect() } else { only.to_vec() };
        let directions = sides.len();
        let first = figures.len();
        let frames = pose.frames.len();
        let seconds = pose.seconds.unwrap_or(1.0);
        writeln!(
            poses,
            "{name} = {{ first = {first}, frames = {frames}, directions = {directions}, seconds = {seconds:?} }}"
        )?;
        for frame in &pose.frames {
            for &side in &sides {
                let turns = side as f32 / all_round as f32;
                let solids =
                    pose::solids(model, frame, turns).with_context(|| format!("in the pose {name}"))?;
                figures.push(solids);
                coarse.push(model.view.is_coarse(name, turns));
            }
        }
    }
    let camera = Camera::framing(model, &figures);
    let frames: Vec<Picture> = figures.par_iter().map(|figure| shade::draw(figure, &camera)).collect();
    if model.view.packed {
        let cut = |(picture, is_coarse)| Frame::new(picture, camera.ground(), is_coarse);
        let frames: Vec<Frame> = frames.into_iter().zip(coarse).map(cut).collect();
        let (sheet, cuts) = packing::pack(&frames)?;
        return Ok((sheet, layout::packed_to_toml(camera.pixels_per_cell(), &cuts, &poses)));
    }
    let columns =
        if frames[0].width * SHEET_COLUMNS > LONGEST_SIDE { SHEET_COLUMNS / 2 } else { SHEET_COLUMNS };
    let layout = layout::to_toml(&frames[0], camera.pixels_per_cell(), camera.ground(), &poses);
    Ok((Picture::sheet(&frames, columns), layout))
}
