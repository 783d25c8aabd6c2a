//! What a task is given to work with.

use std::ops::Deref;

use crate::ai::subject::Subject;
use crate::world::{Beliefs, Dice, Routine, Trip};

/// A subject, with the parts of its new mind that every task shares. A task reads beliefs and cannot change them.
pub struct Traveller<'a> {
    pub subject: &'a Subject<'a>,
    pub beliefs: &'a Beliefs,
    pub dice: &'a mut Dice,
    pub routine: &'a mut Routine,
    pub trip: &'a mut Option<Trip>,
}

impl<'a> Deref for Traveller<'a> {
    type Target = Subject<'a>;

    fn deref(&self) -> &Subject<'a> {
        self.subject
    }
}
