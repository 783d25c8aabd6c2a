//! Choosing which sounds to put in words.

use std::mem;

use super::heard::{Heard, Nearness};
use super::wording;
use crate::assets::Mood;
use crate::audio::music::Band;
use crate::content::{Bearing, Ticks};
use crate::world::Viewer;

/// The loudness below which a sound is lost under the ambience, and under music in full cry.
const FAINTEST_IN_THE_QUIET: f32 = 0.005;
const FAINTEST_UNDER_MUSIC: f32 = 0.04;
/// A loud sound hides those that are less than this share as loud, and that wears off by so much in each tick.
const MASKS_BELOW: f32 = 0.08;
const MASKING_LEFT: f32 = 0.9;
/// Only so many show at once, so one that is younger than this is displaced only by a sound that matters more.
const MOST_AT_ONCE: usize = 2;
const TIME_TO_READ: Ticks = Ticks::of(2.0);
/// Within this time and this angle, the same again is no news unless it is nearer.
const REPEATS_AFTER: Ticks = Ticks::of(3.0);
const SAME_WAY_WITHIN: f32 = 60_f32.to_radians();
/// Enough to show that they are on every side.
const MOST_OF_A_KIND: usize = 3;
/// Sounds that carry less far than this, such as steps and breath, go on and on, and are repeated less often.
const SMALL_BELOW: f32 = 15.0;
const SMALL_REPEATS_AFTER: Ticks = Ticks::of(6.0);

#[derive(Default)]
pub struct Captioner {
    told: Vec<Told>,
    /// The loudest that has lately been heard.
    din: f32,
    mood: Option<Mood>,
}

struct Told {
    what: &'static str,
    bearing: Option<Bearing>,
    nearness: Nearness,
    weight: f32,
    when: Ticks,
}

impl Captioner {
    /// For all that was heard in one tick. The one that matters most comes last.
    pub fn captions(&mut self, viewer: Viewer, mut heard: Vec<Heard>, band: &Band) -> Vec<String> {
        let now = viewer.world.now;
        self.told.retain(|told| now - told.when < told.repeats_after());
        self.din = heard.iter().map(|heard| heard.loudness).fold(self.din * MASKING_LEFT, f32::max);
        let is_music_loud = band.mood() >= Some(Mood::Hunted);
        let background = if is_music_loud { FAINTEST_UNDER_MUSIC } else { FAINTEST_IN_THE_QUIET };
        let faintest = background.max(self.din * MASKS_BELOW);
        heard.retain(|heard| heard.sound.caption.is_some() && heard.loudness >= faintest);
        heard.sort_by(|a, b| weight(b).total_cmp(&weight(a)).then(b.loudness.total_cmp(&a.loudness)));

        let mut captions: Vec<String> = heard.iter().filter_map(|heard| self.tell(viewer, heard)).collect();
        if captions.len() < MOST_AT_ONCE {
            captions.extend(self.tell_of_the_music(band, now).map(str::to_owned));
        }
        captions.reverse();
        captions
    }

    fn tell(&mut self, viewer: Viewer, heard: &Heard) -> Option<String> {
        let new = Told {
            what: heard.sound.caption?,
            bearing: heard.arrival.bearing,
            nearness: heard.nearness(),
            weight: weight(heard),
            when: viewer.world.now,
        };
        let is_a_chorus = self.told.iter().filter(|told| told.what == new.what).count() >= MOST_OF_A_KIND;
        let is_news = !is_a_chorus && !self.told.iter().any(|told| told.covers(&new));
        if !is_news || !self.has_room(new.weight, new.when) || heard.is_in_plain_view(viewer) {
            return None;
        }
        let caption = wording::of_a_sound(new.what, heard, viewer.body.facing);
        self.told.push(new);
        Some(caption)
    }

    /// The music goes on, so its caption can wait for room.
    fn tell_of_the_music(&mut self, band: &Band, now: Ticks) -> Option<&'static str> {
        if !self.has_room(SMALL_BELOW, now) {
            return None;
        }
        let before = mem::replace(&mut self.mood, band.mood());
        // A tune without moods tells a hearing player nothing, and is of no known kind.
        let is_of_a_known_kind = band.has_moods() || self.mood.is_none();
        wording::of_the_music(before, self.mood).filter(|_| is_of_a_known_kind)
    }

    fn has_room(&self, weight: f32, now: Ticks) -> bool {
        let unread = self.told.iter().filter(|told| now - told.when < TIME_TO_READ);
        unread.filter(|told| told.weight >= weight).count() < MOST_AT_ONCE
    }
}

impl Told {
    fn repeats_after(&self) -> Ticks {
        if self.weight < SMALL_BELOW { SMALL_REPEATS_AFTER } else { REPEATS_AFTER }
    }

    fn covers(&self, new: &Self) -> bool {
        let turn = self.bearing.zip(new.bearing).map_or(0.0, |(old, new)| old.turn_to(new));
        self.what == new.what && turn.abs() < SAME_WAY_WITHIN && self.nearness <= new.nearness
    }
}

/// A sound matters by how far it carries, and a little more if it is close. A warning, or one that is heard everywhere, matters most.
fn weight(heard: &Heard) -> f32 {
    let sound = &heard.sound;
    if sound.is_a_warning || sound.source.is_none() {
        return f32::INFINITY;
    }
    if heard.nearness() == Nearness::Close { sound.range + 0.5 } else { sound.range }
}
