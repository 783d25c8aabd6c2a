//! Creatures, things and weapons, sculpted from the short files in `sprites/models`.

mod camera;
mod pose;
mod recipe;
mod shade;
mod solid;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::layout;
use crate::order::Order;
use crate::picture::Picture;
use camera::Camera;
pub use recipe::{Recipe, Voice};

const SHEET_COLUMNS: usize = 16;

/// Each model's place under `sprites`, such as `creatures/drone`, and its recipe.
pub fn recipes() -> Result<Vec<(String, Recipe)>> {
    let models = Path::new(env!("CARGO_MANIFEST_DIR")).join("sprites/models");
    let mut recipes = Vec::new();
    for folder in ["creatures", "things", "weapons", "effects", "ui"] {
        for entry in fs::read_dir(models.join(folder))? {
            let name = format!("{folder}/{}", entry?.path().file_stem().unwrap_or_default().display());
            let recipe = Recipe::load(&models, &name).with_context(|| format!("reading the model {name}"))?;
            recipes.push((name, recipe));
        }
    }
    Ok(recipes)
}

pub fn make(order: &Order) -> Result<()> {
    for (name, recipe) in recipes()?.iter().filter(|(name, _)| order.wants(&format!("sprites/{name}.png"))) {
        let (sheet, layout) = sculpt(recipe).with_context(|| format!("sculpting {name}"))?;
        order.fill(&format!("sprites/{name}.png"), || sheet.to_png())?;
        if !name.starts_with("ui/") {
            order.write(&format!("sprites/{name}.toml"), layout.as_bytes())?;
        }
    }
    Ok(())
}

fn sculpt(recipe: &Recipe) -> Result<(Picture, String)> {
    let (mut figures, mut poses) = (Vec::new(), String::new());
    for (name, pose) in &recipe.poses {
        let directions = pose.directions.or(recipe.view.directions).unwrap_or(1);
        let (first, frames, seconds) = (figures.len(), pose.frames.len(), pose.seconds.unwrap_or(1.0));
        writeln!(
            poses,
            "{name} = {{ first = {first}, frames = {frames}, directions = {directions}, seconds = {seconds:?} }}"
        )?;
        for frame in &pose.frames {
            for direction in 0..directions {
                figures.push(
                    pose::strike(recipe, frame, direction as f32 / directions as f32)
                        .with_context(|| format!("in the pose {name}"))?,
                );
            }
        }
    }
    let camera = Camera::framing(recipe, &figures);
    let frames: Vec<Picture> = figures.par_iter().map(|figure| shade::draw(figure, &camera)).collect();
    Ok((
        Picture::sheet(&frames, SHEET_COLUMNS),
        layout::to_toml(&frames[0], camera.pixels_per_cell(), camera.ground(), &poses),
    ))
}
