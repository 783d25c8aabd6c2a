//! The title's song, and one for each deck.

use super::instruments::Instrument::{Bell, Lead, Pluck};
use super::score::{Section, Song};

const TITLE: Section = Section {
    chords: "Dm Dm Bb C",
    drums: "K.h.S.hkK.khS.hh",
    bass: "0.00c.0.0.0c0.a.",
    voice: Lead,
    tune: "",
};
const QUARTERS: Section = Section {
    chords: "Am Am F E",
    drums: "K...h..k..k.c..h",
    bass: "0..0..0.....0.7.",
    voice: Pluck,
    tune: "",
};
const MENAGERIE: Section = Section {
    chords: "Em A Em D",
    drums: "K..t..h.T.t.h.hh",
    bass: "0.....7...c..7..",
    voice: Bell,
    tune: "",
};
const HIVE: Section = Section {
    chords: "Cm C# Cm F#m",
    drums: "K.k.....K.k...t.",
    bass: "0.0...1.0.0...6.",
    voice: Lead,
    tune: "",
};

pub const SONGS: [Song; 4] = [
    Song {
        file: "title",
        title: "broodcall",
        beats_per_minute: 124,
        order: &[0, 1, 2, 3, 2, 3, 4, 5, 6, 2, 3],
        sections: &[
            Section {
                drums: "K.......c.......",
                bass: "0...............",
                voice: Bell,
                tune: "D3 - - - A2 - - - | F3 - E3 - A2 - - - | D3 - - - F2 - - - | G2 - - - E3 - - -",
                ..TITLE
            },
            Section {
                voice: Pluck,
                tune: "D2 A2 D3 A2 F3 A2 E3 A2 | D2 A2 D3 A2 F3 E3 D3 A2 | Bb1 F2 Bb2 F2 D3 F2 C3 F2 | C2 G2 C3 G2 E3 D3 C3 G2",
                ..TITLE
            },
            Section {
                tune: "D2 - - A2 - - G2 F2 | E2 - F2 - D2 - - . | D2 - - Bb2 - - A2 G2 | A2 - G2 - E2 - C2 -",
                ..TITLE
            },
            Section {
                chords: "Dm F Gm A",
                tune: "D2 - - A2 - - C3 D3 | C3 - A2 - F2 - - A2 | Bb2 - A2 G2 D3 - Bb2 - | A2 - - - C#3 - E3 -",
                ..TITLE
            },
            Section {
                chords: "Bb C Am Dm",
                tune: "F3 - - D3 - - Bb2 - | E3 - - C3 - - G2 - | E3 - D3 C3 A2 - C3 - | D3 - - - - - . .",
                ..TITLE
            },
            Section {
                chords: "Gm Bb A A",
                tune: "G2 - Bb2 - D3 - G3 - | F3 - - D3 - - F3 - | E3 - - - C#3 - A2 - | E3 - - - - - . .",
                ..TITLE
            },
            Section {
                chords: "Dm Dm Eb A",
                drums: "K..kK.c.K..kS.ss",
                voice: Bell,
                tune: "A3 - - - D3 - - - | . . F3 - E3 - D3 - | G3 - - - Eb3 - - - | E3 - - - C#3 - - -",
                ..TITLE
            },
        ],
    },
    Song {
        file: "quarters",
        title: "lights out",
        beats_per_minute: 98,
        order: &[0, 1, 2, 1, 3, 4, 0, 5, 2, 3],
        sections: &[
            Section {
                chords: "Am Am Am Bb",
                drums: "K...........c...",
                bass: "0.......0.......",
                ..QUARTERS
            },
            Section {
                tune: "A2 - . E2 . . A2 B2 | C3 - B2 - E2 - . . | A2 - . F2 . . A2 C3 | B2 - - Ab2 - - . .",
                ..QUARTERS
            },
            Section {
                chords: "Am C Dm E",
                tune: "E3 - . C3 . . A2 - | G2 - C3 - E3 - D3 - | F3 - . D3 . . A2 - | B2 - Ab2 - E2 - . .",
                ..QUARTERS
            },
            Section {
                chords: "F Dm Am E",
                drums: "K.h.S..kK.k.S.hh",
                voice: Lead,
                tune: "C2 - - - F2 - A2 - | A2 - - F2 D2 - - - | E2 - - - C2 - A1 - | B1 - - - - - . .",
                ..QUARTERS
            },
            Section {
                chords: "F G Bb E",
                drums: "K.h.S..kK.k.S.tt",
                voice: Lead,
                tune: "A2 - - - C3 - A2 - | B2 - - G2 D2 - - - | F2 - - - Bb2 - D3 - | B2 - - - Ab2 - . .",
                ..QUARTERS
            },
            Section {
                chords: "Am Bb Am Bb",
                voice: Bell,
                tune: "E3 - - - - - - - | F3 - - - D3 - - - | C3 - - - - - A2 - | Bb2 - - - - - - -",
                ..QUARTERS
            },
        ],
    },
    Song {
        file: "menagerie",
        title: "feeding time",
        beats_per_minute: 108,
        order: &[0, 1, 2, 1, 3, 4, 5, 2],
        sections: &[
            MENAGERIE,
            Section {
                tune: "B2 - E3 - G3 - F#3 E3 | C#3 - - - A2 - - - | B2 - E3 - G3 - B3 - | A3 - F#3 - D3 - - -",
                ..MENAGERIE
            },
            Section {
                chords: "C G Am B",
                tune: "G3 - E3 - C3 - E3 G3 | D3 - - B2 - - G2 - | A2 C3 E3 - A3 - G3 - | F#3 - - - Eb3 - - -",
                ..MENAGERIE
            },
            Section {
                drums: "K.htS.htK.tkS.tt",
                voice: Pluck,
                tune: "E2 G2 B2 E3 B2 G2 B2 D3 | C#3 A2 E2 A2 C#3 E3 C#3 A2 | E2 G2 B2 E3 G3 E3 B2 G2 | F#2 A2 D3 F#3 D3 A2 F#2 D2",
                ..MENAGERIE
            },
            Section {
                chords: "G D Am Em",
                drums: "K.htS.htK.tkS.tt",
                voice: Lead,
                tune: "B2 - - - D3 - B2 - | A2 - - F#2 - - D2 - | E2 - A2 - C3 - B2 A2 | B2 - - - - - . .",
                ..MENAGERIE
            },
            Section {
                chords: "Em F Em F",
                drums: "T.......t..t....",
                bass: "0...............",
                tune: "B3 - - - - - G3 - | A3 - - - C3 - - - | B2 - - - - - E3 - | F3 - - - - - - -",
                ..MENAGERIE
            },
        ],
    },
    Song {
        file: "hive",
        title: "mother is awake",
        beats_per_minute: 132,
        order: &[0, 1, 2, 3, 2, 4, 5, 3],
        sections: &[
            HIVE,
            Section {
                voice: Bell,
                tune: "G3 - - - - - Eb3 - | F3 - - - Ab2 - - - | G2 - - - C3 - Eb3 - | C#3 - - - - - - -",
                ..HIVE
            },
            Section {
                drums: "K.khS.hkKhk.S.cs",
                bass: "00c00c0100c00c63",
                tune: "C2 - - - Eb2 - G2 - | Ab2 - - - F2 - C#2 - | C2 - - G2 - - C3 - | C#3 - - - A2 - F#2 -",
                ..HIVE
            },
            Section {
                chords: "Ab Fm C# G",
                drums: "K.khS.hkKhk.S.cs",
                bass: "00c00c0700c00c70",
                tune: "Eb3 - - C3 - - Ab2 - | F2 - Ab2 - C3 - F3 - | F3 - Eb3 - C#3 - Ab2 - | B2 - - - D3 - - .",
                ..HIVE
            },
            Section {
                drums: "K.ttK.t.K.ttS.TT",
                voice: Pluck,
                tune: "C3 C2 G2 C2 Eb3 C2 G2 C3 | C#3 C#2 Ab2 C#2 F3 C#2 Ab2 C#3 | C3 C2 G2 C2 G3 C2 Eb3 C3 | F#3 F#2 C#3 F#2 A2 F#2 C#3 A2",
                ..HIVE
            },
            Section {
                chords: "Cm Cm C# C#",
                bass: "0...............",
                voice: Bell,
                tune: "C3 - - - F#3 - - - | G3 - - - - - - - | Ab3 - - - F3 - - - | C#3 - - - - - - -",
                ..HIVE
            },
        ],
    },
];
