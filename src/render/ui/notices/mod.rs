//! What the player has lately been told: messages, captions, and where hits came from.

mod seals;
mod wording;

use glam::{Vec2, Vec3};

use crate::content::Ticks;
use crate::render::frame::Tint;
use crate::world::{Event, Viewer};

const MOST_LINES: usize = 3;
const CAPTION_LASTS: Ticks = Ticks::of(2.5);
const FLASH_SECONDS: f32 = 0.3;
const PAIN_COLOUR: Vec3 = Vec3::new(220.0, 10.0, 0.0);
const PICKUP_FLASH: Tint = Tint { colour: Vec3::new(255.0, 220.0, 120.0), amount: 0.12 };

pub(super) struct TimedText {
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
    pub(super) messages: Vec<TimedText>,
    pub(super) captions: Vec<TimedText>,
    pub(super) hits: Vec<HitTaken>,
    /// When the player last hurt something.
    pub(super) dealt_damage: Option<Ticks>,
    flash: Option<(Tint, Ticks)>,
}

impl Notices {
    /// Takes in the events of the tick just played.
    pub fn note(&mut self, viewer: Viewer, events: &[Event]) {
        let now = viewer.world.now;
        self.messages.retain(|message| message.until > now);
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
                let amount = (0.15 + damage as f32 * 0.012).min(0.5);
                self.flash = Some((Tint { colour: PAIN_COLOUR, amount }, now));
            }
            Event::Hurt { by: Some(by), .. } if by == viewer.actor => self.dealt_damage = Some(now),
            Event::Pickup { .. } => self.flash = Some((PICKUP_FLASH, now)),
            Event::Said { .. } => self.messages.clear(),
            Event::Objective { .. } => {
                self.messages.retain(|line| !line.text.starts_with(wording::OBJECTIVE))
            }
            _ => {}
        }
        if let Some(text) = wording::message_for(viewer, event) {
            self.say(now, &text);
        }
    }

    pub fn say(&mut self, now: Ticks, text: &str) {
        let time_to_read = Ticks::of(2.0 + text.len().min(200) as f32 * 0.05);
        add(&mut self.messages, text, now + time_to_read);
    }

    #[cfg(test)]
    pub fn latest(&self) -> Option<&str> {
        self.messages.last().map(|message| message.text.as_str())
    }

    pub fn caption(&mut self, now: Ticks, text: &str) {
        add(&mut self.captions, text, now + CAPTION_LASTS);
    }

    pub fn tint(&self, now: Ticks) -> Tint {
        let Some((tint, when)) = self.flash else { return Tint::default() };
        let left = (1.0 - (now - when).seconds() / FLASH_SECONDS).max(0.0);
        Tint { amount: tint.amount * left, ..tint }
    }
}

/// A line that is already showing moves to the end.
fn add(lines: &mut Vec<TimedText>, text: &str, until: Ticks) {
    lines.retain(|line| line.text != text);
    lines.push(TimedText { text: text.to_owned(), until });
    if lines.len() > MOST_LINES {
        lines.remove(0);
    }
}
