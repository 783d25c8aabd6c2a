//! Which one message shows, and which wait for their turn.

use std::collections::VecDeque;

use super::message::{Kind, Message};
use crate::content::Ticks;

const MOST_WAITING: usize = 12;
const SEE_THE_LOG: &str = "There is more in the log.";

#[derive(Default)]
pub struct Queue {
    showing: Option<Message>,
    /// When that came up.
    since: Ticks,
    waiting: VecDeque<Message>,
    /// Whether something that an author wrote has missed its turn, and the player has yet to be told.
    has_skipped: bool,
}

impl Queue {
    pub fn showing(&self) -> Option<&Message> {
        self.showing.as_ref()
    }

    pub fn add(&mut self, message: Message) {
        let now = message.when;
        if let Some(showing) = &mut self.showing
            && showing.is_like(&message)
        {
            showing.repeat(now);
            return;
        }
        self.drop_what_is_outdated_by(&message);
        if message.kind.cuts_in() {
            self.put_back_if_unread(now);
            self.show(message, now);
        } else {
            self.line_up(message);
            self.advance(now);
        }
    }

    /// Moves on to the next message, if it is time to.
    pub fn advance(&mut self, now: Ticks) {
        let is_stale = |message: &Message| message.kind.patience().is_some_and(|it| now - message.when > it);
        while let Some(index) = self.waiting.iter().position(is_stale) {
            self.skip(index);
        }
        if self.showing.as_ref().is_some_and(|showing| !self.has_had_its_time(showing, now)) {
            return;
        }
        self.showing = None;
        if let Some(next) = self.take_next(now) {
            self.show(next, now);
        }
    }

    fn show(&mut self, message: Message, now: Ticks) {
        self.showing = Some(Message { when: now, ..message });
        self.since = now;
    }

    fn drop_what_is_outdated_by(&mut self, new: &Message) {
        let is_outdated = |old: &Message| match new.kind {
            Kind::Objective | Kind::Speech => old.kind == new.kind,
            Kind::Death => true,
            _ => false,
        };
        self.waiting.retain(|old| !is_outdated(old));
        if self.showing.as_ref().is_some_and(is_outdated) {
            self.showing = None;
        }
    }

    /// It comes up again, from the start, once the interruption is over.
    fn put_back_if_unread(&mut self, now: Ticks) {
        let Some(showing) = self.showing.take() else { return };
        let is_worth_it = !matches!(showing.kind, Kind::Passing | Kind::Reply | Kind::Warning);
        if is_worth_it && now - self.since < showing.time_to_skim() {
            self.waiting.push_front(Message { when: now, ..showing });
        }
    }

    fn line_up(&mut self, message: Message) {
        if let Some(earlier) = self.waiting.iter_mut().find(|earlier| earlier.is_like(&message)) {
            earlier.repeat(message.when);
            return;
        }
        self.waiting.push_back(message);
        if self.waiting.len() > MOST_WAITING {
            let first = |kind: Kind| self.waiting.iter().position(|message| message.kind == kind);
            let last_story = self.waiting.iter().rposition(|message| message.kind == Kind::Story);
            self.skip(first(Kind::Passing).or(first(Kind::News)).or(last_story).unwrap_or(0));
        }
    }

    fn skip(&mut self, index: usize) {
        if self.waiting.remove(index).is_some_and(|message| message.kind.is_authored()) {
            self.has_skipped = true;
        }
    }

    /// A message is hurried by those behind it, unless they matter less.
    fn has_had_its_time(&self, showing: &Message, now: Ticks) -> bool {
        let mut behind = self.waiting.iter().map(|message| message.kind);
        let is_hurried = match showing.kind {
            Kind::Death => return false,
            Kind::Passing if behind.any(|kind| kind != Kind::Passing) => return true,
            kind if kind.is_authored() => behind.any(Kind::is_authored),
            Kind::News => behind.any(|kind| kind != Kind::Passing),
            _ => !self.waiting.is_empty(),
        };
        let is_skimmed = now - self.since >= showing.time_to_skim();
        let is_read = now - showing.when >= showing.time_to_read();
        is_read || (is_hurried && is_skimmed)
    }

    /// They go in the order that they came, but passing ones last.
    fn take_next(&mut self, now: Ticks) -> Option<Message> {
        if let Some(index) = self.waiting.iter().position(|message| message.kind != Kind::Passing) {
            return self.waiting.remove(index);
        }
        if self.has_skipped {
            self.has_skipped = false;
            return Some(Message::new(Kind::News, SEE_THE_LOG.to_owned(), now));
        }
        self.waiting.pop_front()
    }
}
