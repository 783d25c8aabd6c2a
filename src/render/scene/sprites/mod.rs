//! Between the passes: choosing sprites, placing them, and clipping them to what was cast.

mod billboards;
mod list;
mod poses;
mod projection;
mod weapon;

pub use list::{ColumnGroup, ScreenSprite, SpriteList};
pub use projection::{Shadow, add_billboards};
pub use weapon::add_weapon;
