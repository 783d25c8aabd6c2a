//! What each mood has on every deck, so that the player knows it anywhere.

use crate::music::instruments::Instrument::{Bell, Glass, Growl, Horn};
use crate::music::score::{Backing, Section};

/// Nothing in the two quieter moods ticks or hisses, or it would be taken for claws or breath.
pub const QUIET: Section = Section { voice: Glass, force: 0.28, ..Section::REST };
pub const SWELL: Section = Section { backing: Backing::Swell, ..QUIET };
/// For a rest, two swells and two scraps of the tune. Two thirds of it is the rest.
pub const QUIET_ORDER: &[u8] = &[0, 1, 0, 0, 2, 0, 0, 0, 3, 0, 4, 0];

pub const SUSPECTED: Section = Section {
    drums: "B..b............",
    backing: Backing::Swell,
    voice: Glass,
    force: 0.33,
    ..Section::REST
};
/// The heart at twice the pace.
pub const RACING: &str = "B..b....";
/// For five sections, of which the third and the last have the racing heart.
pub const SUSPECTED_ORDER: &[u8] = &[0, 1, 2, 0, 3, 4, 2, 1];

/// The bosses' theme goes in threes against the bar. It is written in C, and each deck moves it to its own key.
pub const BOSS: Section = Section {
    chords: "Cm Cm Cm F#m",
    drums: "W..W..W.S..w..ww",
    bass: "0..0..0.0..0..1.",
    bass_voice: Growl,
    backing: Backing::Choir,
    voice: Horn,
    ..Section::REST
};
const BOSS_ENTERS: Section = Section {
    drums: "W..W..W.W..w..wwW..W..W.S.ssSsSS",
    backing: Backing::Stabs("x..x..x........."),
    ..BOSS
};
const BOSS_THEME: Section = Section {
    chords: "Cm Cm F# Fm",
    tune: "C2 - - C2 - - Eb2 - | D2 - - C#2 - - C2 - | F#2 - - F#2 - - Bb2 - | Ab2 - - G2 - - F2 -",
    ..BOSS
};
const BOSS_CLIMAX: Section = Section {
    chords: "Cm Ab C# G",
    drums: "W.hW.hW.S.hw.hSs",
    bass: "00c00c0c00c00c70",
    tune: "C3 - - G2 - - Eb2 G2 | Ab2 - - Eb2 - - C3 - | C#3 - - Ab2 - - F2 Ab2 | G2 - B2 - D3 - - .",
    ..BOSS
};
const BOSS_TOLLS: Section = Section {
    chords: "Cm F#m Cm F#m",
    drums: "W.......C...w.w.W.......C.wwWwWW",
    bass: "0.......0.....0.",
    voice: Bell,
    tune: "C3 - - - - - - - | F#2 - - - - - - - | C3 - - - Eb3 - - - | F#3 - - - F#2 - - -",
    ..BOSS
};
/// For [`boss_sections`].
pub const BOSS_ORDER: &[u8] = &[0, 1, 2, 4, 1, 2, 3, 4, 5, 2];

/// Those four, moved up by so many semitones, and then two of the deck's own tune.
pub const fn boss_sections(transposed: i8, [first, second]: [Section; 2]) -> [Section; 6] {
    [
        Section { transposed, ..BOSS_ENTERS },
        Section { transposed, ..BOSS_THEME },
        Section { transposed, ..BOSS_CLIMAX },
        Section { transposed, ..BOSS_TOLLS },
        first,
        second,
    ]
}
