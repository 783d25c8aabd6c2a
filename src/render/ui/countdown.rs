//! The time that is left until an event, in the top right corner.

use glam::IVec2;

use crate::assets::{Ramp, Ui};
use crate::content::Ticks;
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::world::World;

/// The room that messages leave for it.
pub const WIDTH: i32 = 72;
const MOST_LINES: usize = 3;
const URGENT_WITHIN: Ticks = Ticks::of(10.0);

/// The words and the time left of the first that is due.
pub fn running(world: &World) -> Option<(&str, Ticks)> {
    let level = &world.stage.level;
    let mut timers = world.plot.timers.iter();
    timers.find_map(|timer| Some((level.event(timer.event).countdown.as_deref()?, timer.due - world.now)))
}

/// `top` leaves room for whatever else is in the corner.
pub fn draw(words: &str, left: Ticks, top: i32, view: Rect, ui: &Ui, canvas: &mut Canvas) {
    let right = view.width - 4;
    let ramp = if left <= URGENT_WITHIN { Ramp::Red } else { Ramp::Gold };
    let rounded_up = left + Ticks(Ticks::PER_SECOND - 1);
    canvas.text(Pen::new(&ui.large, ramp, Align::Right), right, top, &rounded_up.on_a_clock());
    let pen = Pen::new(&ui.tiny, Ramp::Bone, Align::Right);
    canvas.paragraph(pen, IVec2::new(right, top + 17), WIDTH - 4, MOST_LINES, words);
}
