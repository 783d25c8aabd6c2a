//! How the screen is shared between the view and the status bar.

use super::canvas::{Canvas, Rect};

/// In a canvas's pixels.
pub const BAR_HEIGHT: i32 = 32;

/// Everything above the status bar.
pub fn view_area(canvas: &Canvas) -> Rect {
    Rect { height: canvas.height - BAR_HEIGHT, ..canvas.whole() }
}
