//! What leads to what in a level, with its geometry left out: flags, and rules that follow from them.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use crate::content::{Deed, EventId, Feature, Key, Name, Ticks};
use crate::world::World;

/// Something that comes to be so and stays so, such as a signal's having been sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flag(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TagId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleId(pub usize);

#[derive(Clone, Copy)]
pub enum Effect {
    Raise(Flag),
    Give(Key),
    Open(TagId),
    Close(TagId),
    Win,
    Lose,
}

pub struct Rule {
    pub on: Vec<Flag>,
    /// An event waits its turn even with no delay. A rule with `None` takes effect at once.
    pub after: Option<Ticks>,
    pub effects: Vec<Effect>,
}

#[derive(Default)]
pub struct Logic {
    pub rules: Vec<Rule>,
    /// For each flag, the rules that wait for it.
    pub waiting: Vec<Vec<RuleId>>,
    pub signals: BTreeMap<Name, Flag>,
    pub tags: BTreeMap<Name, TagId>,
    /// For each of the level's events, its rule and the flag that says that it has fired.
    events: Vec<(RuleId, Flag)>,
    /// The flags that can take something away, so that it matters when they are raised, or whether.
    weighty: FixedBitSet,
    /// The flags that bear on getting through the level at all.
    relevant: FixedBitSet,
    /// The flags from which a loss can follow.
    fatal: FixedBitSet,
}

impl Logic {
    /// With the level's signals, tags and events. What a player can do is added, and then it is weighed.
    pub fn new(world: &World) -> Self {
        let level = &world.stage.level;
        let tags = level.wiring.tagged.keys().cloned().zip((0..).map(TagId)).collect();
        let mut logic = Self { tags, ..Self::default() };
        for event in &level.events {
            let fired = logic.new_flag();
            let on = event.on.iter().map(|signal| logic.signal(signal)).collect();
            let mut effects = vec![Effect::Raise(fired)];
            effects.extend(event.deeds.iter().flat_map(|deed| logic.effects_of(deed, world)));
            let rule = logic.add(Rule { on, after: Some(event.after), effects });
            logic.events.push((rule, fired));
        }
        for signal in level.wiring.senders.keys() {
            logic.signal(signal);
        }
        logic
    }

    fn effects_of(&mut self, deed: &Deed, world: &World) -> Vec<Effect> {
        let Deed::Break(area) = deed else { return self.effect_of(deed).into_iter().collect() };
        let broken = area.cells().filter(|&cell| world.grid[cell].is_breakable());
        let signals = broken.filter_map(|cell| {
            let here = &world.stage.level.terrain[cell];
            if here.is_screen() { here.signal.as_ref() } else { here.thing_signal.as_ref() }
        });
        signals.map(|name| Effect::Raise(self.signal(name))).collect()
    }

    fn effect_of(&mut self, deed: &Deed) -> Option<Effect> {
        match deed {
            Deed::Open(tag) => self.opening(tag),
            Deed::Close(tag) => self.tags.get(tag).copied().map(Effect::Close),
            Deed::Signal(name) => Some(Effect::Raise(self.signal(name))),
            Deed::Win => Some(Effect::Win),
            Deed::Lose => Some(Effect::Lose),
            _ => None,
        }
    }

    pub fn opening(&self, tag: &Name) -> Option<Effect> {
        self.tags.get(tag).copied().map(Effect::Open)
    }

    pub fn new_flag(&mut self) -> Flag {
        self.waiting.push(Vec::new());
        Flag(self.waiting.len() - 1)
    }

    /// A flag that has these effects as it is raised.
    pub fn flag_with(&mut self, effects: impl IntoIterator<Item = Effect>) -> Flag {
        let flag = self.new_flag();
        self.add(Rule { on: vec![flag], after: None, effects: effects.into_iter().collect() });
        flag
    }

    /// A flag that is raised once all of `others` have been.
    pub fn flag_after(&mut self, others: Vec<Flag>) -> Flag {
        let flag = self.new_flag();
        self.add(Rule { on: others, after: None, effects: vec![Effect::Raise(flag)] });
        flag
    }

    pub fn signal(&mut self, name: &Name) -> Flag {
        if let Some(&flag) = self.signals.get(name) {
            return flag;
        }
        let flag = self.flag_with(self.opening(name));
        self.signals.insert(name.clone(), flag);
        flag
    }

    fn add(&mut self, mut rule: Rule) -> RuleId {
        let id = RuleId(self.rules.len());
        rule.on.sort();
        rule.on.dedup();
        rule.on.iter().for_each(|flag| self.waiting[flag.0].push(id));
        self.rules.push(rule);
        id
    }

    pub fn rule_of(&self, event: EventId) -> RuleId {
        self.events[event.index()].0
    }

    pub fn fired(&self, event: EventId) -> Flag {
        self.events[event.index()].1
    }

    /// Each of `prerequisites` is a flag, and one that a player must raise before it.
    pub fn weigh(&mut self, world: &World, prerequisites: &[(Flag, Flag)]) {
        let level = &world.stage.level;
        let mut is_contested = vec![false; self.tags.len()];
        for effect in self.rules.iter().flat_map(|rule| &rule.effects) {
            if let Effect::Close(tag) = effect {
                is_contested[tag.0] = true;
            }
        }
        // A teleporter that opens is floor that can no longer be crossed.
        for (name, tag) in &self.tags {
            let is_a_teleporter = |&cell| matches!(level.terrain[cell].feature, Feature::Teleporter(_));
            is_contested[tag.0] |= level.wiring.cells_tagged(name).iter().any(is_a_teleporter);
        }
        let can_take_away = |effect: &Effect| match effect {
            Effect::Open(tag) | Effect::Close(tag) => is_contested[tag.0],
            Effect::Lose => true,
            Effect::Raise(_) | Effect::Give(_) | Effect::Win => false,
        };
        self.fatal = self.leading_to(|effect| matches!(effect, Effect::Lose), &[]);
        self.weighty = self.leading_to(can_take_away, &[]);
        self.relevant = self.leading_to(|effect| !matches!(effect, Effect::Raise(_)), prerequisites);
    }

    /// Every flag from which such an effect can follow.
    fn leading_to(&self, is_sought: impl Fn(&Effect) -> bool, prerequisites: &[(Flag, Flag)]) -> FixedBitSet {
        let mut causes: Vec<Vec<Flag>> = vec![Vec::new(); self.waiting.len()];
        let mut to_mark: Vec<Flag> = Vec::new();
        for rule in &self.rules {
            if rule.effects.iter().any(&is_sought) {
                to_mark.extend(&rule.on);
            }
            for effect in &rule.effects {
                if let Effect::Raise(flag) = effect {
                    causes[flag.0].extend(&rule.on);
                }
            }
        }
        prerequisites.iter().for_each(|&(flag, needed)| causes[flag.0].push(needed));
        let mut marked = FixedBitSet::with_capacity(causes.len());
        while let Some(flag) = to_mark.pop() {
            if !marked.put(flag.0) {
                to_mark.extend(&causes[flag.0]);
            }
        }
        marked
    }

    pub fn is_weighty(&self, flag: Flag) -> bool {
        self.weighty[flag.0]
    }

    pub fn is_relevant(&self, flag: Flag) -> bool {
        self.relevant[flag.0]
    }

    /// Whether it matters what a player has done by the time that it fires.
    pub fn is_a_deadline(&self, rule: RuleId) -> bool {
        self.rules[rule.0].effects.iter().any(|effect| match *effect {
            Effect::Close(_) | Effect::Lose => true,
            Effect::Raise(flag) => self.is_weighty(flag),
            Effect::Open(_) => self.rules[rule.0].on.iter().all(|&flag| self.is_weighty(flag)),
            Effect::Give(_) | Effect::Win => false,
        })
    }

    pub fn leads_to_a_loss(&self, rule: RuleId) -> bool {
        self.rules[rule.0].effects.iter().any(|effect| match *effect {
            Effect::Lose => true,
            Effect::Raise(flag) => self.fatal[flag.0],
            _ => false,
        })
    }

    pub fn bears_on_the_way(&self, rule: RuleId) -> bool {
        let bears = |effect: &Effect| !matches!(*effect, Effect::Raise(flag) if !self.is_relevant(flag));
        self.rules[rule.0].effects.iter().any(bears)
    }
}
