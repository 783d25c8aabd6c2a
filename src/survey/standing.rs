//! How far a game has got, as much as a survey needs to know.

use fixedbitset::FixedBitSet;

use super::logic::{Effect, Flag, Logic, RuleId, TagId};
use crate::content::{Name, START, Sender, Ticks};
use crate::space::KeyRing;
use crate::world::World;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Standing {
    pub flags: FixedBitSet,
    pub keys: KeyRing,
    opened: FixedBitSet,
    closed: FixedBitSet,
    /// The rules that are waiting to fire, each with the time that is left, the soonest first.
    timers: Vec<(Ticks, RuleId)>,
    pub has_won: bool,
    /// Before any win.
    pub has_lost: bool,
}

impl Standing {
    pub fn of(world: &World, logic: &Logic) -> Self {
        let plot = &world.plot;
        let mut standing = Self {
            flags: FixedBitSet::with_capacity(logic.waiting.len()),
            keys: world.keys,
            opened: FixedBitSet::with_capacity(logic.tags.len()),
            closed: FixedBitSet::with_capacity(logic.tags.len()),
            timers: plot
                .timers
                .iter()
                .map(|timer| (timer.due - world.now, logic.rule_of(timer.event)))
                .collect(),
            has_won: false,
            has_lost: false,
        };
        let sent = plot.sent.keys().filter_map(|name| logic.signals.get(name).copied());
        for flag in sent.chain(plot.fired.iter().map(|&event| logic.fired(event))) {
            standing.flags.insert(flag.0);
        }
        let start = Name::known(START);
        if world.stage.level.wiring.senders_of(&start) == [Sender::Start] {
            standing.raise(logic, logic.signals[&start]);
        }
        standing.let_pass(logic, Ticks(0));
        standing
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.flags[flag.0]
    }

    /// `at_first` is how it was when the survey began.
    pub fn is_sealed(&self, tag: TagId, at_first: bool) -> bool {
        self.closed[tag.0] || (at_first && !self.opened[tag.0])
    }

    pub fn has_opened(&self, tag: TagId) -> bool {
        self.opened[tag.0]
    }

    /// With all that follows from it without delay.
    pub fn raise(&mut self, logic: &Logic, flag: Flag) {
        self.apply(logic, Effect::Raise(flag));
        self.let_pass(logic, Ticks(0));
    }

    fn apply(&mut self, logic: &Logic, effect: Effect) {
        match effect {
            Effect::Raise(flag) if !self.flags.put(flag.0) => self.start_rules_waiting_for(logic, flag),
            Effect::Raise(_) => {}
            Effect::Give(key) => self.keys = self.keys.with(key),
            Effect::Open(tag) | Effect::Close(tag) => {
                let opens = matches!(effect, Effect::Open(_));
                self.opened.set(tag.0, opens);
                self.closed.set(tag.0, !opens);
            }
            Effect::Win => self.has_won = true,
            Effect::Lose => self.has_lost |= !self.has_won,
        }
    }

    fn start_rules_waiting_for(&mut self, logic: &Logic, flag: Flag) {
        let is_ready = |id: &&RuleId| logic.rules[id.0].on.iter().all(|&flag| self.has(flag));
        let ready: Vec<RuleId> = logic.waiting[flag.0].iter().filter(is_ready).copied().collect();
        // A signal opens its tag before any event hears of it.
        for &id in ready.iter().filter(|id| logic.rules[id.0].after.is_none()) {
            self.fire(logic, id);
        }
        for id in ready {
            let Some(after) = logic.rules[id.0].after else { continue };
            let left = if logic.bears_on_the_way(id) { after } else { Ticks(0) };
            let place = self.timers.partition_point(|&(other, _)| other <= left);
            self.timers.insert(place, (left, id));
        }
    }

    fn fire(&mut self, logic: &Logic, rule: RuleId) {
        for &effect in &logic.rules[rule.0].effects {
            self.apply(logic, effect);
        }
    }

    /// How long it is until the next timer runs out.
    pub fn time_left(&self) -> Option<Ticks> {
        self.timers.first().map(|&(left, _)| left)
    }

    /// `time` is no more than is left.
    pub fn let_pass(&mut self, logic: &Logic, time: Ticks) {
        self.timers.iter_mut().for_each(|(left, _)| *left = *left - time);
        while self.time_left() == Some(Ticks(0)) {
            let (_, rule) = self.timers.remove(0);
            self.fire(logic, rule);
        }
    }

    /// Whether a timer is running that may take something away.
    pub fn is_a_race(&self, logic: &Logic) -> bool {
        self.timers.iter().any(|&(_, rule)| logic.is_a_deadline(rule))
    }

    pub fn is_over(&self) -> bool {
        self.has_won || self.has_lost
    }

    /// Whether a timer is running that ends the game, so that one who is too slow is dead and not stranded.
    pub fn is_a_race_for_life(&self, logic: &Logic) -> bool {
        self.timers.iter().any(|&(_, rule)| logic.leads_to_a_loss(rule))
    }

    pub fn wait_out_the_timers(&mut self, logic: &Logic) {
        while let Some(left) = self.time_left() {
            self.let_pass(logic, left);
        }
    }

    /// As if nothing were ever closed. Every tag that has been closed is taken to have been opened as well.
    pub fn reopen_all(&mut self) {
        self.opened.union_with(&self.closed);
        self.closed.clear();
    }

    /// Adds all that `other` has to this, which is then a record and no state of play.
    pub fn take_in(&mut self, other: &Self) {
        self.flags.union_with(&other.flags);
        self.opened.union_with(&other.opened);
        self.closed.union_with(&other.closed);
        self.keys = self.keys.and(other.keys);
        self.has_won |= other.has_won;
    }

    /// About how much work it is to copy or compare.
    pub fn bulk(&self) -> usize {
        1 + (self.flags.len() + self.opened.len()) / 256 + self.timers.len()
    }
}
