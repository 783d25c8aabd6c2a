//! What the player has lately been told: messages, captions, and where hits came from.

mod log;
mod message;
mod names;
mod party;
mod queue;
mod seals;
#[cfg(test)]
mod tests;
mod wording;

use glam::{Vec2, Vec3};

pub use names::in_a_sentence;

use crate::content::Ticks;
use crate::render::frame::Tint;
use crate::world::{Event, Roster, Viewer};
use log::Log;
use message::{Kind, Message};
use queue::Queue;

const MOST_CAPTIONS: usize = 2;
const CAPTION_LASTS: Ticks = Ticks::of(2.5);
const FLASH_SECONDS: f32 = 0.3;
const PAIN_COLOUR: Vec3 = Vec3::new(220.0, 10.0, 0.0);
const PICKUP_FLASH: Tint = Tint { colour: Vec3::new(255.0, 220.0, 120.0), amount: 0.04 };

pub(super) struct Caption {
    pub text: String,
    until: Ticks,
}

pub(super) struct HitTaken {
    pub from: Vec2,
    pub when: Ticks,
}

impl HitTaken {
    pub const SHOWS_FOR: Ticks = Ticks::of(0.9);
}

#[derive(Default)]
pub struct Notices {
    pub roster: Roster,
    queue: Queue,
    log: Log,
    /// The latest is last.
    pub(super) captions: Vec<Caption>,
    pub(super) hits: Vec<HitTaken>,
    /// When the player last hurt something.
    pub(super) dealt_damage: Option<Ticks>,
    flash: Option<(Tint, Ticks)>,
}

impl Notices {
    /// Takes in the events of the tick just played.
    pub fn note(&mut self, viewer: Viewer, events: &[Event]) {
        let now = viewer.world.now;
        self.queue.advance(now);
        self.captions.retain(|caption| caption.until > now);
        self.hits.retain(|hit| now - hit.when < HitTaken::SHOWS_FOR);
        for event in events.iter().filter(|event| event.concerns(viewer.actor)) {
            self.note_one(viewer, event);
        }
    }

    fn note_one(&mut self, viewer: Viewer, event: &Event) {
        let now = viewer.world.now;
        match *event {
            Event::Hurt { actor, damage, from, .. } if actor == viewer.actor => {
                self.hits.push(HitTaken { from, when: now });
                let amount = (0.07 + damage as f32 * 0.01).min(0.4);
                self.flash = Some((Tint { colour: PAIN_COLOUR, amount }, now));
            }
            Event::Hurt { by: Some(by), .. } if by == viewer.actor => self.dealt_damage = Some(now),
            Event::Pickup { .. } => self.flash = Some((PICKUP_FLASH, now)),
            _ => {}
        }
        if let Some(message) = wording::message_for(viewer, &self.roster, event) {
            self.tell(message);
        }
    }

    /// The game's own answer to something that the player did. It shows at once.
    pub fn say(&mut self, now: Ticks, text: &str) {
        self.tell(Message::new(Kind::Reply, text.to_owned(), now));
    }

    /// News from outside the world, which waits its turn.
    pub fn mention(&mut self, now: Ticks, text: &str) {
        self.tell(Message::new(Kind::News, text.to_owned(), now));
    }

    fn tell(&mut self, message: Message) {
        if message.text.trim().is_empty() {
            return;
        }
        self.log.add(message.clone());
        self.queue.add(message);
    }

    pub fn showing(&self) -> Option<&Message> {
        self.queue.showing()
    }

    /// The oldest is first.
    pub fn log(&self) -> &[Message] {
        self.log.entries()
    }

    #[cfg(test)]
    pub fn latest(&self) -> Option<&str> {
        self.log().last().map(|message| message.text.as_str())
    }

    /// One that is already showing keeps its place, so that two which come by turns hold still.
    pub fn caption(&mut self, now: Ticks, text: &str) {
        let until = now + CAPTION_LASTS;
        if let Some(showing) = self.captions.iter_mut().find(|caption| caption.text == text) {
            showing.until = until;
            return;
        }
        if self.captions.len() == MOST_CAPTIONS {
            let stalest = (0..MOST_CAPTIONS).min_by_key(|&index| self.captions[index].until);
            self.captions.remove(stalest.unwrap_or(0));
        }
        self.captions.push(Caption { text: text.to_owned(), until });
    }

    pub fn tint(&self, now: Ticks) -> Tint {
        let Some((tint, when)) = self.flash else { return Tint::default() };
        let left = (1.0 - (now - when).seconds() / FLASH_SECONDS).max(0.0);
        Tint { amount: tint.amount * left, ..tint }
    }
}
