//! What the player has lately been told: messages, captions, and where hits came from.

use glam::{Vec2, Vec3};

use super::frame::Tint;
use crate::content::Ticks;
use crate::world::{Event, Viewer};

const MOST_LINES: usize = 3;
const CAPTION_LASTS: Ticks = Ticks::of(2.5);
pub const HIT_SHOWS_FOR: Ticks = Ticks::of(0.9);
const FLASH_SECONDS: f32 = 0.3;

pub struct Line {
    pub text: String,
    until: Ticks,
}

#[derive(Default)]
pub struct Notices {
    pub(super) messages: Vec<Line>,
    pub(super) captions: Vec<Line>,
    /// Where each recent hit on the player came from, and when.
    pub(super) hits: Vec<(Vec2, Ticks)>,
    /// When the player last hurt something.
    pub(super) scored: Option<Ticks>,
    flash: Option<(Tint, Ticks)>,
}

impl Notices {
    /// Takes in the events of the tick just played.
    pub fn note(&mut self, viewer: Viewer, events: &[Event]) {
        let world = viewer.world;
        let now = world.now;
        self.messages.retain(|line| line.until > now);
        self.captions.retain(|line| line.until > now);
        self.hits.retain(|&(_, when)| now - when < HIT_SHOWS_FOR);
        for event in events.iter().filter(|event| event.concerns(viewer.actor)) {
            match event {
                &Event::Hurt { actor, damage, from, .. } if actor == viewer.actor => {
                    self.hits.push((from, now));
                    let amount = (0.15 + damage as f32 * 0.012).min(0.5);
                    self.flash = Some((Tint { colour: Vec3::new(220.0, 10.0, 0.0), amount }, now));
                }
                &Event::Hurt { by: Some(by), .. } if by == viewer.actor => self.scored = Some(now),
                &Event::Pickup { thing, .. } => {
                    self.say(now, &world.stage.rules.things[thing].name);
                    self.flash = Some((Tint { colour: Vec3::new(255.0, 220.0, 120.0), amount: 0.12 }, now));
                }
                Event::Refused { lock: Some(key), .. } => {
                    self.say(now, &format!("Locked. You need the {key} key."))
                }
                Event::Refused { lock: None, .. } => {
                    self.say(now, "Sealed. A switch opens this from elsewhere.")
                }
                &Event::Died { actor, by: Some(killer) } if actor == viewer.actor && killer != actor => {
                    let species = world.species(killer);
                    self.say(now, &format!("Killed by the {}. {}", species.name, species.about));
                }
                Event::Secret { .. } => self.say(now, "You found a secret."),
                Event::CallCutShort { actor } if viewer.sees(*actor) => self.say(now, "Call cut short."),
                Event::Message { text, .. } => self.say(now, text),
                Event::Said { actor, line, .. } => {
                    self.messages.clear();
                    self.say(now, &format!("{}: {line}", world.species(*actor).name));
                }
                &Event::Stole { actor, from } if from == viewer.actor => {
                    self.say(now, &format!("The {} has half of your ammunition.", world.species(actor).name))
                }
                &Event::Escaped { actor } => {
                    self.say(now, &format!("The {} got away.", world.species(actor).name))
                }
                &Event::Struck { actor, target, attack, landed: Some(landed) } if target == viewer.actor => {
                    let species = world.species(actor);
                    match &species.attacks[attack].verb {
                        Some(verb) if landed => self.say(now, &format!("The {} {verb} you.", species.name)),
                        Some(_) => self.say(now, &format!("The {} misses you.", species.name)),
                        None => {}
                    }
                }
                _ => {}
            }
        }
    }

    pub fn say(&mut self, now: Ticks, text: &str) {
        add(&mut self.messages, text, now + Ticks::of(2.0 + text.len().min(200) as f32 * 0.05));
    }

    #[cfg(test)]
    pub fn latest(&self) -> Option<&str> {
        self.messages.last().map(|line| line.text.as_str())
    }

    pub fn caption(&mut self, now: Ticks, text: &str) {
        add(&mut self.captions, text, now + CAPTION_LASTS);
    }

    pub fn tint(&self, now: Ticks) -> Tint {
        self.flash.map_or(Tint::default(), |(tint, when)| Tint {
            amount: tint.amount * (1.0 - (now - when).seconds() / FLASH_SECONDS).max(0.0),
            ..tint
        })
    }
}

fn add(lines: &mut Vec<Line>, text: &str, until: Ticks) {
    lines.retain(|line| line.text != text);
    lines.push(Line { text: text.to_owned(), until });
    lines.drain(..lines.len().saturating_sub(MOST_LINES));
}
