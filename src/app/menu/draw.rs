//! Drawing a menu.

use std::ops::Range;

use glam::IVec2;

use super::banner::Banner;
use super::column::{Menu, ROW_HEIGHT, VALUE_COLUMNS};
use super::page::Page;
use super::row::{Aside, Control, Row};
use crate::app::screens::title;
use crate::assets::{Bitmap, Ink, Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};

pub const WIDTH: i32 = 284;
const TITLE_WIDTH: i32 = 240;
const HEADING_HEIGHT: i32 = 28;
const TALLEST_PANEL: i32 = 248;
/// The row of the title screen on which its menu ends.
const TITLE_FOOT: i32 = 206;
const TITLE_ROWS_BELOW_THE_ARK: usize = 7;
/// From the middle of a dial's value to each of its arrows.
const DIAL_REACH: i32 = 72;
const SHORTEST_THUMB: usize = 4;
const LONGEST_REMARK: i32 = 124;
const HINT_LINES: usize = 3;

/// It also scrolls the menu to its cursor, and notes where its rows are for the pointer.
pub fn menu(menu: &mut Menu, ui: &Ui, canvas: &mut Canvas) {
    let aside_height = menu.rows.iter().map(|row| height_of(&row.aside, ui)).max().unwrap_or(0);
    let banner_height = menu.banner.as_ref().map_or(0, Banner::height);
    let room = (TALLEST_PANEL - HEADING_HEIGHT - banner_height - aside_height) / ROW_HEIGHT;
    let shown = menu.rows.len().min(room as usize);
    let height = shown as i32 * ROW_HEIGHT;
    scroll_to_the_cursor(menu, shown);
    menu.area = if menu.page == Page::Title {
        let foot = (canvas.height - title::HEIGHT) / 2 + TITLE_FOOT;
        Rect::new((canvas.width - TITLE_WIDTH) / 2, foot - height, TITLE_WIDTH, height)
    } else {
        let top = panel(menu.page.heading(), banner_height + height + aside_height, ui, canvas);
        let area = Rect::new((canvas.width - WIDTH) / 2, top, WIDTH, height);
        if let Some(banner) = &menu.banner {
            banner.draw(area, ui, canvas);
        }
        Rect { y: top + banner_height, ..area }
    };
    if menu.page == Page::Title && shown > TITLE_ROWS_BELOW_THE_ARK {
        canvas.rimmed_backing(menu.area.inset(-2), Ramp::Slate.ink(0.3));
    }
    for index in menu.first..menu.first + shown {
        let y = menu.area.y + (index - menu.first) as i32 * ROW_HEIGHT;
        row(menu, index, Rect { y, height: ROW_HEIGHT, ..menu.area }, ui, canvas);
    }
    if shown < menu.rows.len() {
        scroll_bar(menu.area, menu.first..menu.first + shown, menu.rows.len(), canvas);
    }
    let below = Rect::new((canvas.width - WIDTH) / 2, menu.area.y + height + 5, WIDTH, aside_height - 9);
    canvas.clipped(below.inset(-1), |canvas| aside(&menu.rows[menu.cursor.row].aside, below, ui, canvas));
}

/// Draws a panel with a heading and room for `height` more rows, and gives the first of them.
pub fn panel(heading: &str, height: i32, ui: &Ui, canvas: &mut Canvas) -> i32 {
    let height = height + HEADING_HEIGHT;
    let rect = Rect::new((canvas.width - WIDTH) / 2 - 8, (canvas.height - height) / 2, WIDTH + 16, height);
    canvas.panel(rect);
    let y = rect.y + 8 - ui.large.leading() / 2;
    canvas.text(Pen::new(&ui.large, Ramp::Gold, Align::Centre), canvas.width / 2, y, heading);
    rect.y + HEADING_HEIGHT
}

fn scroll_to_the_cursor(menu: &mut Menu, shown: usize) {
    let earliest = (menu.cursor.row + 1).saturating_sub(shown);
    let latest = menu.cursor.row.min(menu.rows.len() - shown);
    menu.first = menu.first.clamp(earliest, latest);
}

/// At the right of `area`, which shows those `in_view` of `count` rows.
pub fn scroll_bar(area: Rect, in_view: Range<usize>, count: usize, canvas: &mut Canvas) {
    let track = Rect { x: area.x + WIDTH + 2, width: 2, ..area };
    let height = (track.height as usize * in_view.len() / count).max(SHORTEST_THUMB);
    let down = (track.height as usize - height) * in_view.start / (count - in_view.len());
    let thumb = Rect { y: track.y + down as i32, height: height as i32, ..track };
    canvas.fill(track, Ramp::Slate.ink(0.25));
    canvas.fill(thumb, Ramp::Gold.ink(0.7));
}

fn row(menu: &Menu, index: usize, area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let row = &menu.rows[index];
    let is_selected = index == menu.cursor.row;
    if is_selected {
        canvas.copper(area, Ramp::Red, 0.62);
    }
    let pen = Pen::new(&ui.font, if is_selected { Ramp::Gold } else { Ramp::Slate }, Align::Centre);
    let y = area.y + 2 - ui.font.leading();
    if menu.page.is_centred() {
        return canvas.text(pen, canvas.width / 2, y, &centred_text(row));
    }
    let value_pen = Pen { ramp: if is_selected { Ramp::Gold } else { Ramp::Teal }, ..pen };
    let [left, middle] = VALUE_COLUMNS.map(|x| area.x + x);
    let mut label_room = area.width - 8;
    match &row.control {
        Control::Button(_, remark) => {
            let right = area.x + area.width - 4;
            let remark = ui.font.shorten(remark, LONGEST_REMARK);
            canvas.text(Pen { align: Align::Right, ..value_pen }, right, y, &remark);
            label_room -= ui.font.width(&remark) + 6;
        }
        Control::Dial(_, value) => {
            canvas.text(value_pen, middle, y, value);
            if is_selected {
                canvas.text(pen, middle - DIAL_REACH, y, "<");
                canvas.text(pen, middle + DIAL_REACH, y, ">");
            }
        }
        Control::Binding(_, labels) => {
            for (place, (x, label)) in [left, middle].into_iter().zip(labels).enumerate() {
                let cell = Rect { x, width: middle - left, ..area };
                if is_selected && place == menu.cursor.place {
                    let outline = cell.inset(-ui.font.leading());
                    canvas.fill(outline, Ramp::Gold.ink(0.7));
                    canvas.fill(outline.inset(1), Ink::CLEAR);
                }
                canvas.text(value_pen, x + cell.width / 2, y, label);
            }
        }
    }
    canvas.text(Pen { align: Align::Left, ..pen }, area.x + 4, y, &ui.font.shorten(&row.label, label_room));
}

fn centred_text(row: &Row) -> String {
    match &row.control {
        Control::Dial(_, value) => format!("< {}: {value} >", row.label),
        _ => row.label.clone(),
    }
}

fn height_of(aside: &Aside, ui: &Ui) -> i32 {
    match aside {
        Aside::Hint(hint) if hint.is_empty() => 6,
        Aside::Hint(_) => 38 + ui.font.leading() * HINT_LINES as i32,
        Aside::Picture(..) => 78,
        Aside::Table(_) => 104,
    }
}

fn aside(aside: &Aside, area: Rect, ui: &Ui, canvas: &mut Canvas) {
    match aside {
        Aside::Hint(hint) => {
            let pen = Pen::new(&ui.font, Ramp::Teal, Align::Centre);
            canvas.paragraph(pen, IVec2::new(canvas.width / 2, area.y), area.width, HINT_LINES, hint);
        }
        Aside::Picture(picture, lines) => captioned_picture(picture.as_ref(), lines, area, ui, canvas),
        Aside::Table(rows) => table(rows, area, ui, canvas),
    }
}

fn captioned_picture(picture: Option<&Bitmap>, lines: &[String], area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let mut at = IVec2::new(area.x + 6, area.y + 6);
    if let Some(picture) = picture {
        let inside = Rect::new(at.x, area.y + 1, picture.width as i32, picture.height as i32);
        canvas.fill(inside.inset(-1), Ramp::Slate.ink(0.5));
        canvas.picture(picture, inside.x, inside.y);
        at.x += inside.width + 10;
    }
    let width = area.x + area.width - at.x;
    for (line, ramp) in lines.iter().zip([Ramp::Gold, Ramp::Teal, Ramp::Teal, Ramp::Slate]) {
        at.y = canvas.paragraph(Pen::new(&ui.font, ramp, Align::Left), at, width, 3, line) + 4;
    }
}

/// The first row is the headings, and the second the best.
fn table(rows: &[[String; 4]], area: Rect, ui: &Ui, canvas: &mut Canvas) {
    let ramps = [Ramp::Slate, Ramp::Gold].into_iter().chain(std::iter::repeat(Ramp::Teal));
    for (y, (row, ramp)) in (area.y + 2..).step_by(10).zip(rows.iter().zip(ramps)) {
        for (x, text) in [50, 120, 185, 250].into_iter().zip(row) {
            canvas.text(Pen::new(&ui.font, ramp, Align::Right), area.x + x, y, text);
        }
    }
}
