//! The built-in pictures of effects and marks.

use super::ART;
use crate::assets::{Fit, Sheet};
use crate::content::Media;
use crate::testing::PACK;
use crate::world::Puff;

fn sheet(name: &str) -> Sheet {
    Sheet::load(&PACK, &ART.palette, &format!("sprites/effects/{name}.png"), Fit::Effect).unwrap()
}

#[test]
fn no_mark_shines_in_the_dark() {
    let names = PACK.names(Media::Effect);
    let marks: Vec<_> = names.iter().filter(|name| name.as_str().ends_with("_mark")).collect();
    assert!(!marks.is_empty());
    for name in marks {
        let sheet = sheet(name.as_str());
        for step in 0..12 {
            let variant = sheet.sprite(sheet.pose(&[]), step as f32 / 12.0, 0.0);
            assert!(!variant.bitmap.inks.iter().any(|ink| ink.glows()), "{name}");
        }
    }
}

#[test]
fn a_blast_fills_a_corridor_and_its_smoke_clears_before_it_is_taken_away() {
    let sheet = sheet("explosion");
    let pose = sheet.pose(&[]);
    let at = |progress: f32| &sheet.sprite(pose, progress, 0.0).bitmap;
    let drawn = |progress: f32| at(progress).inks.iter().filter(|ink| ink.0 != 0).count();
    assert!(at(0.2).width as f32 / sheet.pixels_per_cell > 3.0);
    assert!(pose.seconds <= Puff::LASTS.seconds());
    assert!(drawn(1.0) * 10 < drawn(0.5));
}
