//! The modules, a pack's own, and going from one to another.

use std::fs;
use std::sync::Arc;

use strum::IntoEnumIterator;
use tempfile::TempDir;

use super::rig::{Recording, Rig, SOUNDS, play};
use crate::assets::{Mood, Piece, Sounds};
use crate::audio::music::Band;
use crate::audio::{RATE, Soundscape};
use crate::content::{Name, Pack};
use crate::testing::{Game, LONER, PACK};

/// With their beats a minute.
const DECKS: [(&str, f64); 3] = [("quarters", 126.0), ("menagerie", 132.0), ("hive", 144.0)];

fn band(sounds: &Sounds, tune: &str, mood: Mood) -> Band {
    let mut band = Band::default();
    band.set_tune(sounds.tune(&Name::known(tune)));
    band.cue(Some(mood));
    band
}

/// Each file is a copy of a built-in module.
fn pack_with(files: &[(&str, &str)]) -> (TempDir, Pack) {
    let folder = TempDir::new().unwrap();
    let music = folder.path().join("sounds/music");
    fs::create_dir_all(&music).unwrap();
    for (file, copy_of) in files {
        fs::write(music.join(file), PACK.bytes(&format!("sounds/music/{copy_of}.mod")).unwrap()).unwrap();
    }
    let pack = Pack::in_folder(folder.path());
    (folder, pack)
}

fn sharpest_step(frames: &[[f32; 2]]) -> f32 {
    frames.windows(2).map(|pair| (pair[1][0] - pair[0][0]).abs()).fold(0.0, f32::max)
}

#[test]
fn a_change_of_mood_lands_on_the_next_bar_without_a_click() {
    for (deck, tempo) in DECKS {
        let bar = 4.0 * 60.0 / tempo;
        let mut band = band(&SOUNDS, deck, Mood::Quiet);
        let moods = [Mood::Suspected, Mood::Hunted, Mood::Quiet, Mood::Boss, Mood::Suspected, Mood::Boss];
        let mut frames = Vec::new();
        for (index, mood) in moods.map(Some).into_iter().chain([None]).enumerate() {
            frames.extend(play(&mut band, 0.9 + index as f32 * 0.55).frames);
            let asked = frames.len();
            band.cue(mood);
            while band.mood() != mood {
                frames.push(band.next_frame());
            }
            let [asked, changed] = [asked, frames.len()].map(|frame| frame as f64 / f64::from(RATE) / bar);
            assert!(
                (changed - asked.ceil()).abs() < 0.001,
                "{deck} {mood:?}: asked at bar {asked}, changed at {changed}"
            );
            let last = frames[frames.len() - 1];
            let before = sharpest_step(&frames[frames.len() - 2000..]);
            frames.push(band.next_frame());
            assert!(sharpest_step(&[last, frames[frames.len() - 1]]) <= before.max(0.02), "{deck} {mood:?}");
        }
        assert_eq!(play(&mut band, 2.0).between(0.8, 2.0).peak(), 0.0);
    }
}

#[test]
fn each_mood_is_louder_than_the_last_and_the_quiet_is_mostly_silence() {
    for (deck, _) in DECKS {
        let heard: Vec<Recording> =
            Mood::iter().map(|mood| play(&mut band(&SOUNDS, deck, mood), 40.0)).collect();
        let levels: Vec<f32> = heard.iter().map(Recording::level).collect();
        assert!(levels.windows(2).all(|pair| pair[1] > pair[0] + 1.5), "{deck} {levels:?}");
        let silent =
            (0..40).filter(|&second| heard[0].between(second as f32, second as f32 + 1.0).peak() < 1e-3);
        assert!((20..36).contains(&silent.count()), "{deck}");
    }
}

#[test]
fn each_loud_module_plays_for_two_minutes_without_a_gap() {
    for name in ["title", "escape", "ending", "quarters", "menagerie", "hive"] {
        for mood in [Mood::Suspected, Mood::Hunted, Mood::Boss] {
            let Piece::Module(module) = &**SOUNDS.tune(&Name::known(name)).unwrap().piece(mood) else {
                panic!("{name}")
            };
            let mut player = xmrsplayer::prelude::XmrsPlayer::new(module, 2000, 0);
            for second in 0..120 {
                let loudest = player.by_ref().take(4000).map(i16::unsigned_abs).max().unwrap();
                assert!(loudest > 300, "{name}, {mood}, is silent at {second} s");
            }
        }
    }
}

#[test]
fn a_second_fight_takes_the_tune_up_where_the_first_left_it() {
    let mut band = band(&SOUNDS, "hive", Mood::Hunted);
    let first = play(&mut band, 8.0);
    band.cue(None);
    play(&mut band, 4.0);
    band.cue(Some(Mood::Hunted));
    let second = play(&mut band, 1.0);
    let unlike = |start: f32| -> f32 {
        let earlier = first.between(start, start + 1.0).frames;
        earlier.iter().zip(&second.frames).map(|(a, b)| (a[0] - b[0]).powi(2)).sum()
    };
    let second_pattern = 16.0 * 60.0 / 144.0;
    assert!(unlike(second_pattern) < unlike(0.0) / 2.0, "{} {}", unlike(second_pattern), unlike(0.0));
}

#[test]
fn a_packs_single_module_goes_round_whatever_happens_even_in_place_of_a_built_in_one() {
    let (_folder, pack) = pack_with(&[("mine.mod", "title"), ("hive.mod", "title")]);
    let sounds = Arc::new(Sounds::load(&pack));
    let plain = play(&mut band(&SOUNDS, "title", Mood::Quiet), 12.0);
    for tune in ["mine", "hive"] {
        let mut rig = Rig::new(Game::new("########\n#@....<#\n########", "", LONER));
        rig.soundscape = Soundscape::new(sounds.clone());
        let mut rig = rig.with_music(tune);
        rig.mixer.set_volumes(1.0, 0.0);
        rig.wait(6.0);
        rig.game.world.outcome = Some(crate::world::Outcome::Dead);
        rig.hold(6.0);
        assert!(
            rig.heard.frames.iter().zip(&plain.frames).all(|(heard, plain)| heard[0] * 2.0 == plain[0]),
            "{tune}"
        );
        assert!(rig.heard.captions.iter().all(|caption| !caption.contains("music")), "{tune}");
    }
}

#[test]
fn a_pack_supplies_a_mood_by_naming_a_file_for_it() {
    let files =
        [("mine.mod", "hive"), ("mine.quiet.mod", "quarters.suspected"), ("hive.boss.mod", "quarters")];
    let (_folder, pack) = pack_with(&files);
    let sounds = Sounds::load(&pack);
    for (own, built_in) in [
        (("mine", Mood::Quiet), ("quarters", Mood::Suspected)),
        (("mine", Mood::Boss), ("hive", Mood::Hunted)),
        (("hive", Mood::Boss), ("quarters", Mood::Hunted)),
        (("hive", Mood::Suspected), ("hive", Mood::Suspected)),
    ] {
        let heard = play(&mut band(&sounds, own.0, own.1), 1.0);
        assert!(heard.frames == play(&mut band(&SOUNDS, built_in.0, built_in.1), 1.0).frames, "{own:?}");
    }
}
