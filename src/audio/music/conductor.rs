//! Choosing the mood. It rises with the threat at once, and falls only when that has stayed down.

use super::threat::Threat;
use crate::assets::Mood;
use crate::audio::listener::Listener;
use crate::content::Ticks;
use crate::world::Viewer;

const LOOKS_EVERY: Ticks = Ticks::of(0.1);
/// How long each passage outlasts its cause.
const UNEASE_LINGERS: Ticks = Ticks::of(8.0);
const LULL_LINGERS: Ticks = Ticks::of(3.0);
const FIGHT_LINGERS: Ticks = Ticks::of(3.0);
/// A fight lingers for longer while something near is still looking.
const UNFINISHED_FIGHT_LINGERS: Ticks = Ticks::of(5.0);
const BREATH_IS_HELD_FOR: Ticks = Ticks::of(7.0);
/// Music has to have been heard for its dropping out to be noticed.
const UNEASE_BEFORE_A_LULL: Ticks = Ticks::of(4.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Passage {
    #[default]
    Calm,
    Unease,
    /// The silence before a pack springs.
    Lull,
    Fight,
    BossFight,
    /// The silence after a fight.
    HeldBreath,
}

#[derive(Default)]
pub struct Conductor {
    passage: Passage,
    began: Ticks,
    /// When the passage last had its cause.
    renewed: Ticks,
    next_look: Ticks,
}

impl Conductor {
    /// For when an event has changed the tune, which its author means to be heard.
    pub fn stir(&mut self, now: Ticks) {
        if !matches!(self.passage, Passage::Fight | Passage::BossFight) {
            self.begin(Passage::Unease, now);
        }
    }

    /// `None` is silence.
    pub fn mood(&mut self, viewer: Viewer, listener: &mut Listener) -> Option<Mood> {
        let world = viewer.world;
        if world.outcome.is_some() || !viewer.body.is_alive() {
            return None;
        }
        if world.now >= self.next_look {
            self.next_look = world.now + LOOKS_EVERY;
            self.follow(Threat::to(viewer, listener), world.now);
        }
        // In an arena there is always more to come.
        let never_rests = world.stage.level.kind.summoner().is_some();
        match self.passage {
            Passage::BossFight => Some(Mood::Boss),
            Passage::Fight => Some(Mood::Hunted),
            Passage::Unease => Some(Mood::Suspected),
            _ if never_rests => Some(Mood::Suspected),
            Passage::Calm => Some(Mood::Quiet),
            Passage::Lull | Passage::HeldBreath => None,
        }
    }

    fn follow(&mut self, threat: Threat, now: Ticks) {
        let called_for = self.passage_for(threat, now);
        if called_for == self.passage {
            self.renewed = now;
        } else if now - self.renewed >= self.lingers(threat) {
            let was_a_fight = matches!(self.passage, Passage::Fight | Passage::BossFight);
            let is_over = was_a_fight && threat == Threat::None;
            self.begin(if is_over { Passage::HeldBreath } else { called_for }, now);
        }
    }

    fn passage_for(&self, threat: Threat, now: Ticks) -> Passage {
        let has_been_heard = match self.passage {
            Passage::Calm => false,
            Passage::Unease => now - self.began >= UNEASE_BEFORE_A_LULL,
            _ => true,
        };
        match threat {
            Threat::None => Passage::Calm,
            Threat::Ambush if has_been_heard => Passage::Lull,
            Threat::Suspicion | Threat::Ambush => Passage::Unease,
            Threat::Attack => Passage::Fight,
            Threat::Boss => Passage::BossFight,
        }
    }

    /// How long the passage goes on for, once the threat has become another's.
    fn lingers(&self, threat: Threat) -> Ticks {
        match (self.passage, threat) {
            (Passage::BossFight, _) => FIGHT_LINGERS,
            (Passage::Calm, _) | (_, Threat::Attack | Threat::Boss) | (Passage::Unease, Threat::Ambush) => {
                Ticks(0)
            }
            (Passage::Unease, _) => UNEASE_LINGERS,
            (Passage::Lull, _) => LULL_LINGERS,
            (Passage::Fight, Threat::Suspicion) => UNFINISHED_FIGHT_LINGERS,
            (Passage::Fight, _) => FIGHT_LINGERS,
            (Passage::HeldBreath, _) => BREATH_IS_HELD_FOR,
        }
    }

    fn begin(&mut self, passage: Passage, now: Ticks) {
        self.passage = passage;
        self.began = now;
        self.renewed = now;
    }
}
