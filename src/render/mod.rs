//! The world to pixels. Nothing here changes it.
//!
//! `scene` paints the 3D view into a `frame`. Then `maps` and `ui` draw over it, through a `canvas`.

mod canvas;
mod frame;
mod layout;
mod maps;
mod scene;
#[cfg(test)]
mod tests;
mod ui;

pub use canvas::{Align, Canvas, Pen, Rect};
pub use frame::{Frame, Size, Tint};
pub use maps::{Heat, MapView, Plan, draw_automap, draw_chart, draw_overlay, mode_ink};
pub use scene::{Brush, Renderer, View};
pub use ui::{
    Notices, draw_hud, draw_party_list, draw_revival, draw_sights, draw_status_bar, draw_tags, in_a_sentence,
};
