//! Which names a game uses: those that its files mention, and those that go with them.

use std::collections::BTreeSet;

use crate::content::{Faults, Game, Kind, Media, Mentions, Name, Pack, RuleKind};

pub struct Usage<'a> {
    pub game: &'a Game,
    mentions: Mentions,
    /// The folders of cries that some species has.
    pub voices: BTreeSet<&'a str>,
}

impl<'a> Usage<'a> {
    pub fn of(game: &'a Game) -> Result<Self, Faults> {
        let mut mentions = game.rules.mentions.clone();
        for level in game.campaign.all() {
            mentions.append(&mut game.level(level)?.mentions);
        }
        let mut voices = BTreeSet::new();
        for (id, species) in game.rules.species.iter() {
            let name = game.rules.species.name(id);
            mentions.insert((Media::Creature.into(), species.sheet(name).clone()));
            voices.insert(species.voice(name).as_str());
            voices.extend(species.other_voice.as_ref().map(Name::as_str));
        }
        Ok(Self { game, mentions, voices })
    }

    pub fn has(&self, kind: Kind, name: &str) -> bool {
        self.is_named(kind, name) || self.goes_with_another(kind, name)
    }

    /// A built-in name counts, so that a pack can redraw what its own levels never show.
    fn is_named(&self, kind: Kind, name: &str) -> bool {
        let is_built_in = match kind {
            Kind::Rule(rule) => Pack::built_in().has(&rule.path(&Name::known(name))),
            Kind::Media(media) => Pack::built_in().find(media, name).is_some(),
        };
        is_built_in || self.mentions.contains(&(kind, Name::known(name)))
    }

    /// For a file among the tunes, which a level may name as the sound `music/STEM`.
    pub fn names_the_sound_at(&self, path: &str, stem: &str) -> bool {
        let name = Name::known(&format!("music/{stem}"));
        let is_that_sound =
            self.game.pack.find(Media::Sound, name.as_str()).is_some_and(|found| found == path);
        is_that_sound && self.mentions.contains(&(Media::Sound.into(), name))
    }

    fn goes_with_another(&self, kind: Kind, name: &str) -> bool {
        let is_a_state = |states: [&str; 2]| {
            states.iter().filter_map(|state| name.strip_suffix(state)).any(|plain| self.is_named(kind, plain))
        };
        match kind {
            Kind::Rule(RuleKind::Difficulty) => true,
            Kind::Media(Media::Texture) => is_a_state(["_on", "_broken"]),
            Kind::Media(Media::Effect) => is_a_state(["_mark", "_gibs"]),
            Kind::Media(Media::Sound) => {
                name.strip_prefix("effects/").is_some_and(|effect| self.has(Media::Effect.into(), effect))
            }
            _ => false,
        }
    }
}
