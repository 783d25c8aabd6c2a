//! Deck one, in A minor: steel and clockwork.

use super::moods::{
    BOSS, BOSS_ORDER, QUIET, QUIET_ORDER, RACING, SUSPECTED, SUSPECTED_ORDER, SWELL, boss_sections,
};
use crate::music::instruments::Instrument::{Bell, Lead, Pluck};
use crate::music::score::{Backing, Section, Song};

const TEMPO: u8 = 126;
const FROM_C: i8 = -3;
const HUNTED: Section = Section {
    chords: "Am Am F E",
    drums: "K.h.S.hkK.khS.hc",
    bass: "0.00c00.0.00c070",
    backing: Backing::Stabs("x.....x.....x..."),
    voice: Pluck,
    ..Section::REST
};

pub const SONGS: [Song; 4] = [
    Song {
        file: "quarters.quiet",
        title: "night light",
        beats_per_minute: TEMPO,
        order: QUIET_ORDER,
        sections: &[
            Section::REST,
            Section { chords: "Am Am Bb Bb", ..SWELL },
            Section {
                tune: "A2 - - - - - E2 - | - - - - - - - - | C3 - - - B2 - - - | - - - - - - - -",
                ..QUIET
            },
            Section { chords: "F F E E", ..SWELL },
            Section {
                tune: "A2 - - - - - F2 - | - - - - - - - - | Ab2 - - - - - - - | - - - - - - - -",
                ..QUIET
            },
        ],
    },
    Song {
        file: "quarters.suspected",
        title: "who is there",
        beats_per_minute: TEMPO,
        order: SUSPECTED_ORDER,
        sections: &[
            Section { chords: "Am Am Bb Bb", bass: "0.......0.......", ..SUSPECTED },
            Section {
                chords: "Am Am F F",
                bass: "0.....0.....0...",
                tune: "A2 - - - - - E2 - | - - - - A2 - B2 - | C3 - - - B2 - - - | E2 - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "Am Am Bb Bb",
                drums: RACING,
                bass: "0...0...0...0.1.",
                tune: "E3 - - - - - - - | F3 - - - E3 - - - | D3 - - - - - A2 - | Bb2 - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "F F E E",
                bass: "0.....0.....0...",
                tune: "A2 - - - - - F2 - | - - - - A2 - C3 - | B2 - - - - - Ab2 - | - - - - - - - -",
                ..SUSPECTED
            },
            Section { chords: "Dm Dm E E", drums: RACING, bass: "0.0.0.0.0.0.1.0.", ..SUSPECTED },
        ],
    },
    Song {
        file: "quarters",
        title: "lights out",
        beats_per_minute: TEMPO,
        order: &[0, 1, 2, 3, 4, 0, 1, 5, 2, 3, 4],
        sections: &[
            Section { chords: "Am Am Am Bb", drums: "K.hkS.hkK.khS.hcK.hkS.hkK.ksStTT", ..HUNTED },
            Section {
                tune: "A2 - . E2 . . A2 B2 | C3 - B2 - E2 - . . | A2 - . F2 . . A2 C3 | B2 - - Ab2 - - . .",
                ..HUNTED
            },
            Section {
                chords: "Am C Dm E",
                tune: "E3 - . C3 . . A2 - | G2 - C3 - E3 - D3 - | F3 - . D3 . . A2 - | B2 - Ab2 - E2 - . .",
                ..HUNTED
            },
            Section {
                chords: "F Dm Am E",
                backing: Backing::Strings,
                voice: Lead,
                tune: "C2 - - - F2 - A2 - | A2 - - F2 D2 - - - | E2 - - - C2 - A1 - | B1 - - - - - . .",
                ..HUNTED
            },
            Section {
                chords: "F G Bb E",
                drums: "K.h.S.hkK.k.S.tt",
                backing: Backing::Strings,
                voice: Lead,
                tune: "A2 - - - C3 - A2 - | B2 - - G2 D2 - - - | F2 - - - Bb2 - D3 - | B2 - - - Ab2 - . .",
                ..HUNTED
            },
            Section {
                chords: "Am Bb Am Bb",
                drums: "K..kC..kK..kC.tt",
                voice: Bell,
                tune: "E3 - - - - - - - | F3 - - - D3 - - - | C3 - - - - - A2 - | Bb2 - - - - - - -",
                ..HUNTED
            },
        ],
    },
    Song {
        file: "quarters.boss",
        title: "the night warden",
        beats_per_minute: TEMPO,
        order: BOSS_ORDER,
        sections: &boss_sections(
            FROM_C,
            [
                Section {
                    chords: "Am Am F E",
                    drums: "W..W..C.S..w..Cw",
                    tune: "A2 - - E2 - - A2 B2 | C3 - B2 - E2 - - - | A2 - - F2 - - A2 C3 | B2 - - Ab2 - - - -",
                    ..BOSS
                },
                Section {
                    chords: "Am C Dm E",
                    drums: "W..W..C.S..w..Cw",
                    tune: "E3 - - C3 - - A2 - | G2 - C3 - E3 - D3 - | F3 - - D3 - - A2 - | B2 - Ab2 - E2 - - -",
                    ..BOSS
                },
            ],
        ),
    },
];
