//! A text that is typed out, a page at a time.

use glam::IVec2;

use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen};

pub const WIDTH: i32 = 288;
const LETTERS_PER_SECOND: f32 = 70.0;

pub struct Pages {
    pages: Vec<Vec<String>>,
    current: usize,
    /// Seconds since the page came up.
    age: f32,
}

impl Pages {
    /// As many lines to a page as fit in `height`. A blank line in `text` parts its paragraphs.
    pub fn filled(text: &str, height: i32, ui: &Ui) -> Self {
        Self::of(&[paragraphs(text, ui).join(&String::new())], height, ui)
    }

    /// Each paragraph starts a page.
    pub fn by_paragraph(text: &str, height: i32, ui: &Ui) -> Self {
        Self::of(&paragraphs(text, ui), height, ui)
    }

    fn of(passages: &[Vec<String>], height: i32, ui: &Ui) -> Self {
        let lines_to_a_page = (height / line_height(ui)).max(1) as usize;
        let pages = passages.iter().flat_map(|lines| lines.chunks(lines_to_a_page));
        Self { pages: pages.map(<[String]>::to_vec).collect(), current: 0, age: 0.0 }
    }

    pub fn let_pass(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn is_on_the_last(&self) -> bool {
        self.current + 1 >= self.pages.len()
    }

    pub fn turn(&mut self) {
        self.current += 1;
        self.age = 0.0;
    }

    pub fn draw(&self, corner: IVec2, ui: &Ui, canvas: &mut Canvas) {
        let page = self.pages.get(self.current).into_iter().flatten();
        let mut letters = (self.age * LETTERS_PER_SECOND) as usize;
        for (y, line) in (corner.y..).step_by(line_height(ui) as usize).zip(page) {
            let typed: String = line.chars().take(letters).collect();
            letters = letters.saturating_sub(line.chars().count());
            canvas.text(Pen::new(&ui.font, Ramp::Teal, Align::Left), corner.x, y, &typed);
        }
    }
}

fn paragraphs(text: &str, ui: &Ui) -> Vec<Vec<String>> {
    let lines: Vec<&str> = text.trim().lines().map(str::trim).collect();
    lines.split(|line| line.is_empty()).map(|lines| ui.font.wrap(&lines.join(" "), WIDTH)).collect()
}

pub fn line_height(ui: &Ui) -> i32 {
    10 + ui.font.leading()
}

#[cfg(test)]
impl Pages {
    /// All that it tells.
    pub fn reading(&self) -> String {
        self.pages.concat().join(" ")
    }
}
