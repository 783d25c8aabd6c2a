//! The one brain: senses, memory, decision, task, gait, attack. A species only supplies data.

mod allowance;
mod attack;
mod decision;
mod gait;
mod memory;
mod navigation;
mod senses;
mod subject;
mod tactics;
mod tasks;
#[cfg(test)]
mod tests;

use crate::world::{Action, ActorId, Intent, Mind, World};
use subject::Subject;
use tactics::call;

pub use allowance::{Allowance, Wants};
pub use tactics::verdict::Cry;

/// A creature's mind after one more thought, and what it means its body to do.
pub struct Thought {
    pub mind: Mind,
    pub intent: Intent,
    pub cry: Option<Cry>,
}

pub fn think(world: &World, id: ActorId, allowance: &Allowance) -> Thought {
    let me = Subject::new(world, id, allowance);
    let mut mind = me.before.clone();
    let percepts = senses::sense(&me);
    let news = memory::remember(&me, &mut mind.beliefs, &percepts);
    let verdict = decision::decide(&me, &mut mind, &percepts, news);
    let course = tasks::carry_on(&me, &mut mind, &percepts);
    let mut intent = gait::carry(&me, &mut mind, &course);
    call::review(&me, &mut mind, &percepts, news, verdict);
    // It can show one thing at a time, and news comes first.
    let cue = news.cue().or(verdict.and_then(|verdict| verdict.cue(&me))).or(course.cue);
    intent.action =
        if course.escapes { Some(Action::Escape) } else { attack::choose(&me, &mut mind, &percepts, cue) };
    mind.thought = me.now;
    let cry = verdict.zip(mind.beliefs.contact).and_then(|(verdict, contact)| verdict.cry(&me, contact.spot));
    Thought { mind, intent, cry }
}
