//! Telling each event once, however often its tick is played.
//!
//! A tick that is played again seldom comes out just the same: a cry comes a tick later, or a shot lands a little to one
//! side. So an event is known by its kind and whose it is, and stands for one like it that has been told.

use std::mem::{Discriminant, discriminant};

use ggrs::Frame;

use super::config::WINDOW;
use crate::content::{Cell, Name};
use crate::world::{ActorId, Cue, Event, Mechanism};

/// How far an event may move in time and still be the same one.
const SLACK: Frame = WINDOW;

#[derive(Default)]
pub struct Echoes(Vec<Told>);

struct Told {
    likeness: (Discriminant<Event>, Subject),
    frame: Frame,
    /// Whether its tick has been rolled back, and it has not happened again since.
    is_undone: bool,
}

#[derive(PartialEq)]
enum Subject {
    Actor(ActorId),
    Cue(ActorId, Cue),
    Pair(ActorId, Option<ActorId>),
    Cell(Cell),
    Mechanism(Cell, Mechanism),
    Name(Name),
    Words(Option<ActorId>, String),
    Nothing,
}

impl Echoes {
    /// The ticks from `frame` on are to be played again.
    pub fn undo_from(&mut self, frame: Frame) {
        for told in self.0.iter_mut().filter(|told| told.frame >= frame) {
            told.is_undone = true;
        }
    }

    /// Whether this event of the tick at `frame` has yet to be told. It counts as told from now on.
    pub fn is_news(&mut self, event: &Event, frame: Frame) -> bool {
        let likeness = (discriminant(event), subject_of(event));
        let is_the_same = |told: &&mut Told| told.is_undone && told.likeness == likeness;
        let nearest = self.0.iter_mut().filter(is_the_same).min_by_key(|told| told.frame.abs_diff(frame));
        match nearest.filter(|told| (told.frame - frame).abs() <= SLACK) {
            Some(told) => {
                told.frame = frame;
                told.is_undone = false;
                false
            }
            None => {
                self.0.push(Told { likeness, frame, is_undone: false });
                true
            }
        }
    }

    /// No tick before `frame` will be played again.
    pub fn settle(&mut self, frame: Frame) {
        self.0.retain(|told| told.frame >= if told.is_undone { frame - SLACK } else { frame });
    }
}

fn subject_of(event: &Event) -> Subject {
    match *event {
        Event::Cue { actor, cue } => Subject::Cue(actor, cue),
        Event::Hurt { actor, by, .. } => Subject::Pair(actor, by),
        Event::Sighted { actor, .. }
        | Event::Mode { actor, .. }
        | Event::Call { actor, .. }
        | Event::CallCutShort { actor }
        | Event::Attack { actor, .. }
        | Event::Struck { actor, .. }
        | Event::Stole { actor, .. }
        | Event::Escaped { actor }
        | Event::Spawned { actor }
        | Event::Said { actor, .. }
        | Event::Fired { actor, .. }
        | Event::OutOfAmmo { actor }
        | Event::WeaponRaised { actor }
        | Event::Died { actor, .. }
        | Event::TakenDown { actor, .. }
        | Event::Burst { actor, .. }
        | Event::Torch { actor, .. }
        | Event::Marked { actor }
        | Event::RevivalBegun { actor, .. }
        | Event::Revived { actor, .. }
        | Event::Gathered { actor, .. }
        | Event::Left { actor }
        | Event::Shared { actor, .. }
        | Event::Step { actor }
        | Event::Landed { actor }
        | Event::Refused { actor, .. }
        | Event::Phase { actor, .. }
        | Event::Pickup { actor, .. }
        | Event::Secret { actor } => Subject::Actor(actor),
        Event::LampBroken { cell, .. } => Subject::Cell(cell),
        Event::Mechanism { cell, kind } => Subject::Mechanism(cell, kind),
        Event::Signal { ref name }
        | Event::Sound { ref name, .. }
        | Event::Impact { effect: ref name, .. }
        | Event::Lure { sound: ref name, .. } => Subject::Name(name.clone()),
        Event::Message { to, ref text } => Subject::Words(to, text.clone()),
        Event::Objective { ref text } => Subject::Words(None, text.clone()),
        Event::MusicChanged | Event::Bounce { .. } => Subject::Nothing,
    }
}
