//! A level that is fit to play: its terrain, and what stands on it.

use std::collections::HashMap;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use super::catalog::{Id, Verifier};
use super::finding::{Code, Faults, Finding};
use super::glyphs::Glyphs;
use super::legend::Entry;
use super::level_file::{Entries, LevelFile};
use super::name::{Name, unknown};
use super::pack::{Media, Pack};
use super::plane::{Cell, Plane};
use super::rules::Rules;
use super::source::Source;
use super::species::{Roam, Species};
use super::style::Style;
use super::terrain::{Feature, Terrain};
use super::thing::ThingKind;
use super::units::Bearing;

pub const MOST_CREATURES: usize = 10_000;

#[derive(Debug)]
pub struct Level {
    pub name: String,
    pub music: Option<Name>,
    pub terrain: Plane<Arc<Terrain>>,
    pub start: Cell,
    pub facing: Bearing,
    /// In reading order.
    pub creatures: Vec<Placed>,
    pub things: Vec<(Cell, Id<ThingKind>)>,
    /// The control points that the author added.
    pub points: Vec<Cell>,
    source: Source,
    map: Glyphs,
}

/// A creature as the level places it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub cell: Cell,
    pub species: Id<Species>,
    pub facing: Bearing,
    pub asleep: bool,
    pub roam: Option<Roam>,
    pub patrol: Arc<[Cell]>,
}

impl Level {
    pub fn load(source: Source, pack: &Pack, rules: &Rules) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let level = Self::read(source, pack, rules, &mut faults);
        faults.or(level)
    }

    /// A finding that points at a cell of the map.
    pub fn finding(&self, code: Code, cell: Cell, message: impl Display) -> Finding {
        self.source.finding(code, self.map.span(cell), message)
    }

    /// Whether a body could be put in `cell`.
    pub fn is_floor(&self, cell: Cell) -> bool {
        let terrain = &self.terrain[cell];
        !terrain.is_wall() && !terrain.is_door() && terrain.feature != Feature::Window
    }

    fn read(source: Source, pack: &Pack, rules: &Rules, faults: &mut Faults) -> Option<Self> {
        let file: LevelFile = source.parse_around(faults)?;
        file.verify(&mut Verifier { pack, keys: source.keys(), faults });
        let map = faults.gather(Glyphs::read(&source, &file.map))?;
        let entries = file.entries(&source, &map, &rules.game.legend, faults);
        let style = [file.style.as_ref(), Some(&rules.game.style)]
            .into_iter()
            .find_map(|name| rules.styles.find(name?))?;
        let mut level = Self {
            name: file.name.clone(),
            music: file.music.clone().or(rules.styles[style].music.clone()),
            terrain: terrain(&entries, rules, style),
            start: Cell::default(),
            facing: Bearing::default(),
            creatures: Vec::new(),
            things: Vec::new(),
            points: Vec::new(),
            source,
            map,
        };
        level.populate(&entries, rules, faults);
        level.verify_cells(&entries, faults);
        level.verify_legend(&file, rules, &mut Verifier { pack, keys: level.source.keys(), faults });
        Some(level)
    }

    fn populate(&mut self, entries: &Entries, rules: &Rules, faults: &mut Faults) {
        let mut start: Option<Cell> = None;
        let mut patrols: HashMap<*const Entry, Arc<[Cell]>> = HashMap::new();
        for (cell, entry) in entries.cells().filter_map(|cell| Some((cell, entries[cell].as_ref()?))) {
            let facing = |default: f32| Bearing::from_degrees(entry.facing.unwrap_or(default));
            let stands = entry.species.is_some() || entry.thing.is_some() || entry.start == Some(true);
            let on_a_sill = entry.species.is_none() && entry.start.is_none() && entry.window == Some(true);
            if stands && !self.is_floor(cell) && !on_a_sill {
                let message =
                    format!("something is placed in the wall or door at {cell}; move it onto floor");
                faults.add(|| self.finding(Code::BadValue, cell, message));
            }
            if entry.start == Some(true) {
                if let Some(first) = start {
                    let message = format!("there is already a start at {first}; keep only one");
                    faults.add(|| self.finding(Code::TwoStarts, cell, message));
                }
                (self.start, self.facing) = (*start.get_or_insert(cell), facing(90.0));
            }
            if let Some(species) = entry.species.as_ref().and_then(|name| rules.species.find(name)) {
                let patrol = || entry.patrol.as_deref().unwrap_or_default().into();
                self.creatures.push(Placed {
                    cell,
                    species,
                    facing: facing(270.0),
                    asleep: entry.asleep == Some(true),
                    roam: entry.roam,
                    patrol: patrols.entry(Rc::as_ptr(entry)).or_insert_with(patrol).clone(),
                });
            }
            let thing = entry.thing.as_ref().and_then(|name| rules.things.find(name));
            self.things.extend(thing.map(|thing| (cell, thing)));
            self.points.extend((entry.point == Some(true)).then_some(cell));
        }
        if start.is_none() {
            let message = "the map has no start; put `@` where the player begins";
            faults.add(|| self.source.finding(Code::NoStart, self.map.opening.clone(), message));
        }
        if let Some(extra) = self.creatures.get(MOST_CREATURES) {
            let message = format!("this is over the limit of {MOST_CREATURES} creatures");
            faults.add(|| self.finding(Code::OverLimit, extra.cell, message));
        }
    }

    fn verify_cells(&self, entries: &Entries, faults: &mut Faults) {
        for cell in entries.cells().filter(|&cell| !self.terrain[cell].is_wall()) {
            let terrain = &self.terrain[cell];
            if cell.sides().iter().any(|&side| entries[side].is_none()) {
                let message = format!("the floor at {cell} is open to the outside; close the gap with `#`");
                faults.add(|| self.finding(Code::OpenFloor, cell, message));
            }
            let highest = match terrain.feature {
                Feature::Lift { top } if top <= terrain.floor => {
                    let message =
                        format!("the lift at {cell} must rise above its floor of {}", terrain.floor);
                    faults.add(|| self.finding(Code::BadValue, cell, message));
                    continue;
                }
                Feature::Lift { top } => top,
                _ => terrain.floor,
            };
            if terrain.ceiling < highest {
                let message = format!(
                    "the ceiling at {cell} ({}) is below the floor ({highest}); raise `ceiling`",
                    terrain.ceiling
                );
                faults.add(|| self.finding(Code::BadValue, cell, message));
            }
        }
    }

    /// Checks the cells and tags that the legend names, and that its creatures can be drawn.
    fn verify_legend(&self, file: &LevelFile, rules: &Rules, verifier: &mut Verifier) {
        let switches = file.legend.0.values().filter_map(|entry| entry.switch.as_ref());
        let switches: Vec<&str> = switches.map(Name::as_str).collect();
        for (glyph, entry) in &file.legend.0 {
            let glyph = glyph.0.to_string();
            let sheet = entry
                .species
                .as_ref()
                .and_then(|name| Some(rules.species[rules.species.find(name)?].sheet(name)));
            verifier.media(Media::Creature, &["legend", &glyph, "species"], sheet);
            let patrol = entry.patrol.iter().flatten().map(|cell| ("patrol", cell));
            for (key, &cell) in patrol.chain(entry.teleport.iter().map(|cell| ("teleport", cell))) {
                if self.terrain[cell].is_wall() || (key == "teleport" && !self.is_floor(cell)) {
                    let message =
                        format!("{cell} is not floor; count [COL, ROW] from 0 at the map's top left");
                    verifier.fault(Code::BadValue, &["legend", &glyph, key], message);
                }
            }
            if let Some(tag) = entry.tag.as_ref().filter(|tag| !switches.contains(&tag.as_str())) {
                let message = unknown("switch", tag.as_str(), switches.iter().copied());
                verifier.fault(Code::UnknownName, &["legend", &glyph, "tag"], message);
            }
        }
    }
}

/// Doors and windows take their floor and style from the rooms beside them.
fn terrain(entries: &Entries, rules: &Rules, default_style: Id<Style>) -> Plane<Arc<Terrain>> {
    let style_of = |entry: &Entry| entry.style.as_ref().and_then(|name| rules.styles.find(name));
    let outside = Arc::new(Entry { wall: Some(true), ..Entry::default() }.terrain(default_style, 0.0));
    let mut shared: HashMap<*const Entry, Arc<Terrain>> = HashMap::new();
    let plain = entries.map(outside.clone(), |_, entry| match entry {
        Some(entry) => {
            let make = || Arc::new(entry.terrain(style_of(entry).unwrap_or(default_style), 0.0));
            shared.entry(Rc::as_ptr(entry)).or_insert_with(make).clone()
        }
        None => outside.clone(),
    });
    let is_opening = |terrain: &Terrain| terrain.is_door() || terrain.feature == Feature::Window;
    plain.map(outside, |cell, terrain| {
        let Some(entry) = entries[cell].as_ref().filter(|_| is_opening(terrain)) else {
            return terrain.clone();
        };
        let rooms = cell.sides().map(|side| &plain[side]).into_iter();
        let higher = rooms
            .filter(|room| !room.is_wall() && !is_opening(room))
            .max_by(|a, b| a.floor.total_cmp(&b.floor));
        higher.map_or(terrain.clone(), |room| {
            Arc::new(entry.terrain(style_of(entry).unwrap_or(room.style), room.floor))
        })
    })
}
