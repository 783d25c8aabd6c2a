//! The songs of the title, the escape and the ending, and four moods for each deck.
//!
//! A deck's moods share a key and a tempo, so that any can follow any other. The file with its plain name is
//! the one for being hunted.

mod ending;
mod escape;
mod hive;
mod menagerie;
mod moods;
mod quarters;
mod title;

use super::score::Song;

pub fn all() -> impl Iterator<Item = Song> {
    [quarters::SONGS, menagerie::SONGS, hive::SONGS].into_iter().flatten().chain([
        title::SONG,
        escape::SONG,
        ending::SONG,
    ])
}
