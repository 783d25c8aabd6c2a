//! What a player would notice in the picture.

mod scene;
mod ui;

use std::sync::{Arc, LazyLock};

use crate::assets::{Art, Assets};
use crate::render::{Canvas, Frame, Size, Tint};
use crate::testing::PACK;
use crate::world::World;

static ART: LazyLock<Arc<Art>> = LazyLock::new(|| Art::load(&PACK).unwrap());

fn assets_for(world: &World) -> Assets {
    Assets::load(&PACK, ART.clone(), &world.stage).unwrap()
}

/// The pixels of a black frame of 320x256, after `draw`.
fn drawn(draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    let mut frame = Frame::new(Size::CLASSIC);
    frame.set_tint(&ART.palette, Tint::default());
    draw(&mut Canvas::new(&mut frame));
    frame.pixels
}
