//! An index of the living by place and by faction, and of the dead, remade every tick.

mod neighbours;
mod reading_order;
mod roll;

use glam::Vec2;

use super::actor::{ActKind, Actor};
use super::ids::{ActorId, Faction};
use super::stage::Stage;
use crate::content::{Cell, Plane, Ticks};
use crate::space::Grid;
pub use neighbours::{Member, Neighbours};
use roll::Roll;

/// No built-in level has half as many.
const A_THRONG: usize = 256;
const NOBODY: [u32; 2] = [u32::MAX, 0];

#[derive(Clone, Debug)]
pub struct Crowd {
    /// Sorted by cell, with where each stood when they were counted.
    members: Vec<Member>,
    /// The range of `members` in each cell.
    cells: Plane<[u32; 2]>,
    factions: Vec<Roll>,
    /// Those who would tell an ally beside them what they know.
    pub gathering: Roll,
    /// Those who are stalking a target, or going in at one.
    pub hunting: Roll,
    /// The same, by where each believes its target to be.
    pub hunted_at: Roll,
    /// How many attacks are under way on each actor, as far as the last that has any.
    attacks: Vec<u32>,
    /// The bodies of dead creatures and where they lie, from north to south.
    fallen: Vec<(ActorId, Vec2)>,
    /// The radius of the widest body.
    widest: f32,
}

impl Crowd {
    pub fn new(grid: &Grid) -> Self {
        Self {
            members: Vec::new(),
            cells: grid.tiles().map(NOBODY, |_, _| NOBODY),
            factions: Vec::new(),
            gathering: Roll::default(),
            hunting: Roll::default(),
            hunted_at: Roll::default(),
            attacks: Vec::new(),
            fallen: Vec::new(),
            widest: 0.0,
        }
    }

    pub fn recount(&mut self, actors: &[Actor], stage: &Stage, now: Ticks) {
        for member in self.members.drain(..) {
            self.cells[Cell::at(member.spot)] = NOBODY;
        }
        self.rolls().for_each(Roll::clear);
        self.fallen.clear();
        self.attacks.clear();
        self.widest = 0.0;
        for (id, actor) in (0..).map(ActorId).zip(actors) {
            if !actor.is_alive() {
                self.note_if_fallen(id, actor, stage, now);
                continue;
            }
            self.members.push(Member {
                id,
                spot: actor.spot(),
                radius: actor.radius,
                is_player: actor.is_player(),
            });
            self.widest = self.widest.max(actor.radius);
            let faction = usize::from(stage.resolved(actor.species).faction.0);
            if self.factions.len() <= faction {
                self.factions.resize_with(faction + 1, Roll::default);
            }
            self.factions[faction].add(id, actor.spot());
            if actor.mind.is_gathering(now) {
                self.gathering.add(id, actor.spot());
            }
            if actor.mind.is_resolved() {
                self.hunting.add(id, actor.spot());
                self.hunted_at
                    .add(id, actor.mind.beliefs.contact.map_or(actor.spot(), |contact| contact.spot));
            }
            if let Some(ActKind::Attack { target, .. }) = actor.doing() {
                self.count_an_attack_on(target);
            }
        }
        let is_a_throng = self.is_a_throng();
        self.rolls().for_each(|roll| roll.close(is_a_throng));
        self.index_by_cell();
        self.fallen.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y));
    }

    fn rolls(&mut self) -> impl Iterator<Item = &mut Roll> {
        self.factions.iter_mut().chain([&mut self.gathering, &mut self.hunting, &mut self.hunted_at])
    }

    pub fn count_an_attack_on(&mut self, target: ActorId) {
        self.attacks.resize(self.attacks.len().max(target.index() + 1), 0);
        self.attacks[target.index()] += 1;
    }

    pub fn attacks_on(&self, target: ActorId) -> usize {
        self.attacks.get(target.index()).map_or(0, |&attacks| attacks as usize)
    }

    fn note_if_fallen(&mut self, id: ActorId, actor: &Actor, stage: &Stage, now: Ticks) {
        let lies_dead =
            actor.died.is_some() && !actor.is_cleared_away(&stage.rules.species[actor.species], now);
        if lies_dead && !actor.is_player() {
            self.fallen.push((id, actor.spot()));
        }
    }

    pub fn fallen_within(&self, reach: f32, spot: Vec2) -> impl Iterator<Item = ActorId> + '_ {
        let first = self.fallen.partition_point(|(_, lies)| lies.y < spot.y - reach);
        let in_those_rows = self.fallen[first..].iter().take_while(move |(_, lies)| lies.y <= spot.y + reach);
        in_those_rows.filter(move |(_, lies)| lies.distance(spot) <= reach).map(|&(id, _)| id)
    }

    fn index_by_cell(&mut self) {
        let placed = reading_order::of(self.members.iter().map(|member| member.spot));
        self.members = placed.iter().map(|one| self.members[one.index as usize]).collect();
        let mut start = 0;
        for together in placed.chunk_by(|a, b| a.cell() == b.cell()) {
            let end = start + together.len() as u32;
            self.cells[together[0].cell()] = [start, end];
            start = end;
        }
    }

    fn between(&self, [start, end]: [u32; 2]) -> &[Member] {
        &self.members[start.min(end) as usize..end as usize]
    }

    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = ActorId> + '_ {
        self.between(self.cells[cell]).iter().map(|member| member.id)
    }

    /// Everyone within `radius` of `spot`, and some a little further off.
    pub fn around(&self, spot: Vec2, radius: f32) -> impl Iterator<Item = ActorId> + '_ {
        Cell::around(spot, radius).flat_map(|cell| self.in_cell(cell))
    }

    /// Fills `found` with those whose edges were within `reach` of `spot` when they were counted.
    pub fn gather(&self, spot: Vec2, reach: f32, found: &mut Neighbours) {
        let first = Cell::at(spot - reach - self.widest);
        let last = Cell::at(spot + reach + self.widest);
        found.clear();
        for row in first.row..last.row + 1 {
            // The members of a run of cells lie together.
            let ranges = (first.col..last.col + 1).map(|col| self.cells[Cell::new(col, row)]);
            let [start, end] = ranges.fold(NOBODY, |[start, end], [from, to]| [start.min(from), end.max(to)]);
            found.sift(self.between([start, end]), |member| member.is_within(reach, spot));
        }
    }

    /// Whether there are so many that they must share their work, and take turns at the rest.
    pub fn is_a_throng(&self) -> bool {
        self.members.len() > A_THRONG
    }

    pub fn faction(&self, faction: Faction) -> Option<&Roll> {
        self.factions.get(usize::from(faction.0))
    }

    pub fn widest(&self) -> f32 {
        self.widest
    }
}
