use crate::archive::{Files, pack, read_png, unpack};
use crate::package;
use crate::ramp::Ink;

fn files_under(folder: &str) -> Files {
    package::files_under(folder).unwrap()
}

#[test]
fn the_package_holds_the_art_and_sound_as_they_are_now() {
    for (file, bytes) in package::bundles().unwrap() {
        assert!(std::fs::read(&file).unwrap() == bytes, "{} is stale: run `cargo squeeze`", file.display());
    }
}

/// Each file's path, with its bytes before and after.
fn there_and_back(files: Files) -> Vec<(String, Vec<u8>, Vec<u8>)> {
    let packed = pack(files.clone()).unwrap();
    let back = unpack(&packed).unwrap();
    assert!(files.iter().map(|file| &file.0).eq(back.iter().map(|file| &file.0)));
    files.into_iter().zip(back).map(|((path, before), (_, after))| (path, before, after)).collect()
}

#[test]
fn every_level_sound_and_tune_comes_back_byte_for_byte() {
    let noise = (0..5000_u32).map(|index| (index.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    let odd_ones = vec![("noise.wav".to_owned(), noise), ("empty.wav".to_owned(), Vec::new())];
    for (path, before, after) in
        there_and_back([files_under("levels"), files_under("sounds"), odd_ones].concat())
    {
        assert!(before == after, "{path}");
    }
}

#[test]
fn a_creature_comes_back_within_a_step_of_brightness_and_any_other_picture_exactly() {
    let mut pictures = files_under("sprites");
    pictures.retain(|(path, _)| path.ends_with(".png"));
    for (path, before, after) in there_and_back(pictures) {
        if !path.starts_with("sprites/creatures/") {
            let [before, after] =
                [before, after].map(|png| image::load_from_memory(&png).unwrap().into_rgba8());
            assert!(before == after, "{path}");
            continue;
        }
        let [before, after] = [before, after].map(|png| read_png(&png).unwrap().1);
        assert_eq!(before.len(), after.len());
        for (was, is) in before.into_iter().zip(after).filter(|(was, is)| was != is) {
            let is_in_the_same_ramp = was / 16 == is / 16 && was.min(is) != Ink::CLEAR.0;
            assert!(
                is_in_the_same_ramp && was.abs_diff(is) == 1 && !Ink(was).glows(),
                "{path}: {was} became {is}"
            );
        }
    }
}
