//! Each teammate's name and health, in the bottom right corner of the view.

use crate::assets::{Ramp, Ui, suit_ramp};
use crate::render::canvas::{Align, Canvas, Pen, Rect};
use crate::render::layout::view_area;
use crate::world::{Roster, Viewer};

const WIDTH: i32 = 54;
const HEIGHT: i32 = 13;
const MARGIN: i32 = 3;
const FAILING_BELOW: f32 = 0.3;

pub fn draw_party_list(viewer: Viewer, roster: &Roster, ui: &Ui, canvas: &mut Canvas) {
    let view = view_area(canvas);
    let count = viewer.teammates().count() as i32;
    let first = view.height - MARGIN + 1 - count * (HEIGHT + 1);
    for (y, teammate) in (first..).step_by(HEIGHT as usize + 1).zip(viewer.teammates()) {
        let plate = Rect::new(view.width - MARGIN - WIDTH, y, WIDTH, HEIGHT);
        let name = ui.tiny.shorten(&roster.name(teammate.id), WIDTH - 4);
        canvas.backing(plate);
        canvas.text(Pen::new(&ui.tiny, suit_ramp(teammate.id), Align::Left), plate.x + 2, y + 2, &name);
        draw_health(teammate, Rect::new(plate.x + 2, y + 9, WIDTH - 4, 2), canvas);
    }
}

/// That of one who has fallen blinks, slowly.
fn draw_health(teammate: Viewer, bar: Rect, canvas: &mut Canvas) {
    let share = teammate.body.health_share();
    let is_blinking = !teammate.body.is_alive() && teammate.world.now.seconds().fract() < 0.5;
    let ink = if share < FAILING_BELOW { Ramp::GlowRed.ink(0.6) } else { suit_ramp(teammate.id).ink(0.8) };
    canvas.fill(bar, if is_blinking { Ramp::GlowRed.ink(0.3) } else { Ramp::Slate.ink(0.25) });
    canvas.fill(Rect { width: (bar.width as f32 * share).ceil() as i32, ..bar }, ink);
}
