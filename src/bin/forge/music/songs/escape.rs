//! The run to the lifeboat, in E minor. It goes round in exactly a minute, and climbs a key as time runs out.

use crate::music::instruments::Instrument::Horn;
use crate::music::score::{Backing, Section, Song};

const RUNNING: Section = Section {
    chords: "Em Em C B",
    drums: "K.hkS.hkK.hkS.hs",
    bass: "0.c00c0.0.c00c7c",
    backing: Backing::Stabs("x.....x.....x..."),
    ..Section::REST
};
/// Three, three and two, like someone taking the stairs too fast.
const THEME: Section = Section {
    tune: "E2 G2 B2 E2 G2 C3 B2 G2 | E2 G2 B2 E3 - D3 B2 - | E2 G2 C3 E2 G2 D3 C3 G2 | B2 - Eb3 - F#3 Eb3 B2 F#2",
    ..RUNNING
};
const ANSWER: Section = Section {
    chords: "Em G F B",
    drums: "K.hkS.hkK.hkS.hsK.hkS.hkK.hkS.hsK.hkS.hkK.hkS.hsK.S.K.S.KsSsSsSS",
    tune: "E2 G2 B2 E2 G2 C3 B2 G2 | G2 B2 D3 G3 - F#3 D3 - | F3 C3 A2 F3 C3 A2 F3 E3 | Eb3 - B2 - F#3 - - .",
    ..RUNNING
};
const IN_SIGHT: Section = Section {
    drums: "K.h.S.hkK.k.S.hh",
    bass: "0.000.000.000.c7",
    backing: Backing::Stabs("x.............x."),
    voice: Horn,
    ..RUNNING
};

pub const SONG: Song = Song {
    file: "escape",
    title: "walk, do not run",
    beats_per_minute: 176,
    order: &[0, 1, 2, 1, 2, 3, 4, 5, 6, 7, 8],
    sections: &[
        // A siren.
        Section {
            chords: "Em Em Em B",
            voice: Horn,
            tune: "E3 - Bb2 - E3 - Bb2 - | E3 - Bb2 - E3 - Bb2 - | G3 - C#3 - G3 - C#3 - | F#3 B2 F#3 B2 F#3 E3 Eb3 B2",
            ..RUNNING
        },
        THEME,
        ANSWER,
        Section {
            chords: "Am Em F C",
            tune: "A2 - - E3 - - D3 C3 | B2 - - G3 - - F#3 E3 | F3 - - C3 - - A2 C3 | E3 - - - G3 - - .",
            ..IN_SIGHT
        },
        Section {
            chords: "Am Em C B",
            tune: "A3 - - E3 - - F#3 A3 | G3 - - E3 - - B2 E3 | G3 - E3 - C3 - E3 G3 | F#3 - - - B3 - - .",
            ..IN_SIGHT
        },
        // The countdown: a half step to a bar, up to the new key's door.
        Section {
            chords: "Bbm Bm Cm C#",
            drums: "K.s.K.s.K.s.K.ss",
            bass: "0c0c0c0c0c0c0c0c",
            backing: Backing::Stabs("x...x...x...x..."),
            tune: "F2 . Bb2 . F2 Bb2 C#3 . | F#2 . B2 . F#2 B2 D3 . | G2 . C3 . G2 C3 Eb3 . | Ab2 C#3 F3 Ab2 C#3 F3 Ab3 -",
            ..RUNNING
        },
        Section { transposed: 2, ..THEME },
        Section { transposed: 2, ..ANSWER },
        // Downstairs, to the key that it began in.
        Section {
            chords: "F#m D C B",
            tune: "A3 F#3 C#3 A3 F#3 C#3 A3 Ab3 | F#3 D3 A2 F#3 D3 A2 F#3 E3 | E3 C3 G2 E3 C3 G2 E3 C3 | Eb3 B2 A2 F#2 Eb2 F#2 A2 B2",
            ..ANSWER
        },
    ],
};
