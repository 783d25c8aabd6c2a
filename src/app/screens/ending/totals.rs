//! The night book: a line for each level that was won, and their sum.

use glam::IVec2;

use crate::app::screens::pages::WIDTH;
use crate::app::screens::story;
use crate::assets::{Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};
use crate::store::{LogEntry, Logbook};

const LEVELS_TO_A_PAGE: usize = 12;
const ROW_HEIGHT: i32 = 13;
const ROWS_PER_SECOND: f32 = 8.0;
const NAME_WIDTH: i32 = 120;
/// Each heading, and the right-hand edge of its column.
const COLUMNS: [(&str, i32); 5] =
    [("Time", 158), ("Kills", 188), ("Damage", 222), ("Calls", 252), ("Secrets", WIDTH)];

pub fn pages(logbook: &Logbook) -> usize {
    logbook.0.len().div_ceil(LEVELS_TO_A_PAGE)
}

pub struct Sheet<'a> {
    pub logbook: &'a Logbook,
    /// How many the campaign has.
    pub levels: usize,
    pub page: usize,
}

impl Sheet<'_> {
    /// Those of its page, and then the sum of every page.
    pub fn entries(&self) -> Vec<LogEntry> {
        let own = self.logbook.0.iter().skip(self.page * LEVELS_TO_A_PAGE).take(LEVELS_TO_A_PAGE);
        own.cloned().chain([self.logbook.total()]).collect()
    }

    /// For a player who began part of the way through.
    pub fn caveat(&self) -> Option<String> {
        let won = self.logbook.0.len();
        (won < self.levels).then(|| format!("The book has {won} of the {} levels.", self.levels))
    }

    pub fn draw(&self, age: f32, corner: IVec2, ui: &Ui, canvas: &mut Canvas) {
        story::draw_heading("The night book", corner.y + 6, ui, canvas);
        let entries = self.entries();
        let top = corner.y + 48;
        let foot = top + entries.len() as i32 * ROW_HEIGHT + 4;
        canvas.panel(Rect::new(corner.x - 10, top - 16, WIDTH + 20, foot - top + 20));
        for (heading, right) in COLUMNS {
            canvas.text(Pen::new(&ui.tiny, Ramp::Slate, Align::Right), corner.x + right, top - 9, heading);
        }
        for (row, entry) in entries.iter().enumerate().take((age * ROWS_PER_SECOND) as usize) {
            let mut at = IVec2::new(corner.x, top + row as i32 * ROW_HEIGHT);
            let is_the_sum = row + 1 == entries.len();
            if is_the_sum {
                canvas.fill(Rect::new(at.x, at.y - 1, WIDTH, 1), Ramp::Slate.ink(0.5));
                at.y += 3;
            }
            draw_row(entry, if is_the_sum { Ramp::Gold } else { Ramp::Teal }, at, ui, canvas);
        }
        if let Some(caveat) = self.caveat() {
            canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Centre), canvas.width / 2, foot + 9, &caveat);
        }
    }
}

fn draw_row(entry: &LogEntry, ramp: Ramp, at: IVec2, ui: &Ui, canvas: &mut Canvas) {
    let [level, counts @ ..] = cells(entry);
    canvas.text(Pen::new(&ui.font, ramp, Align::Left), at.x, at.y, &ui.font.shorten(&level, NAME_WIDTH));
    for (count, (_, right)) in counts.iter().zip(COLUMNS) {
        canvas.text(Pen::new(&ui.font, ramp, Align::Right), at.x + right, at.y, count);
    }
}

pub fn cells(entry: &LogEntry) -> [String; 6] {
    [
        entry.level.clone(),
        entry.time.on_a_clock(),
        entry.kills.to_string(),
        entry.damage.to_string(),
        entry.calls.to_string(),
        format!("{}/{}", entry.secrets_found, entry.secrets),
    ]
}
