//! Damaging files at random, and seeing that the game survives each.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::world::Dice;

/// It is there only so that a hang ends, and names its seed.
const PATIENCE: Duration = Duration::from_secs(120);
const VALUES: [&str; 22] = [
    "0",
    "1",
    "2",
    "-1",
    "0.1",
    "0.49",
    "8",
    "40",
    "128",
    "3600",
    "65535",
    "100000",
    "4294967296",
    "1e38",
    "nan",
    "true",
    "false",
    "[]",
    "{}",
    "\"\"",
    "\"drone\"",
    "[0, 0]",
];
const GLYPHS: [&str; 24] = [
    "#", ".", "@", "X", "+", "%", "=", "/", "\\", "|", "!", ":", "d", "R", " ", "\n", "\r", "\t", "'", "\"",
    "’", "é", "[", "\0",
];

/// Tries so many seeds, or as many as `MUTATIONS` says. `is_accepted` says whether the game took the damaged file,
/// and it must take some and refuse some.
pub fn survives(usual: u64, mut is_accepted: impl FnMut(&mut Dice) -> bool + Send + 'static) {
    let seeds = std::env::var("MUTATIONS").map_or(usual, |count| count.parse().unwrap());
    let (sender, results) = mpsc::channel();
    std::thread::spawn(move || {
        for seed in 0..seeds {
            let result = catch_unwind(AssertUnwindSafe(|| is_accepted(&mut Dice::seed_from_u64(seed))));
            sender.send(result.ok()).unwrap();
        }
    });
    let mut accepted = 0;
    let mut panicked = Vec::new();
    for seed in 0..seeds {
        match results.recv_timeout(PATIENCE) {
            Ok(Some(is_accepted)) => accepted += u64::from(is_accepted),
            Ok(None) => panicked.push(seed),
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => panic!("seed {seed} hangs"),
        }
    }
    assert!(panicked.is_empty(), "these seeds panic: {panicked:?}");
    assert!((seeds / 20..seeds - seeds / 20).contains(&accepted), "{accepted} of {seeds} were accepted");
}

/// One or two changes of a value, a word, a character or a line.
pub fn mutated_text(text: &str, dice: &mut Dice) -> String {
    let mut text = text.to_owned();
    for _ in 0..dice.random_range(1..=2) {
        let is_in_a_word = |c: char| c.is_alphanumeric() || "_.-".contains(c);
        let (pieces, choices): (Vec<&str>, Vec<&str>) = match dice.random_range(0..6) {
            0..=2 => {
                let is_a_number = |word: &&str| word.parse::<f64>().is_ok();
                (text.split(|c| !is_in_a_word(c)).filter(is_a_number).collect(), VALUES.to_vec())
            }
            3 => (text.split(|c| !is_in_a_word(c)).collect(), text.split(|c| !is_in_a_word(c)).collect()),
            4 => (text.split_inclusive(|_| true).collect(), GLYPHS.to_vec()),
            _ => (
                text.split_inclusive('\n').collect(),
                text.split_inclusive('\n').flat_map(|line| [line, ""]).collect(),
            ),
        };
        let (Some(piece), Some(other)) = (pieces.choose(dice), choices.choose(dice)) else { continue };
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        text = [&text[..start], other, &text[start + piece.len()..]].concat();
    }
    text
}

/// One to three changes, most of them near an end, where the headers are.
pub fn mutated_bytes(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.random_range(1..=3) {
        let reach = bytes.len().min(*[64, 400, usize::MAX].choose(dice).unwrap());
        let from_an_end = dice.random_range(0..reach);
        let at = if dice.random_bool(0.7) { from_an_end } else { bytes.len() - 1 - from_an_end };
        let end = bytes.len().min(at + dice.random_range(1..=4));
        match dice.random_range(0..8) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, dice.random()),
            2 | 3 => bytes[at..end].fill(0),
            4 => bytes[at..end].fill(255),
            _ => bytes[at] = dice.random(),
        }
    }
    bytes
}
