//! Playing a tune, and going from one of its moods to another on the bar.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::part::{Part, Seating};
use crate::assets::{Mood, Tune};
use crate::audio::rate::frames;

/// In seconds. One part makes way for another at once, but before a silence its last downbeat is left to ring.
const MAKES_WAY_IN: f32 = 0.04;
const DIES_AWAY_IN: f32 = 0.7;
/// For a module that is very slow, or has stopped.
const LONGEST_WAIT_FOR_A_BAR: u32 = frames(4.0) as u32;

#[derive(Default)]
pub struct Band {
    tune: Option<Arc<Tune>>,
    /// One for each of the tune's files. They are made beforehand, so that the sound device never waits.
    parts: Vec<Part>,
    /// Those of the tune before, while they fade.
    leaving: Vec<Part>,
    /// With no mood, it is silent.
    mood: Option<Mood>,
    wanted: Option<Mood>,
    /// In frames, since it wanted a change.
    waited: u32,
}

impl Band {
    /// A tune that is already playing goes on from where it is. One with moods waits to be told which.
    pub fn set_tune(&mut self, tune: Option<&Arc<Tune>>) {
        if self.tune.as_ref().map(Arc::as_ptr) == tune.map(Arc::as_ptr) {
            return;
        }
        self.leaving.append(&mut self.parts);
        self.leaving.retain(Part::is_sounding);
        for part in &mut self.leaving {
            part.fade_out(MAKES_WAY_IN);
        }
        self.tune = tune.cloned();
        self.mood = None;
        self.wanted = None;
        let Some(tune) = tune else { return };
        let seating = if tune.has_moods() { Seating::FOR_MOODS } else { Seating::PLAIN };
        for mood in Mood::iter() {
            if self.part_for(Some(mood)).is_none() {
                self.parts.push(Part::new(tune.piece(mood).clone(), seating));
            }
        }
        if !tune.has_moods() {
            self.wanted = Some(Mood::Hunted);
        }
    }

    pub fn has_moods(&self) -> bool {
        self.tune.as_ref().is_some_and(|tune| tune.has_moods())
    }

    /// Asks for a mood, or for silence. A tune without moods takes no notice.
    pub fn cue(&mut self, mood: Option<Mood>) {
        if self.has_moods() {
            self.wanted = mood;
        }
    }

    /// What is being heard. Where moods share a file, it is the one that brought that file in.
    pub fn mood(&self) -> Option<Mood> {
        self.mood
    }

    /// Makes at once any change that is waiting.
    pub fn catch_up(&mut self) {
        self.leaving.clear();
        if self.wants_a_change() {
            self.parts.iter_mut().for_each(Part::stop);
            self.change();
        }
    }

    pub fn next_frame(&mut self) -> [f32; 2] {
        let mut frame = [0.0; 2];
        for part in self.parts.iter_mut().chain(&mut self.leaving).filter(|part| part.is_sounding()) {
            let [left, right] = part.next_frame();
            frame = [frame[0] + left, frame[1] + right];
        }
        if !self.wants_a_change() {
            self.waited = 0;
        } else if self.can_change() {
            self.change();
        } else {
            self.waited += 1;
        }
        frame
    }

    fn wants_a_change(&self) -> bool {
        self.wanted != self.mood && self.part_for(self.wanted) != self.part_for(self.mood)
    }

    /// Silence has no bars, so what breaks it comes in as soon as the last note has died.
    fn can_change(&self) -> bool {
        match self.part_for(self.mood) {
            Some(playing) => self.parts[playing].is_on_a_bar_line() || self.waited >= LONGEST_WAIT_FOR_A_BAR,
            None => !self.parts.iter().any(Part::is_sounding),
        }
    }

    fn change(&mut self) {
        let next = self.part_for(self.wanted);
        if let Some(playing) = self.part_for(self.mood) {
            self.parts[playing].fade_out(if next.is_some() { MAKES_WAY_IN } else { DIES_AWAY_IN });
        }
        if let Some(next) = next {
            self.parts[next].come_in();
        }
        self.mood = self.wanted;
        self.waited = 0;
    }

    fn part_for(&self, mood: Option<Mood>) -> Option<usize> {
        let piece = self.tune.as_ref()?.piece(mood?);
        self.parts.iter().position(|part| Arc::ptr_eq(&part.piece, piece))
    }
}
