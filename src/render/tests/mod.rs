//! What a player would notice in the picture.

mod aftermath;
mod dark;
mod effect_sheets;
mod scene;
mod shown;
mod staging;
mod two_players;
mod ui;
mod weapon_slots;
mod weapons;

use std::fs;
use std::sync::{Arc, LazyLock};

use tempfile::TempDir;

use crate::assets::{Art, Assets};
use crate::content::{Level, Pack, Profile, Rules, Source};
use crate::render::{Canvas, Frame, Size, Tint, draw_status_bar};
use crate::testing::PACK;
use crate::world::{Options, Stage, Viewer, World};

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

fn status_bar(viewer: Viewer) -> Vec<u32> {
    drawn(|canvas| draw_status_bar(viewer, &ART.ui, canvas))
}

/// A pack in a temporary folder, for rules that the built-in game lacks.
struct OwnPack(TempDir);

impl OwnPack {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, path: &str, text: &str) {
        let file = self.0.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    fn open(&self) -> Pack {
        Pack::in_folder(self.0.path())
    }

    fn world(&self, map: &str, options: Options) -> World {
        let pack = self.open();
        let rules = Rules::load(&pack).unwrap();
        let text = format!("format = 1\nname = 'Test'\nmap = '''\n{map}\n'''");
        let level = Level::load(Source::new("test", text.as_bytes()), &pack, &rules).unwrap();
        let profile = Profile::usual(&rules);
        World::new(Stage::new(Arc::new(rules), Arc::new(level), profile), options)
    }
}
