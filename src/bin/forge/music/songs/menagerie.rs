//! Deck two, in E minor: bells and hand drums.

use super::moods::{
    BOSS, BOSS_ORDER, QUIET, QUIET_ORDER, RACING, SUSPECTED, SUSPECTED_ORDER, SWELL, boss_sections,
};
use crate::music::instruments::Instrument::{Bell, Lead, Pluck};
use crate::music::score::{Backing, Section, Song};

const TEMPO: u8 = 132;
const FROM_C: i8 = 4;
const HUNTED: Section = Section {
    chords: "Em A Em D",
    drums: "K.htS.htK.tkS.tt",
    bass: "0.07c.070.0c7.a.",
    backing: Backing::Stabs("x..x......x....."),
    voice: Bell,
    ..Section::REST
};

pub const SONGS: [Song; 4] = [
    Song {
        file: "menagerie.quiet",
        title: "closing time",
        beats_per_minute: TEMPO,
        order: QUIET_ORDER,
        sections: &[
            Section::REST,
            Section { chords: "Em Em F F", ..SWELL },
            Section {
                tune: "B1 - - - E2 - - - | G2 - - - - - F#2 - | - - - - C#2 - - - | - - - - - - - -",
                ..QUIET
            },
            Section { chords: "C C B B", ..SWELL },
            Section {
                tune: "G2 - - - E2 - - - | C2 - - - - - - - | - - - - Eb2 - - - | - - - - - - - -",
                ..QUIET
            },
        ],
    },
    Song {
        file: "menagerie.suspected",
        title: "in the long grass",
        beats_per_minute: TEMPO,
        order: SUSPECTED_ORDER,
        sections: &[
            Section { chords: "Em Em F F", bass: "0.........7.....", ..SUSPECTED },
            Section {
                chords: "Em Em A A",
                bass: "0.....7...0.....",
                tune: "B1 - - - E2 - - - | G2 - - - F#2 - E2 - | C#2 - - - - - - - | A1 - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "Em Em F F",
                drums: RACING,
                bass: "0..0..0.0..0..1.",
                tune: "B2 - - - - - G2 - | - - - - E2 - - - | A2 - - - C2 - - - | F2 - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "C C B B",
                bass: "0.....7...0.....",
                tune: "G2 - - - E2 - - - | C2 - - - E2 - G2 - | F#2 - - - - - Eb2 - | - - - - - - - -",
                ..SUSPECTED
            },
            Section { chords: "Am Am B B", drums: RACING, bass: "0.0.7.0.0.0.1.0.", ..SUSPECTED },
        ],
    },
    Song {
        file: "menagerie",
        title: "do not feed",
        beats_per_minute: TEMPO,
        order: &[0, 1, 2, 3, 4, 0, 1, 5, 2, 3, 4],
        sections: &[
            Section { chords: "Em Em Em F", drums: "K.ttS.tTK.tkS.ttK.ttS.tTK.tsSTTT", ..HUNTED },
            Section {
                tune: "B2 - E3 - G3 - F#3 E3 | C#3 - - - A2 - - - | B2 - E3 - G3 - B3 - | A3 - F#3 - D3 - - -",
                ..HUNTED
            },
            Section {
                chords: "C G Am B",
                tune: "G3 - E3 - C3 - E3 G3 | D3 - - B2 - - G2 - | A2 C3 E3 - A3 - G3 - | F#3 - - - Eb3 - - -",
                ..HUNTED
            },
            Section {
                backing: Backing::Strings,
                voice: Pluck,
                tune: "E2 G2 B2 E3 B2 G2 B2 D3 | C#3 A2 E2 A2 C#3 E3 C#3 A2 | E2 G2 B2 E3 G3 E3 B2 G2 | F#2 A2 D3 F#3 D3 A2 F#2 D2",
                ..HUNTED
            },
            Section {
                chords: "G D Am Em",
                backing: Backing::Strings,
                voice: Lead,
                tune: "B2 - - - D3 - B2 - | A2 - - F#2 - - D2 - | E2 - A2 - C3 - B2 A2 | B2 - - - - - . .",
                ..HUNTED
            },
            Section {
                chords: "Em F Em F",
                drums: "T.ttT.t.T.ttS.tt",
                tune: "B3 - - - - - G3 - | A3 - - - C3 - - - | B2 - - - - - E3 - | F3 - - - - - - -",
                ..HUNTED
            },
        ],
    },
    Song {
        file: "menagerie.boss",
        title: "top of the chain",
        beats_per_minute: TEMPO,
        order: BOSS_ORDER,
        sections: &boss_sections(
            FROM_C,
            [
                Section {
                    chords: "Em A Em D",
                    drums: "W.tW.tW.S.tw.tTT",
                    tune: "B1 - E2 - G2 - F#2 E2 | C#2 - - - A1 - - - | B1 - E2 - G2 - B2 - | A2 - F#2 - D2 - - -",
                    ..BOSS
                },
                Section {
                    chords: "C G Am B",
                    drums: "W.tW.tW.S.tw.tTT",
                    tune: "G2 - E2 - C2 - E2 G2 | D2 - - B1 - - G1 - | A1 C2 E2 - A2 - G2 - | F#2 - - - Eb2 - - -",
                    ..BOSS
                },
            ],
        ),
    },
];
