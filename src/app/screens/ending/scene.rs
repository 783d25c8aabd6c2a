//! The picture over an ending's words.

use crate::assets::{Bitmap, Ramp, Ui};
use crate::content::EndingScene;
use crate::render::{Canvas, Rect};

pub const HEIGHT: i32 = 154;
const FLAME_FRAMES: usize = 4;
const FLAME_LOOP: f32 = 0.3;
const CRATE_FRAMES: usize = 8;
const CRATE_LOOP: f32 = 2.4;

pub fn draw(scene: EndingScene, time: f32, top: i32, ui: &Ui, canvas: &mut Canvas) {
    match scene {
        EndingScene::Ark => {
            let left = (canvas.width - ui.ark.width as i32) / 2;
            canvas.picture(&ui.ark, left, top + (HEIGHT - ui.ark.height as i32) / 2 + sway(time, 0.6));
        }
        EndingScene::Lifeboat => escape(time, top, ui, canvas),
    }
}

/// The ark falls behind, the planet comes up ahead, and the boat draws out from one toward the other.
fn escape(time: f32, top: i32, ui: &Ui, canvas: &mut Canvas) {
    let middle = canvas.width / 2;
    let glide = |from: i32, to: i32, seconds: f32| to + ((from - to) as f32 * (-time / seconds).exp()) as i32;
    canvas.picture(&ui.planet, middle + glide(150, 66, 6.0), top + 2);
    canvas.picture(&ui.ark_lost, middle + glide(-110, -162, 8.0), top + 4 + sway(time, 0.3));
    let boat = frame_of(&ui.lifeboat, FLAME_FRAMES, time / FLAME_LOOP);
    let left = middle + glide(-360, -60, 1.2);
    let boat_top = top + glide(20, 58, 1.2) + sway(time, 1.7);
    wake(time, left, boat_top + boat.height as i32 * 5 / 8, canvas);
    canvas.picture(&boat, left, boat_top);
}

/// Sparks that stream back from the flame and go out.
fn wake(time: f32, flame: i32, y: i32, canvas: &mut Canvas) {
    for spark in 0..24 {
        let age = (time * 1.3 + spark as f32 * 0.618).fract();
        let spread = ((spark * spark) as f32).sin() * (2.0 + age * 9.0);
        let streak = Rect::new(flame + 20 - (age * 130.0) as i32, y + spread as i32, 4, 1);
        canvas.fill(streak, Ramp::Blue.ink(1.0 - age * 0.85));
    }
}

/// What the credits end on, if the scene has anything.
pub fn last_word(scene: EndingScene, time: f32, ui: &Ui) -> Option<Bitmap> {
    (scene == EndingScene::Lifeboat).then(|| frame_of(&ui.small_crate, CRATE_FRAMES, time / CRATE_LOOP))
}

fn sway(time: f32, rate: f32) -> i32 {
    ((time * rate).sin() * 2.0).round() as i32
}

/// One of so many that lie side by side, after so many loops.
fn frame_of(strip: &Bitmap, frames: usize, loops: f32) -> Bitmap {
    let width = strip.width / frames;
    let index = (loops * frames as f32) as usize % frames;
    strip.crop(index * width, 0, width, strip.height)
}
