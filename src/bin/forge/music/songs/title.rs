//! The title's song.

use crate::music::instruments::Instrument::{Bell, Pluck};
use crate::music::score::{Backing, Section, Song};

const TITLE: Section = Section {
    chords: "Dm Dm Bb C",
    drums: "K.h.S.hkK.khS.hh",
    bass: "0.00c.0.0.0c0.a.",
    backing: Backing::Strings,
    ..Section::REST
};

pub const SONG: Song = Song {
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
};
