//! A level that is fit to play: its terrain, and what stands on it.

use std::collections::HashMap;
use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use super::catalog::{Id, Verifier};
use super::finding::{Code, Faults, Finding};
use super::glyphs::Glyphs;
use super::legend::Entry;
use super::level_faults as verify;
use super::level_file::{Entries, GraphEdits, LevelFile};
use super::level_kind::LevelKind;
use super::movement::Roam;
use super::name::Name;
use super::pack::Pack;
use super::plane::{Cell, Plane};
use super::rules::Rules;
use super::source::Source;
use super::species::Species;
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
    pub things: Vec<PlacedThing>,
    pub story: Option<String>,
    pub kind: LevelKind,
    /// The most that may be alive of each species that respawns, in the order first placed.
    pub caps: Vec<(Id<Species>, usize)>,
    pub graph_edits: GraphEdits,
    allowed_warnings: Vec<Name>,
    /// The control points that the author added.
    pub points: Vec<Cell>,
    pub source: Source,
    map: Glyphs,
}

/// A creature as the level places it.
#[derive(Clone, Debug)]
pub struct Placed {
    pub cell: Cell,
    pub species: Id<Species>,
    pub facing: Bearing,
    pub asleep: Option<bool>,
    pub roam: Option<Roam>,
    pub patrol: Arc<[Cell]>,
    pub says: Arc<[String]>,
    pub opens: Option<Name>,
    pub omission: Omission,
}

impl Placed {
    /// One that behaves as its species does.
    pub fn plain(cell: Cell, species: Id<Species>, facing: Bearing) -> Self {
        let (patrol, says, omission) = Default::default();
        Self { cell, species, facing, asleep: None, roam: None, patrol, says, opens: None, omission }
    }
}

#[derive(Clone, Debug)]
pub struct PlacedThing {
    pub cell: Cell,
    pub kind: Id<ThingKind>,
    pub omission: Omission,
}

/// The difficulties on which something is left out.
#[derive(Clone, Debug, Default)]
pub struct Omission(Arc<[Name]>);

impl Omission {
    pub fn spares(&self, profile: &str) -> bool {
        self.0.iter().all(|name| name.as_str() != profile)
    }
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

    /// Whether the author has asked not to be warned of this.
    pub fn allows(&self, code: Code) -> bool {
        self.allowed_warnings.iter().any(|name| name.as_str() == <&str>::from(code))
    }

    /// Every species that can appear.
    pub fn cast(&self) -> impl Iterator<Item = Id<Species>> {
        let summoned = self.kind.summoner().into_iter().flat_map(|summoner| summoner.tiers.concat());
        self.creatures.iter().map(|placed| placed.species).chain(summoned)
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
            points: file.graph.link.concat(),
            story: file.story.clone(),
            kind: match &file.summoner {
                Some(summoner) => LevelKind::Arena(summoner.resolve(rules)),
                None => LevelKind::Escape,
            },
            caps: Vec::new(),
            graph_edits: file.graph.clone(),
            allowed_warnings: file.allow.clone(),
            source,
            map,
        };
        level.populate(&entries, rules, faults);
        level.caps = caps(&level, &file, rules);
        verify::cells(&level, &entries, faults);
        verify::references(&level, &file, rules, &mut Verifier { pack, keys: level.source.keys(), faults });
        Some(level)
    }

    fn populate(&mut self, entries: &Entries, rules: &Rules, faults: &mut Faults) {
        let mut start: Option<Cell> = None;
        // What one glyph says is shared by all of its cells, however many they are.
        let mut models: HashMap<*const Entry, Placed> = HashMap::new();
        let mut omissions: HashMap<*const Entry, Omission> = HashMap::new();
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
            let omitted = || Omission(entry.omit_on.as_deref().unwrap_or_default().into());
            let omission = omissions.entry(Rc::as_ptr(entry)).or_insert_with(omitted).clone();
            if let Some(species) = entry.species.as_ref().and_then(|name| rules.species.find(name)) {
                let model = models.entry(Rc::as_ptr(entry)).or_insert_with(|| Placed {
                    asleep: entry.asleep,
                    roam: entry.roam,
                    patrol: entry.patrol.as_deref().unwrap_or_default().into(),
                    says: entry.says.as_deref().unwrap_or_default().into(),
                    opens: entry.opens.clone(),
                    omission: omission.clone(),
                    ..Placed::plain(cell, species, facing(270.0))
                });
                self.creatures.push(Placed { cell, ..model.clone() });
            }
            if let Some(kind) = entry.thing.as_ref().and_then(|name| rules.things.find(name)) {
                // A prop shapes the grid and the graph, which every difficulty shares.
                let omission =
                    if rules.things[kind].solid.is_some() { Omission::default() } else { omission };
                self.things.push(PlacedThing { cell, kind, omission });
            }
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
}

fn caps(level: &Level, file: &LevelFile, rules: &Rules) -> Vec<(Id<Species>, usize)> {
    let mut caps: Vec<(Id<Species>, usize)> = Vec::new();
    for placed in
        level.creatures.iter().filter(|placed| rules.species[placed.species].respawns_every.is_some())
    {
        match caps.iter_mut().find(|(species, _)| *species == placed.species) {
            Some((_, count)) => *count += 1,
            None => caps.push((placed.species, 1)),
        }
    }
    for (species, cap) in &mut caps {
        *cap = file.caps.get(rules.species.name(*species)).map_or(*cap, |&chosen| chosen.into());
    }
    caps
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
