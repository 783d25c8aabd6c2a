//! From the events of a level's file to ones whose areas, species and sounds are known to be there.

use std::sync::Arc;

use super::event::{Deed, LevelEvent, Relight, Wave};
use super::file::{Brightness, DeedFile, EventFile, Sleepers};
use crate::content::basics::{Cell, Name, Place, Plane};
use crate::content::files::{Code, Media, RuleKind, Verifier};
use crate::content::level::areas::{Area, Areas};
use crate::content::level::terrain::Terrain;
use crate::content::rules::Rules;

const MOST_EVENTS: usize = 1000;
const MOST_DEEDS: usize = 4000;
const NO_MUSIC: &str = "none";
const RED_LIGHT: &str = "red";
const USUAL_LIGHT: &str = "restore";

pub fn resolve(
    files: &[EventFile],
    areas: &Areas,
    terrain: &Plane<Arc<Terrain>>,
    rules: &Rules,
    verifier: &mut Verifier,
) -> Vec<LevelEvent> {
    let deeds: usize = files.iter().map(|file| file.deeds().len()).sum();
    if files.len() > MOST_EVENTS || deeds > MOST_DEEDS {
        let message =
            format!("this is over the limit of {MOST_EVENTS} events, with {MOST_DEEDS} things to `do`");
        verifier.fault(Code::OverLimit, &["events"], message);
        return Vec::new();
    }
    let mut events = Vec::new();
    for (index, file) in files.iter().enumerate() {
        let event = index.to_string();
        check_keys(file, &event, verifier);
        let mut deeds = Vec::new();
        for (index, file) in file.deeds().iter().enumerate() {
            let path = [event.as_str(), &index.to_string()];
            deeds.extend(DeedReader { file, path, areas, terrain, rules, verifier }.read());
        }
        events.push(LevelEvent {
            on: file.signals().to_vec(),
            after: file.after,
            countdown: file.countdown.clone(),
            deeds,
        });
    }
    events
}

fn check_keys(file: &EventFile, event: &str, verifier: &mut Verifier) {
    let mut complain = |code: Code, key: &str, message: &str| {
        // A value that could not be read has been reported, and is missing only for that reason.
        if verifier.faults.0.is_empty() || code != Code::MissingKey {
            verifier.fault(code, &["events", event, key], message);
        }
    };
    if file.signals().is_empty() {
        complain(
            Code::MissingKey,
            "on",
            "this event waits for nothing; give it a signal, such as `on = \"start\"`",
        );
    }
    if file.deeds.is_none() {
        complain(
            Code::MissingKey,
            "do",
            "this event does nothing; give it a list, as in `do = [{ win = true }]`",
        );
    }
    if file.countdown.is_some() && file.after.0 == 0 {
        complain(Code::BadValue, "countdown", "there is no time to count down; add `after`");
    }
}

struct DeedReader<'a, 'v> {
    file: &'a DeedFile,
    /// The index of its event, and its own.
    path: [&'a str; 2],
    areas: &'a Areas,
    terrain: &'a Plane<Arc<Terrain>>,
    rules: &'a Rules,
    verifier: &'a mut Verifier<'v>,
}

impl<'a> DeedReader<'a, '_> {
    /// One table may ask for several. They are done in this order.
    fn read(mut self) -> Vec<Deed> {
        let file = self.file;
        self.check_companions();
        if file.after.is_some() {
            self.fault(
                Code::UnknownKey,
                "after",
                "`after` goes beside `on`; write a second event for what comes later",
            );
        }
        let area = file.area.as_ref().and_then(|place| self.area("area", place));
        let toward = file.toward.as_ref().and_then(|place| self.floor("toward", place));
        let deeds = [
            file.open.clone().map(Deed::Open),
            file.close.clone().map(Deed::Close),
            file.light.as_ref().map(|light| Deed::Light { change: self.light(light), area: area.clone() }),
            file.shatter.as_ref().and_then(|place| self.area("break", place)).map(Deed::Break),
            self.wave(area.clone(), toward).map(Deed::Spawn),
            self.waking(area.clone(), toward),
            self.sound(area.map(|area| area.anchor)),
            file.shake.map(Deed::Shake),
            file.music.as_ref().map(|name| Deed::Music(self.music(name))),
            file.message.clone().map(Deed::Message),
            file.objective.clone().map(Deed::Objective),
            file.signal.clone().map(Deed::Signal),
            (file.win == Some(true)).then_some(Deed::Win),
            (file.lose == Some(true)).then_some(Deed::Lose),
        ];
        deeds.into_iter().flatten().collect()
    }

    fn at(&self, key: &'static str) -> [&'a str; 5] {
        ["events", self.path[0], "do", self.path[1], key]
    }

    fn fault(&mut self, code: Code, key: &'static str, message: impl std::fmt::Display) {
        self.verifier.fault(code, &self.at(key), message);
    }

    /// Some keys mean something only beside another.
    fn check_companions(&mut self) {
        let file = self.file;
        let spawns = file.spawn.is_some();
        let brings_someone = spawns || file.wake.is_some();
        let has_a_place = brings_someone || file.light.is_some() || file.sound.is_some();
        let rules = [
            ("count", file.count.is_some(), spawns, "`spawn`"),
            ("when_dead", file.when_dead.is_some(), spawns, "`spawn`"),
            ("toward", file.toward.is_some(), brings_someone, "`spawn` or `wake`"),
            ("area", file.area.is_some(), has_a_place, "`light`, `spawn`, `wake` or `sound`"),
            ("spawn", spawns, file.area.is_some(), "an `area`"),
        ];
        for (key, is_given, has_its_companion, companion) in rules {
            if is_given && !has_its_companion && self.verifier.faults.0.is_empty() {
                self.fault(Code::MissingKey, key, format!("`{key}` needs {companion} in the same braces"));
            }
        }
    }

    fn area(&mut self, key: &'static str, place: &Place) -> Option<Arc<Area>> {
        if let Place::Cell(cell) = place
            && !self.terrain.contains(*cell)
        {
            self.fault(Code::BadValue, key, format!("{cell} is outside the map"));
            return None;
        }
        self.areas.area(place).map_err(|message| self.fault(Code::UnknownName, key, message)).ok()
    }

    fn floor(&mut self, key: &'static str, place: &Place) -> Option<Cell> {
        let cell = self.area(key, place)?.anchor;
        if !self.terrain[cell].is_open() {
            self.fault(Code::BadValue, key, format!("there is no floor at {place}"));
        }
        Some(cell)
    }

    fn light(&mut self, light: &Brightness) -> Option<Relight> {
        match light {
            &Brightness::Level(level) if (0.0..=1.0).contains(&level) => Some(Relight::Even(level)),
            Brightness::Word(word) if word.as_str() == RED_LIGHT => Some(Relight::Red),
            Brightness::Word(word) if word.as_str() == USUAL_LIGHT => None,
            _ => {
                let message = format!("use a number from 0 to 1, \"{RED_LIGHT}\" or \"{USUAL_LIGHT}\"");
                self.fault(Code::BadValue, "light", message);
                None
            }
        }
    }

    fn wave(&mut self, area: Option<Arc<Area>>, toward: Option<Cell>) -> Option<Wave> {
        let name = self.file.spawn.as_ref()?;
        self.verifier.rule(RuleKind::Species, &self.at("spawn"), name);
        let species = self.rules.species.find(name)?;
        self.verifier.media(Media::Creature, &self.at("spawn"), self.rules.species[species].sheet(name));
        let area = area?;
        let body = &self.rules.species[species].body;
        if !area.cells().any(|cell| self.terrain[cell].has_room_for(body.height, body.crawls)) {
            let message =
                format!("there is no floor here with room for a `{name}`, which is {} tall", body.height);
            self.fault(Code::BadValue, "area", message);
        }
        let count = self.file.count.unwrap_or(1);
        Some(Wave { species, count, area, toward, when_dead: self.file.when_dead.clone() })
    }

    fn waking(&mut self, area: Option<Arc<Area>>, toward: Option<Cell>) -> Option<Deed> {
        match self.file.wake.as_ref()? {
            Sleepers::Any(wakes) => wakes.then_some(Deed::Wake { area, toward }),
            Sleepers::In(place) => Some(Deed::Wake { area: self.area("wake", place), toward }),
        }
    }

    fn sound(&mut self, from: Option<Cell>) -> Option<Deed> {
        let name = self.file.sound.clone()?;
        self.verifier.media(Media::Sound, &self.at("sound"), &name);
        Some(Deed::Sound { name, from })
    }

    fn music(&mut self, name: &Name) -> Option<Name> {
        let tune = Some(name).filter(|name| name.as_str() != NO_MUSIC);
        self.verifier.media(Media::Music, &self.at("music"), tune);
        tune.cloned()
    }
}
