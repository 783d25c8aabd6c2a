//! All that a search goes by, and the moves that it is made of.

use super::chores::{Chore, Lever, Workings};
use super::logic::Flag;
use super::patches::{PatchId, PatchMap, Skill};
use super::standing::Standing;
use super::stands::{self, Stand};
use crate::content::Cell;
use crate::world::Viewer;

pub struct Layout<'a> {
    pub workings: &'a Workings,
    pub map: PatchMap<'a>,
    /// For each patch.
    pub stands: Vec<Vec<Stand>>,
    pub skill: Skill,
    pub start: Outset,
}

/// Where a player is, and how things stand.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outset {
    pub cell: Cell,
    /// Whether they could as well be anywhere else in its patch.
    pub is_vague: bool,
    pub standing: Standing,
}

/// Something that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// Dropping, teleporting, or setting something off by going there.
    Enter(Cell),
    Do {
        chore: Chore,
        from: Cell,
    },
    /// Being there when a timer runs out.
    Wait(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        match self {
            Self::Enter(cell) | Self::Do { from: cell, .. } | Self::Wait(cell) => cell,
        }
    }
}

/// What can be done from an outset.
#[derive(Default)]
pub struct Prospect {
    /// In order.
    pub patches: Vec<PatchId>,
    pub has_an_exit: bool,
    pub moves: Vec<(Move, Outset)>,
    /// The levers that were pulled for nothing, on the way round.
    pub pulled: Vec<Lever>,
    /// What could be done on the way through a race, and bears on nothing.
    pub asides: Vec<Flag>,
    /// Every cell that a player could not go into without making a move.
    pub brinks: Vec<Cell>,
    /// In steps looked at.
    pub work: usize,
}

impl Prospect {
    pub fn has(&self, patch: PatchId) -> bool {
        self.patches.binary_search(&patch).is_ok()
    }
}

impl<'a> Layout<'a> {
    pub fn new(
        me: Viewer<'a>,
        workings: &'a Workings,
        skill: Skill,
        is_barred: &dyn Fn(Cell) -> bool,
    ) -> Self {
        let map = PatchMap::new(me, workings, skill, is_barred);
        let stands = stands::all(me.world, &map, &workings.levers, skill);
        let mut layout = Self {
            workings,
            map,
            stands,
            skill,
            start: Outset::at(me.cell(), Standing::of(me.world, &workings.logic)),
        };
        let mut standing = layout.start.standing.clone();
        layout.trip(me.cell(), &mut standing);
        layout.start.standing = standing;
        layout
    }

    /// After stepping into `cell`, which may be a teleporter.
    pub fn on_entering(&self, cell: Cell, mut standing: Standing) -> Outset {
        let landing = self.map.sends_on(cell, &standing);
        self.trip(cell, &mut standing);
        let Some(landing) = landing else { return Outset::at(cell, standing) };
        for stand in self.stands_at(cell).filter(|stand| stand.lever.chore == Chore::Step(cell)) {
            standing.raise(&self.workings.logic, stand.lever.flag);
        }
        self.trip(landing, &mut standing);
        Outset::at(landing, standing)
    }

    pub fn on_doing(&self, stand: &Stand, mut standing: Standing) -> (Move, Outset) {
        let chore = stand.lever.chore;
        standing.raise(&self.workings.logic, stand.lever.flag);
        let is_vague = matches!(chore, Chore::Break(_) | Chore::Kill(_));
        (Move::Do { chore, from: stand.cell }, Outset { cell: stand.cell, is_vague, standing })
    }

    fn trip(&self, cell: Cell, standing: &mut Standing) {
        for &flag in self.map.tripwires_at(cell) {
            standing.raise(&self.workings.logic, flag);
        }
    }

    fn stands_at(&self, cell: Cell) -> impl Iterator<Item = &Stand> {
        self.map.patch_of[cell].into_iter().flat_map(|patch| &self.stands[patch.0])
    }

    /// A door with a tag stays open. Any other is open only if the player `can_get_to` it.
    pub fn can_use(&self, stand: &Stand, standing: &Standing, can_get_to: impl Fn(Cell) -> bool) -> bool {
        let is_open = |&door: &Cell| {
            let here = &self.map.level.terrain[door];
            let opens_by_itself =
                here.is_sealed && self.map.grid[door].door().is_some_and(|door| door.lock.is_none());
            can_get_to(door) || (opens_by_itself && !self.map.is_sealed(door, standing))
        };
        !standing.has(stand.lever.flag)
            && stand.lever.needs.is_none_or(|needed| standing.has(needed))
            && stand.through.iter().all(is_open)
    }
}

impl Outset {
    pub fn at(cell: Cell, standing: Standing) -> Self {
        Self { cell, is_vague: false, standing }
    }
}
