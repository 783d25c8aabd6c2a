//! A pack's sounds and music, in the formats that people have.

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use super::rig::{Recording, play};
use crate::assets::{Mood, Piece, Sounds};
use crate::audio::is_silent;
use crate::audio::music::Band;
use crate::content::{Name, Pack};
use crate::testing::{TONES, modules};

fn load(files: &[(&str, &[u8])]) -> (TempDir, Sounds) {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("sounds/music")).unwrap();
    for (file, bytes) in files {
        fs::write(folder.path().join("sounds").join(file), bytes).unwrap();
    }
    let sounds = Sounds::load(&Pack::in_folder(folder.path()));
    (folder, sounds)
}

fn band(sounds: &Sounds, tune: &str) -> Band {
    let mut band = Band::default();
    band.set_tune(sounds.tune(&Name::known(tune)));
    band
}

fn hertz(levels: impl Iterator<Item = f32>, seconds: f32) -> f32 {
    let levels: Vec<f32> = levels.collect();
    levels.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32 / seconds
}

fn pitch_of(heard: &Recording, from: f32) -> f32 {
    hertz(heard.between(from, from + 0.5).frames.iter().map(|frame| frame[0]), 0.5)
}

#[test]
fn each_format_replaces_a_built_in_sound_and_tune_and_the_tune_goes_round_at_its_own_pitch() {
    for (extension, tone) in TONES {
        let (_folder, sounds) =
            load(&[(&format!("Chime.{extension}"), tone), (&format!("music/hive.{extension}"), tone)]);
        let ([sample], [tune_as_a_sample]) = (sounds.takes("chime"), sounds.takes("music/hive")) else {
            panic!("{extension}")
        };
        let rate = sample.rate as usize;
        let middle = sample.levels[rate / 4..][..rate / 2].iter().map(|&level| f32::from(level));
        assert!(
            (hertz(middle, 0.5) - 1000.0).abs() < 5.0 && (sample.loudness - 0.56).abs() < 0.06,
            "{extension}"
        );
        assert_eq!(sample.levels, tune_as_a_sample.levels);

        let heard = play(&mut band(&sounds, "hive"), 3.0);
        for from in [0.25, 1.3, 2.35] {
            assert!((pitch_of(&heard, from) - 1000.0).abs() < 5.0, "{extension} at {from}");
        }
    }
}

#[test]
fn a_recording_is_read_as_it_plays_and_one_that_has_gone_is_only_silent() {
    let [(_, ogg), (_, flac), ..] = TONES;
    let (folder, sounds) = load(&[("music/mine.ogg", ogg)]);
    let file = folder.path().join("sounds/music/mine.ogg");
    fs::remove_file(&file).unwrap();
    let mut band = band(&sounds, "mine");
    assert_eq!(play(&mut band, 0.6).peak(), 0.0);
    fs::write(&file, flac).unwrap();
    assert!((pitch_of(&play(&mut band, 1.0), 0.3) - 1000.0).abs() < 5.0);
}

#[test]
fn recorded_moods_fade_into_each_other_and_mix_with_modules() {
    let [(_, ogg), ..] = TONES;
    let (_folder, sounds) = load(&[("music/mine.ogg", ogg), ("music/mine.boss.xm", &modules::xm())]);
    let mut band = band(&sounds, "mine");
    band.cue(Some(Mood::Hunted));
    let level = play(&mut band, 0.3).peak();
    band.cue(None);
    let fading = play(&mut band, 1.0);
    assert!(fading.between(0.2, 0.3).peak() > level / 3.0 && fading.between(0.85, 1.0).peak() == 0.0);
    band.cue(Some(Mood::Quiet));
    let rising = play(&mut band, 0.8);
    assert!(rising.between(0.0, 0.1).peak() < level / 10.0 && rising.peak() > level * 0.9);
    band.cue(Some(Mood::Boss));
    assert!((pitch_of(&play(&mut band, 1.5), 0.9) - modules::HERTZ).abs() < 5.0);
}

#[test]
fn a_module_plays_or_is_known_to_be_silent_and_is_freed_with_its_pack() {
    let files: [(&str, &[u8]); 3] = [
        ("music/a.xm", &modules::xm()),
        ("music/b.mod", &modules::protracker(false)),
        ("music/c.mod", &modules::protracker(true)),
    ];
    let (_folder, sounds) = load(&files);
    let mut modules = Vec::new();
    for name in ["a", "b", "c"] {
        let piece = &sounds.tune(&Name::known(name)).unwrap().usual;
        let heard = play(&mut band(&sounds, name), 2.0);
        // The player cannot follow a jump to a row that it has not played.
        assert_eq!([is_silent(piece), heard.peak() == 0.0], [name == "c"; 2], "{name}");
        assert!(name == "c" || (pitch_of(&heard, 0.2) - modules::HERTZ).abs() < 5.0, "{name}");
        let Piece::Module(module) = &**piece else { panic!("{name}") };
        modules.push(Arc::downgrade(module));
    }
    drop(sounds);
    assert!(modules.iter().all(|module| module.strong_count() == 0));
}

#[test]
fn a_wav_with_a_chunk_of_odd_length_loads_and_an_empty_one_is_a_silence() {
    let chime = include_bytes!("../../../sounds/chime.wav");
    let mut odd = [&chime[..12], b"iXML\x03\0\0\0<a>\0", &chime[12..]].concat();
    let length = odd.len() as u32 - 8;
    odd[4..8].copy_from_slice(&length.to_le_bytes());
    let empty = [b"RIFF\x24\0\0\0", &chime[8..40], &[0; 4]].concat();
    let (_folder, sounds) = load(&[("bell.wav", &odd), ("alarm.wav", &empty)]);
    assert_eq!(sounds.takes("bell")[0].levels, sounds.takes("chime")[0].levels);
    assert!(sounds.takes("alarm")[0].levels.is_empty());
}

#[test]
fn what_cannot_be_played_is_named_with_the_reason_and_the_rest_still_plays() {
    let opus = include_bytes!("../../../tests/fixtures/sounds/opus.ogg");
    for (file, bytes, why) in [
        ("music/hive.ogg", &opus[..], "such as Opus"),
        ("bell.mp3", b"<html>Not found</html>", "a sound must be WAV"),
        ("bell.flac", &TONES[1].1[..30], "cut short"),
        ("music/mine.xm", b"Extended Module: ", "not a readable FastTracker module"),
    ] {
        let (_folder, sounds) = load(&[(file, bytes)]);
        let [finding] = &sounds.left_silent.0[..] else { panic!("{file}") };
        assert!(
            finding.file.ends_with(file.trim_start_matches("music/")) && finding.message.contains(why),
            "{finding}"
        );
        assert!(!sounds.takes("chime").is_empty());
    }
}

#[test]
fn a_recording_beside_a_module_is_still_a_sound_of_that_name() {
    let (_folder, sounds) =
        load(&[("music/sting.mod", &modules::protracker(false)), ("music/sting.wav", TONES[3].1)]);
    assert!(matches!(*sounds.tune(&Name::known("sting")).unwrap().usual, Piece::Module(_)));
    assert!(sounds.takes("music/sting")[0].loudness > 0.5);
}
