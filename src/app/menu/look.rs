//! Drawing a menu.

use glam::IVec2;

use super::{Aside, Control, Menu, Page, ROW_HEIGHT, Row, VALUE_COLUMNS};
use crate::app::title;
use crate::assets::{Ink, Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};

const WIDTH: i32 = 284;
const TITLE_WIDTH: i32 = 200;
const HEADING_HEIGHT: i32 = 28;
const TALLEST_PANEL: i32 = 248;
/// The row of the title screen on which its menu ends.
const TITLE_FOOT: i32 = 208;

impl Aside {
    fn height(&self) -> i32 {
        match self {
            Self::Hint(hint) if hint.is_empty() => 6,
            Self::Hint(_) => 38,
            Self::Picture(..) => 78,
            Self::Table(_) => 104,
        }
    }

    fn draw(&self, area: Rect, ui: &Ui, canvas: &mut Canvas) {
        let pen = |ramp: Ramp, align: Align| Pen::new(&ui.font, ramp, align);
        match self {
            Self::Hint(hint) => {
                canvas.paragraph(
                    pen(Ramp::Teal, Align::Centre),
                    IVec2::new(canvas.width / 2, area.y),
                    area.width,
                    3,
                    hint,
                );
            }
            Self::Picture(picture, lines) => {
                let mut left = area.x + 6;
                if let Some(picture) = picture {
                    canvas.fill(
                        Rect::new(left - 1, area.y, picture.width as i32 + 2, picture.height as i32 + 2),
                        Ramp::Slate.ink(0.5),
                    );
                    canvas.picture(picture, left, area.y + 1);
                    left += picture.width as i32 + 10;
                }
                let mut y = area.y + 6;
                for (line, ramp) in lines.iter().zip([Ramp::Gold, Ramp::Teal, Ramp::Teal, Ramp::Slate]) {
                    y = canvas.paragraph(
                        pen(ramp, Align::Left),
                        IVec2::new(left, y),
                        area.x + area.width - left,
                        3,
                        line,
                    ) + 4;
                }
            }
            Self::Table(rows) => {
                for (index, row) in (0..).zip(rows) {
                    let ramp = [Ramp::Slate, Ramp::Gold].get(index as usize).copied().unwrap_or(Ramp::Teal);
                    for (x, text) in [50, 120, 185, 250].into_iter().zip(row) {
                        canvas.text(pen(ramp, Align::Right), area.x + x, area.y + 2 + index * 10, text);
                    }
                }
            }
        }
    }
}

impl Menu {
    pub fn draw(&mut self, ui: &Ui, canvas: &mut Canvas) {
        let aside = self.rows.iter().map(|row| row.aside.height()).max().unwrap_or(0);
        let shown = self.rows.len().min(((TALLEST_PANEL - HEADING_HEIGHT - aside) / ROW_HEIGHT) as usize);
        let height = shown as i32 * ROW_HEIGHT;
        self.first = self
            .first
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(shown))
            .min(self.rows.len() - shown);
        self.area = if self.page == Page::Title {
            let foot = (canvas.height - title::HEIGHT) / 2 + TITLE_FOOT;
            Rect::new((canvas.width - TITLE_WIDTH) / 2, foot - height, TITLE_WIDTH, height)
        } else {
            let top = panel(self.page.heading(), height + aside, ui, canvas);
            Rect::new((canvas.width - WIDTH) / 2, top, WIDTH, height)
        };
        for (index, row) in self.rows.iter().enumerate().skip(self.first).take(shown) {
            let y = self.area.y + (index - self.first) as i32 * ROW_HEIGHT;
            self.draw_row(
                row,
                index == self.selected,
                Rect { y, height: ROW_HEIGHT, ..self.area },
                ui,
                canvas,
            );
        }
        if shown < self.rows.len() {
            let track = Rect { x: self.area.x + WIDTH + 2, width: 2, ..self.area };
            let along = |rows: usize| height * rows as i32 / self.rows.len() as i32;
            canvas.fill(track, Ramp::Slate.ink(0.25));
            canvas.fill(
                Rect { y: track.y + along(self.first), height: along(shown) + 1, ..track },
                Ramp::Gold.ink(0.7),
            );
        }
        let below = Rect::new((canvas.width - WIDTH) / 2, self.area.y + height + 5, WIDTH, aside - 9);
        let whole = std::mem::replace(&mut canvas.clip, below.inset(-1));
        self.rows[self.selected].aside.draw(below, ui, canvas);
        canvas.clip = whole;
    }

    fn draw_row(&self, row: &Row, is_selected: bool, area: Rect, ui: &Ui, canvas: &mut Canvas) {
        if is_selected {
            canvas.copper(area, Ramp::Red, 0.62);
        }
        let pen =
            |align: Align| Pen::new(&ui.font, if is_selected { Ramp::Gold } else { Ramp::Slate }, align);
        let value =
            |align: Align| Pen { ramp: if is_selected { Ramp::Gold } else { Ramp::Teal }, ..pen(align) };
        let (y, [left, middle], right) =
            (area.y + 2, VALUE_COLUMNS.map(|x| area.x + x), area.x + area.width - 4);
        match &row.control {
            Control::Dial(_, shown) if self.page.is_centred() => {
                return canvas.text(
                    pen(Align::Centre),
                    canvas.width / 2,
                    y,
                    &format!("< {}: {shown:.14} >", row.label),
                );
            }
            _ if self.page.is_centred() => {
                return canvas.text(pen(Align::Centre), canvas.width / 2, y, &row.label);
            }
            Control::Button(_, remark) => {
                canvas.text(value(Align::Right), right, y, &format!("{remark:.20}"))
            }
            Control::Dial(_, shown) => {
                canvas.text(value(Align::Centre), middle, y, &format!("{shown:.18}"));
                for (x, arrow) in [(middle - 60, "<"), (middle + 60, ">")].into_iter().filter(|_| is_selected)
                {
                    canvas.text(pen(Align::Centre), x, y, arrow);
                }
            }
            Control::Keys(_, labels) => {
                for (place, (x, label)) in [left, middle].into_iter().zip(labels).enumerate() {
                    let cell = Rect { x, width: middle - left, ..area };
                    if is_selected && place == self.place {
                        canvas.fill(cell, Ramp::Gold.ink(0.7));
                        canvas.fill(cell.inset(1), Ink::CLEAR);
                    }
                    canvas.text(value(Align::Centre), x + cell.width / 2, y, label);
                }
            }
        }
        canvas.text(pen(Align::Left), area.x + 4, y, &format!("{:.24}", row.label));
    }
}

/// Draws a panel with a heading and room for `height` more rows, and gives the first of them.
pub fn panel(heading: &str, height: i32, ui: &Ui, canvas: &mut Canvas) -> i32 {
    let height = height + HEADING_HEIGHT;
    let rect = Rect::new((canvas.width - WIDTH) / 2 - 8, (canvas.height - height) / 2, WIDTH + 16, height);
    canvas.panel(rect);
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Centre), canvas.width / 2, rect.y + 8, heading);
    rect.y + HEADING_HEIGHT
}
