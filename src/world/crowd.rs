//! An index of the living by place and by faction, remade every tick.

use glam::Vec2;

use super::{Actor, ActorId, Deed, Faction, Stage};
use crate::content::{Cell, Plane, Ticks};
use crate::space::Grid;

#[derive(Clone, Debug)]
pub struct Crowd {
    /// Each cell's actors form a chain through `next`.
    first: Plane<Option<ActorId>>,
    next: Vec<Option<ActorId>>,
    occupied: Vec<Cell>,
    factions: Vec<Vec<ActorId>>,
    /// Those who would tell an ally beside them what they know.
    pub gathering: Vec<ActorId>,
    /// The target of each attack under way.
    pub assailed: Vec<ActorId>,
}

impl Crowd {
    pub fn new(grid: &Grid) -> Self {
        Self {
            first: grid.tiles().map(None, |_, _| None),
            next: Vec::new(),
            occupied: Vec::new(),
            factions: Vec::new(),
            gathering: Vec::new(),
            assailed: Vec::new(),
        }
    }

    pub fn recount(&mut self, actors: &[Actor], stage: &Stage, now: Ticks) {
        for cell in self.occupied.drain(..) {
            self.first[cell] = None;
        }
        self.next.resize(actors.len(), None);
        self.factions.iter_mut().for_each(Vec::clear);
        self.gathering.clear();
        self.assailed.clear();
        for (id, actor) in (0..).map(ActorId).zip(actors).filter(|(_, actor)| actor.is_alive()) {
            self.next[id.index()] = self.first[actor.cell()].replace(id);
            self.occupied.push(actor.cell());
            let faction = usize::from(stage.nature(actor.species).faction.0);
            self.factions.resize(self.factions.len().max(faction + 1), Vec::new());
            self.factions[faction].push(id);
            if actor.mind.is_gathering(now) {
                self.gathering.push(id);
            }
            if let Some(Deed::Attack { target, .. }) = actor.act.map(|act| act.deed) {
                self.assailed.push(target);
            }
        }
    }

    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = ActorId> + '_ {
        std::iter::successors(self.first[cell], |id| self.next[id.index()])
    }

    /// Everyone within `radius` of `spot`, and some a little further off.
    pub fn around(&self, spot: Vec2, radius: f32) -> impl Iterator<Item = ActorId> + '_ {
        Cell::around(spot, radius).flat_map(|cell| self.in_cell(cell))
    }

    pub fn faction(&self, faction: Faction) -> &[ActorId] {
        self.factions.get(usize::from(faction.0)).map_or(&[], Vec::as_slice)
    }
}
