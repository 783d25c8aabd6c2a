//! The title screen: stars, the ark, copper bars, the logo and a scroller.

use rand::{RngExt, SeedableRng};

use crate::assets::{Ink, Ramp, Ui};
use crate::render::{Align, Canvas, Pen, Rect};
use crate::world::Dice;

const SCROLLER: &str = "The research ark Patience, day 4,112 out of port. Specimens aboard: 2,041. \
    Specimens in their cages: 0.   ***   They remember where they saw you. They scream for help. \
    They wait until there are enough of them.   ***   A shut door muffles a gunshot. \
    A quick shot cuts a scream short. The tracker shows only what moves.   ***   \
    Management thanks you for not feeding the exhibits.   ***   ";
const SCROLL_SPEED: f32 = 70.0;
const LOGO_TOP: i32 = 10;
/// It is laid out for this many rows, in the middle of a canvas that has more.
pub const HEIGHT: i32 = 256;

pub fn draw(time: f32, ui: &Ui, canvas: &mut Canvas) {
    let top = (canvas.height - HEIGHT) / 2;
    space(time, top + 51, ui, canvas);
    copper_bars(time, top, canvas);
    canvas.picture(&ui.logo, (canvas.width - ui.logo.width as i32) / 2, top + LOGO_TOP);
    scroller(time, ui, canvas);
}

/// The ark among the stars.
pub fn space(time: f32, top: i32, ui: &Ui, canvas: &mut Canvas) {
    canvas.fill(canvas.whole(), Ink::CLEAR);
    stars(time, canvas);
    let drift = (time * 0.6).sin().mul_add(2.0, 0.5) as i32;
    canvas.picture(&ui.ark, (canvas.width - ui.ark.width as i32) / 2, top + drift);
}

pub fn stars(time: f32, canvas: &mut Canvas) {
    let mut dice = Dice::seed_from_u64(1995);
    let width = canvas.width as f32;
    for _ in 0..canvas.width / 2 {
        let start = dice.random::<f32>() * width;
        let y = dice.random_range(0..canvas.height);
        let nearness = dice.random::<f32>().powi(3);
        let x = (start - time * (2.0 + nearness * 22.0)).rem_euclid(width);
        canvas.dot(x as i32, y, Ramp::Slate.ink(0.3 + nearness * 0.7));
    }
}

/// Bars that circle behind the logo, the nearer ones brighter and in front.
fn copper_bars(time: f32, top: i32, canvas: &mut Canvas) {
    let ramps = [Ramp::Red, Ramp::Orange, Ramp::Pink, Ramp::Violet, Ramp::Blue];
    let angles = (0..).map(|index| time * 1.1 + index as f32 * 0.62);
    let mut bars: Vec<(Ramp, f32)> = ramps.into_iter().zip(angles).collect();
    bars.sort_by(|(_, a), (_, b)| a.cos().total_cmp(&b.cos()));
    for (ramp, angle) in bars {
        let (height, nearness) = angle.sin_cos();
        let bar = Rect::new(0, top + LOGO_TOP + 20 + (height * 27.0) as i32, canvas.width, 11);
        canvas.copper(bar, ramp, 0.55 + nearness * 0.25);
    }
}

fn scroller(time: f32, ui: &Ui, canvas: &mut Canvas) {
    let height = 23 + ui.large.leading();
    let top = canvas.height - height;
    canvas.copper(Rect::new(0, top, canvas.width, height), Ramp::Blue, 0.3);
    for y in [top, canvas.height - 1] {
        canvas.fill(Rect::new(0, y, canvas.width, 1), Ramp::Blue.ink(0.7));
    }
    let mut x = canvas.width / 8 - (time * SCROLL_SPEED) as i32 % ui.large.width(SCROLLER);
    for letter in SCROLLER.split_inclusive(|_| true).cycle() {
        if x > canvas.width {
            break;
        }
        let wave = (x as f32 * 0.03 + time * 3.0).sin() * 2.5;
        let y = top + (5.0 + wave) as i32 - ui.large.leading() / 2;
        canvas.text(Pen::new(&ui.large, Ramp::Teal, Align::Left), x, y, letter);
        x += ui.large.width(letter);
    }
}
