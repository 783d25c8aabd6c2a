//! Deck three, in C minor: half steps and tritones.

use super::moods::{
    BOSS, BOSS_ORDER, QUIET, QUIET_ORDER, RACING, SUSPECTED, SUSPECTED_ORDER, SWELL, boss_sections,
};
use crate::music::instruments::Instrument::{Bell, Pluck};
use crate::music::score::{Backing, Section, Song};

const TEMPO: u8 = 144;
const HUNTED: Section = Section {
    chords: "Cm C# Cm F#m",
    drums: "K.khS.hkKhk.S.cs",
    bass: "00c00c0100c00c63",
    backing: Backing::Stabs("x.x.....x.....x."),
    ..Section::REST
};

pub const SONGS: [Song; 4] = [
    Song {
        file: "hive.quiet",
        title: "mother is asleep",
        beats_per_minute: TEMPO,
        order: QUIET_ORDER,
        sections: &[
            Section::REST,
            Section { chords: "Cm Cm C# C#", ..SWELL },
            Section {
                tune: "G2 - - - - - Eb2 - | - - - - F2 - - - | Ab1 - - - - - - - | - - - - - - - -",
                ..QUIET
            },
            Section { chords: "Cm Cm F#m F#m", ..SWELL },
            Section {
                tune: "C2 - - - - - - - | F#2 - - - - - - - | G2 - - - - - - - | - - - - - - - -",
                ..QUIET
            },
        ],
    },
    Song {
        file: "hive.suspected",
        title: "mother stirs",
        beats_per_minute: TEMPO,
        order: SUSPECTED_ORDER,
        sections: &[
            Section { chords: "Cm Cm C# C#", bass: "0.....1.0.......", ..SUSPECTED },
            Section {
                chords: "Cm Cm C# C#",
                bass: "0.....1.0.....6.",
                tune: "G2 - - - - - - - | - - - - Eb2 - - - | F2 - - - - - - - | Ab1 - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "Cm Cm F#m F#m",
                drums: RACING,
                bass: "0.0...1.0.0...6.",
                tune: "G2 - - - - - - - | C3 - - - Eb3 - - - | C#3 - - - - - - - | - - - - - - - -",
                ..SUSPECTED
            },
            Section {
                chords: "Cm Cm C# C#",
                bass: "0.....1.0.....6.",
                tune: "C2 - - - F#2 - - - | G2 - - - - - - - | Ab2 - - - F2 - - - | C#2 - - - - - - -",
                ..SUSPECTED
            },
            Section { chords: "Ab Ab G G", drums: RACING, bass: "0.0.1.0.0.0.6.0.", ..SUSPECTED },
        ],
    },
    Song {
        file: "hive",
        title: "mother is awake",
        beats_per_minute: TEMPO,
        order: &[0, 2, 3, 1, 2, 4, 0, 5, 3, 2, 4],
        sections: &[
            Section { chords: "Cm Cm Cm C#", drums: "K.khS.hkKhk.S.csK.khS.hkKsksSTTT", ..HUNTED },
            Section {
                voice: Bell,
                tune: "G3 - - - - - Eb3 - | F3 - - - Ab2 - - - | G2 - - - C3 - Eb3 - | C#3 - - - - - - -",
                ..HUNTED
            },
            Section {
                tune: "C2 - - - Eb2 - G2 - | Ab2 - - - F2 - C#2 - | C2 - - G2 - - C3 - | C#3 - - - A2 - F#2 -",
                ..HUNTED
            },
            Section {
                chords: "Ab Fm C# G",
                bass: "00c00c0700c00c70",
                backing: Backing::Strings,
                tune: "Eb3 - - C3 - - Ab2 - | F2 - Ab2 - C3 - F3 - | F3 - Eb3 - C#3 - Ab2 - | B2 - - - D3 - - .",
                ..HUNTED
            },
            Section {
                drums: "K.ttK.t.K.ttS.TT",
                backing: Backing::Strings,
                voice: Pluck,
                tune: "C3 C2 G2 C2 Eb3 C2 G2 C3 | C#3 C#2 Ab2 C#2 F3 C#2 Ab2 C#3 | C3 C2 G2 C2 G3 C2 Eb3 C3 | F#3 F#2 C#3 F#2 A2 F#2 C#3 A2",
                ..HUNTED
            },
            Section {
                chords: "Cm Cm C# C#",
                drums: "K.k.S...K.k.S.tt",
                voice: Bell,
                tune: "C3 - - - F#3 - - - | G3 - - - - - - - | Ab3 - - - F3 - - - | C#3 - - - - - - -",
                ..HUNTED
            },
        ],
    },
    Song {
        file: "hive.boss",
        title: "mother is here",
        beats_per_minute: TEMPO,
        order: BOSS_ORDER,
        sections: &boss_sections(
            0,
            [
                Section {
                    chords: "Cm C# Cm F#m",
                    drums: "WwwW.wW.Swww.wSS",
                    tune: "C2 - - - Eb2 - G2 - | Ab2 - - - F2 - C#2 - | C2 - - G2 - - C3 - | C#3 - - - A2 - F#2 -",
                    ..BOSS
                },
                Section {
                    chords: "Ab Fm C# G",
                    drums: "WwwW.wW.Swww.wSS",
                    tune: "Eb3 - - C3 - - Ab2 - | F2 - Ab2 - C3 - F3 - | F3 - Eb3 - C#3 - Ab2 - | B2 - - - D3 - - .",
                    ..BOSS
                },
            ],
        ),
    },
];
