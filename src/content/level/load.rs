//! From a level's file to a [`Level`].

use std::collections::HashMap;
use std::rc::Rc;

use super::areas::Areas;
use super::events::{self, LevelEvent};
use super::file::{GraphEdits, LevelFile};
use super::glyphs::Glyphs;
use super::kind::LevelKind;
use super::layers::{self, Entries, Laid};
use super::placed::{Omission, Placed, PlacedThing};
use super::wiring::Wiring;
use super::{Level, checks, shaping};
use crate::content::basics::{Bearing, Cell};
use crate::content::files::{Faults, Mentions, Pack, Source, Verifier};
use crate::content::rules::{Entry, Id, Rules, Species, Summoner};

const EAST: f32 = 90.0;

impl Level {
    pub fn load(source: Source, pack: &Pack, rules: &Rules) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let level = Self::read(&source, pack, rules, &mut faults);
        faults.or(level)
    }

    fn read(source: &Source, pack: &Pack, rules: &Rules, faults: &mut Faults) -> Option<Self> {
        let file: LevelFile = source.parse_around(faults)?;
        let verifier = &mut Verifier::new(pack, source, faults);
        file.verify(verifier);
        let map = verifier.faults.gather(Glyphs::read(source, &file.map))?;
        let mut laid = layers::lay(&file, source, &map, &rules.game.legend, verifier.faults);
        let areas = std::mem::take(&mut laid.areas);
        let Laid { entries, .. } = &laid;
        let own_style = file.style.as_ref().and_then(|name| rules.styles.find(name));
        let style = own_style.or(rules.styles.find(&rules.game.style))?;
        let kind = match &file.summoner {
            Some(summoner) => LevelKind::Arena(summoner.resolve(&rules.game.summoner, &rules.species)),
            None => LevelKind::Escape,
        };
        let (start, facing) = start(entries).unwrap_or_default();
        let terrain = shaping::terrain(entries, &areas, rules, style);
        let creatures = creatures(entries, &areas, rules);
        let events = events::resolve(&file.events, &areas, &terrain, rules, verifier);
        let cast = cast(&creatures, &events, &kind, rules);
        let graph_edits = file.graph.resolve(&areas);
        let mut level = Self {
            name: file.name.clone(),
            music: file.music.clone().or(rules.styles[style].music.clone()),
            light: file.light,
            lamp_spacing: file.lamp_spacing,
            wiring: Wiring::new(&terrain, &creatures, &events, &cast, rules),
            terrain,
            start,
            facing,
            caps: caps(&creatures, &file, rules),
            creatures,
            things: things(entries, rules),
            cast,
            areas,
            events,
            points: points(entries, &graph_edits),
            story: file.story.clone(),
            kind,
            graph_edits,
            allowed_warnings: file.allow.clone(),
            warnings: Vec::new(),
            mentions: Mentions::new(),
            source: source.clone(),
            map,
        };
        checks::errors(&level, &file, &laid, rules, verifier);
        level.mentions = std::mem::take(&mut verifier.mentions);
        if verifier.faults.0.is_empty() {
            level.warnings = checks::warnings(&level, &file, &laid, rules, pack);
        }
        Some(level)
    }
}

fn start(entries: &Entries) -> Option<(Cell, Bearing)> {
    let (cell, entry) = layers::inside(entries).find(|(_, entry)| entry.start == Some(true))?;
    Some((cell, Bearing::from_degrees(entry.facing.unwrap_or(EAST))))
}

fn creatures(entries: &Entries, areas: &Areas, rules: &Rules) -> Vec<Placed> {
    // The lists that one glyph gives are shared by all of its cells, however many they are.
    let mut shared: HashMap<*const Entry, Placed> = HashMap::new();
    let mut creatures = Vec::new();
    for (cell, entry) in layers::inside(entries) {
        let Some(species) = entry.species.as_ref().and_then(|name| rules.species.find(name)) else {
            continue;
        };
        let first = shared
            .entry(Rc::as_ptr(entry))
            .or_insert_with(|| Placed::from_entry(cell, species, entry, areas));
        creatures.push(Placed { cell, ..first.clone() });
    }
    creatures
}

fn things(entries: &Entries, rules: &Rules) -> Vec<PlacedThing> {
    let mut shared: HashMap<*const Entry, Omission> = HashMap::new();
    let mut things = Vec::new();
    for (cell, entry) in layers::inside(entries) {
        let Some(kind) = entry.thing.as_ref().and_then(|name| rules.things.find(name)) else { continue };
        // A prop shapes the grid and the graph, which every difficulty shares.
        let omission = if rules.things[kind].solid.is_some() {
            Omission::default()
        } else {
            shared.entry(Rc::as_ptr(entry)).or_insert_with(|| Omission::from_entry(entry)).clone()
        };
        things.push(PlacedThing { cell, kind, omission });
    }
    things
}

/// Those that are placed, spawned or summoned, and those that any of them can call.
fn cast(creatures: &[Placed], events: &[LevelEvent], kind: &LevelKind, rules: &Rules) -> Vec<Id<Species>> {
    let placed = creatures.iter().map(|placed| placed.species);
    let spawned = events.iter().flat_map(LevelEvent::waves).map(|(_, wave)| wave.species);
    let summoned = kind.summoner().into_iter().flat_map(Summoner::cast);
    let mut cast: Vec<Id<Species>> = Vec::new();
    for first in placed.chain(spawned).chain(summoned) {
        if !cast.contains(&first) {
            cast.push(first);
        }
    }
    let mut next = 0;
    while let Some(&boss) = cast.get(next) {
        for called in rules.brood_of(boss) {
            if !cast.contains(&called) {
                cast.push(called);
            }
        }
        next += 1;
    }
    cast
}

/// The ends of the author's links, and then the cells marked as control points.
fn points(entries: &Entries, edits: &GraphEdits<Cell>) -> Vec<Cell> {
    let mut points = edits.link.concat();
    for (cell, entry) in layers::inside(entries) {
        if entry.point == Some(true) {
            points.push(cell);
        }
    }
    points
}

fn caps(creatures: &[Placed], file: &LevelFile, rules: &Rules) -> Vec<(Id<Species>, usize)> {
    let respawns = |placed: &&Placed| rules.species[placed.species].respawns_every.is_some();
    let mut caps: Vec<(Id<Species>, usize)> = Vec::new();
    for placed in creatures.iter().filter(respawns) {
        match caps.iter_mut().find(|(species, _)| *species == placed.species) {
            Some((_, count)) => *count += 1,
            None => caps.push((placed.species, 1)),
        }
    }
    for (species, cap) in &mut caps {
        if let Some(&chosen) = file.caps.get(rules.species.name(*species)) {
            *cap = chosen.into();
        }
    }
    caps
}
