//! The time that is left until an event, in the top right corner.

use crate::assets::{Ramp, Ui};
use crate::content::Ticks;
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::World;

const LONGEST_LINE: i32 = 68;
const MOST_LINES: usize = 4;
const URGENT_WITHIN: Ticks = Ticks::of(10.0);

/// The words and the time left of the first that is due.
pub fn running(world: &World) -> Option<(&str, Ticks)> {
    let level = &world.stage.level;
    let mut timers = world.plot.timers.iter();
    timers.find_map(|timer| Some((level.event(timer.event).countdown.as_deref()?, timer.due - world.now)))
}

/// `top` leaves room for whatever else is in the corner. It gives the room that it took.
pub fn draw(words: &str, left: Ticks, top: i32, view: Rect, ui: &Ui, canvas: &mut Canvas) -> Rect {
    let ramp = if left <= URGENT_WITHIN { Ramp::Red } else { Ramp::Gold };
    let clock = (left + Ticks(Ticks::PER_SECOND - 1)).on_a_clock();
    let lines = ui.tiny.wrap_within(words, LONGEST_LINE, MOST_LINES);
    let width = lines.iter().map(|line| ui.tiny.width(line)).fold(ui.large.width(&clock), i32::max) + 6;
    let height = 21 + lines.len() as i32 * ui.tiny.line_height();
    let plate = Rect::new(view.width - 3 - width, top, width, height);
    let right = plate.x + width - 2;
    canvas.backing(plate);
    canvas.text(Pen::new(&ui.large, ramp, Align::Right), right, top + 3, &clock);
    for (row, line) in (0..).zip(&lines) {
        let y = top + 20 + row * ui.tiny.line_height();
        canvas.text(Pen::new(&ui.tiny, Ramp::Bone, Align::Right), right - 1, y, line);
    }
    plate
}
