//! The credits, which roll up the screen and come to rest.

use super::scene;
use crate::app::screens::pages::{WIDTH, line_height};
use crate::assets::{Ramp, Ui};
use crate::content::EndingScene;
use crate::render::{Align, Canvas, Pen};

/// In rows a second.
const ROLLS_AT: f32 = 24.0;
/// The first line of a paragraph is its heading.
const HEADING: Ramp = Ramp::Gold;
const BODY: Ramp = Ramp::Teal;

pub struct Credits {
    lines: Vec<(Ramp, String)>,
}

impl Credits {
    pub fn new(text: &str, ui: &Ui) -> Self {
        let mut lines = Vec::new();
        let mut ramp = HEADING;
        for line in text.trim().lines().map(str::trim) {
            if line.is_empty() {
                lines.push((BODY, String::new()));
                ramp = HEADING;
            } else {
                lines.extend(ui.font.wrap(line, WIDTH).into_iter().map(|part| (ramp, part)));
                ramp = BODY;
            }
        }
        Self { lines }
    }

    pub fn draw(&self, scene: EndingScene, age: f32, ui: &Ui, canvas: &mut Canvas) {
        let spacing = line_height(ui) + 2;
        let middle = canvas.width / 2;
        let first_line = ui.logo.height as i32 + spacing;
        let end = first_line + self.lines.len() as i32 * spacing;
        let at_rest = canvas.height / 2 - end;
        let top = (canvas.height * 2 / 3 - (age * ROLLS_AT) as i32).max(at_rest);
        canvas.picture(&ui.logo, middle - ui.logo.width as i32 / 2, top);
        for (y, (ramp, line)) in (top + first_line..canvas.height).step_by(spacing as usize).zip(&self.lines)
        {
            canvas.text(Pen::new(&ui.font, *ramp, Align::Centre), middle, y, line);
        }
        if let Some(picture) = scene::last_word(scene, age, ui) {
            canvas.picture(&picture, middle - picture.width as i32 / 2, top + end + spacing);
        }
        if top == at_rest {
            let pen = Pen::new(&ui.font, Ramp::Slate, Align::Centre);
            canvas.text(pen, middle, canvas.height - 14, "Enter: go on");
        }
    }
}

#[cfg(test)]
impl Credits {
    pub fn reading(&self) -> String {
        self.lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("/")
    }
}
