//! The column beside a chart that says what its colours and letters mean.

use glam::Vec2;

use super::{heat, marks};
use crate::assets::{Ramp, Ui};
use crate::content::{Id, Rules, Species};
use crate::render::canvas::{Align, Canvas, Pen};
use crate::render::maps::inks;

pub const WIDTH: i32 = 116;
const ROW_HEIGHT: i32 = 9;
const NOTES: [&str; 3] = ["each room has a tint", "a number is the height", "of a stretch of floor"];

pub fn height(species: &[Id<Species>], heat_notes: Option<&[String]>) -> i32 {
    let colours = inks::TILE_MEANINGS.len() + marks::MEANINGS.len();
    let gaps = 2;
    let heat = heat_notes.map_or(0, |notes| 1 + heat::MEANINGS.len() + notes.len());
    (colours + species.len() + NOTES.len() + gaps + heat) as i32 * ROW_HEIGHT
}

/// `at` is the middle of the first swatch.
pub fn draw(
    rules: &Rules,
    species: &[Id<Species>],
    heat_notes: Option<&[String]>,
    mut at: Vec2,
    ui: &Ui,
    canvas: &mut Canvas,
) {
    let row = ROW_HEIGHT as f32;
    if let Some(notes) = heat_notes {
        for (mark, meaning) in heat::MEANINGS {
            write_beside(at, meaning, ui, canvas);
            mark.draw(at, 6.0, canvas);
            at.y += row;
        }
        for note in notes {
            write_beside(at, note, ui, canvas);
            at.y += row;
        }
        at.y += row;
    }
    for (ink, meaning) in inks::TILE_MEANINGS.into_iter().chain(marks::MEANINGS) {
        write_beside(at, meaning, ui, canvas);
        canvas.blob(at, 7, ink);
        at.y += row;
    }
    at.y += row;
    for (index, &id) in species.iter().enumerate() {
        write_beside(at, rules.species.name(id).as_str(), ui, canvas);
        marks::draw_badge(index, at, ui, canvas);
        at.y += row;
    }
    at.y += row;
    for note in NOTES {
        write_beside(at, note, ui, canvas);
        at.y += row;
    }
}

fn write_beside(swatch: Vec2, text: &str, ui: &Ui, canvas: &mut Canvas) {
    let pen = Pen::new(&ui.tiny, Ramp::Slate, Align::Left);
    canvas.text(pen, swatch.x as i32 + 8, swatch.y as i32 - 2, text);
}
