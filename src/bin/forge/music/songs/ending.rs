//! The ending and the credits, in F major. Its last bar says that something else got aboard.

use crate::music::instruments::Instrument::Bell;
use crate::music::score::{Backing, Section, Song};

const ADRIFT: Section = Section {
    chords: "F Am Bb C",
    bass: "0.......7.......",
    backing: Backing::Strings,
    voice: Bell,
    force: 0.9,
    ..Section::REST
};
/// The first row sets the tempo and not a volume, so a drum there would be struck with full force.
const HOMEWARD: Section = Section {
    drums: "..h.k.h...h.k.hh",
    bass: "0.....7.c.....7.",
    backing: Backing::Strings,
    ..Section::REST
};
const THEME: &str = "C2 - A2 - - - G2 F2 | E2 - C3 - - - A2 - | D3 - - C3 Bb2 - F2 - | A2 - G2 - - - . .";

pub const SONG: Song = Song {
    file: "ending",
    title: "all aboard, plus one",
    beats_per_minute: 84,
    order: &[0, 1, 2, 3, 4, 5],
    sections: &[
        Section { tune: THEME, ..ADRIFT },
        Section {
            chords: "F Dm Bbm F",
            tune: "C2 - A2 - - - G2 F2 | D2 - D3 - - - E3 F3 | C#3 - - - Bb2 - G2 - | F2 - - - - - . .",
            ..HOMEWARD
        },
        Section {
            chords: "Dm Am Bb F",
            tune: "A2 - D3 E3 F3 - - - | E3 - C3 - A2 - - . | F2 - Bb2 C3 D3 - F3 - | C3 - A2 - F2 - - .",
            ..HOMEWARD
        },
        Section {
            chords: "Gm Dm Bb C",
            tune: "G2 - Bb2 D3 G3 - - - | F3 - E3 D3 A2 - - . | Bb2 - D3 - F3 - E3 D3 | E3 - - - C3 - . .",
            ..HOMEWARD
        },
        Section { tune: THEME, ..HOMEWARD },
        // Where the home chord is due comes the one furthest from it, and a heart starts to beat.
        Section {
            chords: "F Dm Bbm Bm",
            drums: "................................................B.b...B.b...B.b.",
            bass: "0.......7.......0.......7.......0.......7.......0.....1.....6...",
            tune: "C2 - A2 - - - G2 F2 | D2 - D3 - - - E3 F3 | C#3 - - - Bb2 - G2 - | F2 - - F#2 - - F3 -",
            ..ADRIFT
        },
    ],
};
