//! Checking the places that a level's file names, and that its creatures can be drawn.

use std::collections::BTreeSet;

use crate::content::basics::Place;
use crate::content::files::{Code, Media, Verifier};
use crate::content::level::file::{GraphEdits, LevelFile};
use crate::content::level::{Level, Terrain};
use crate::content::rules::{Legend, Rules, Summoner, TIER_KEYS};

pub fn check(level: &Level, file: &LevelFile, rules: &Rules, verifier: &mut Verifier) {
    legend(level, &file.legend, rules, verifier);
    graph(level, &file.graph, verifier);
    if let Some(own) = level.kind.summoner() {
        summoner(own, rules, verifier);
    }
    broods(level, rules, verifier);
}

fn legend(level: &Level, legend: &Legend, rules: &Rules, verifier: &mut Verifier) {
    let mut areas_with_an_entry = BTreeSet::new();
    for (glyph, entry) in &legend.0 {
        let at = |key: &'static str| ["legend", glyph.as_str(), key];
        if let Some(name) = glyph.area() {
            if let Err(unknown) = level.areas.area(&Place::Area(name.clone())) {
                let message = format!("a glyph is one character, so this is an {unknown}");
                verifier.fault(Code::UnknownName, &at(""), message);
            }
            if !areas_with_an_entry.insert(name.clone()) {
                let message = format!("the area `{name}` has two entries, as names ignore case");
                verifier.fault(Code::BadValue, &at(""), message);
            }
        }
        if let Some(name) = &entry.species
            && let Some(id) = rules.species.find(name)
        {
            verifier.media(Media::Creature, &at("species"), rules.species[id].sheet(name));
        }
        for stop in entry.patrol.iter().flatten() {
            place(level, stop, can_be_entered, &at("patrol"), verifier);
        }
        if let Some(landing) = &entry.teleport {
            place(level, landing, Terrain::is_whole_floor, &at("teleport"), verifier);
        }
    }
}

fn graph(level: &Level, edits: &GraphEdits<Place>, verifier: &mut Verifier) {
    let lists = [
        ("link", edits.link.as_flattened()),
        ("unlink", edits.unlink.as_flattened()),
        ("remove", &edits.remove),
    ];
    for (key, places) in lists {
        for point in places {
            place(level, point, can_be_entered, &["graph", key], verifier);
        }
    }
}

fn can_be_entered(terrain: &Terrain) -> bool {
    !terrain.is_wall() && !terrain.is_screen()
}

fn place(
    level: &Level,
    place: &Place,
    will_do: fn(&Terrain) -> bool,
    path: &[&str],
    verifier: &mut Verifier,
) {
    match (level.areas.cell(place), place) {
        (Err(message), _) => verifier.fault(Code::UnknownName, path, message),
        (Ok(cell), _) if will_do(&level.terrain[cell]) => {}
        (Ok(_), Place::Area(_)) => {
            verifier.fault(Code::BadValue, path, format!("there is no floor in {place}"))
        }
        (Ok(cell), Place::Cell(_)) => {
            let message = format!("{cell} is not floor; count [COL, ROW] from 0 at the map's top left");
            verifier.fault(Code::BadValue, path, message);
        }
    }
}

fn summoner(summoner: &Summoner, rules: &Rules, verifier: &mut Verifier) {
    for (key, tier) in TIER_KEYS.into_iter().zip(&summoner.tiers).chain([("hunters", &summoner.hunters)]) {
        for &id in tier {
            let sheet = rules.species[id].sheet(rules.species.name(id));
            verifier.media(Media::Creature, &["summoner", key], sheet);
        }
    }
    if summoner.cast().is_empty() {
        verifier.fault(Code::MissingKey, &["summoner"], "nothing is summoned; list species under `easy`");
    }
}

fn broods(level: &Level, rules: &Rules, verifier: &mut Verifier) {
    for id in level.cast.iter().flat_map(|&boss| rules.brood_of(boss)) {
        verifier.media(Media::Creature, &["map"], rules.species[id].sheet(rules.species.name(id)));
    }
}
