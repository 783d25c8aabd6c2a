//! Finding a creature's way. In a small level each searches for itself, and in a large one all share an atlas.

use std::sync::Arc;

use super::stage::Stage;
use super::state::World;
use crate::content::Cell;
use crate::space::{Atlas, FloorPlan, KeyRing, Route, Walker};

/// In cells looked at.
const A_QUICK_SEARCH: usize = 192;

/// One for each way of walking that a species has, with no keys and with all of them.
pub fn blank_atlases(stage: &Stage) -> Arc<Vec<Atlas>> {
    let floor_plan = Arc::<FloorPlan>::default();
    let mut atlases: Vec<Atlas> = Vec::new();
    for (_, species) in stage.rules.species.iter() {
        for keys in [KeyRing::default(), stage.keys_of_use] {
            let walker = Walker { keys, ..Walker::of(species) };
            if !atlases.iter().any(|atlas| atlas.is_for(&walker)) {
                atlases.push(Atlas::new(walker, floor_plan.clone()));
            }
        }
    }
    Arc::new(atlases)
}

impl World {
    /// For a goal this near, a quick search for the shortest way is tried before the atlas.
    pub const NEARBY: i32 = 12;

    /// Whether there is too much floor, or there are too many on it, for each to search all of it.
    pub fn is_large(&self) -> bool {
        self.stage.is_vast || self.crowd.is_a_throng()
    }

    /// `None` if the world is not large.
    pub fn atlas(&self, walker: &Walker) -> Option<&Atlas> {
        if !self.is_large() {
            return None;
        }
        self.atlases.iter().find(|atlas| atlas.is_for(walker))
    }

    /// In a large world it may be only the first leg.
    pub fn route(&self, from: Cell, to: Cell, walker: &Walker) -> Option<Route> {
        match self.atlas(walker) {
            Some(atlas) => self.short_route(from, to, walker).or_else(|| atlas.route(&self.grid, from, to)),
            None => self.grid.route(from, to, walker),
        }
    }

    pub fn has_a_way(&self, from: Cell, to: Cell, walker: &Walker) -> bool {
        match self.atlas(walker) {
            Some(atlas) => {
                atlas.has_a_way(&self.grid, from, to) || self.short_route(from, to, walker).is_some()
            }
            None => self.grid.route(from, to, walker).is_some(),
        }
    }

    fn short_route(&self, from: Cell, to: Cell, walker: &Walker) -> Option<Route> {
        if from.moves_to(to) > Self::NEARBY {
            return None;
        }
        self.grid.route_found_within(A_QUICK_SEARCH, from, to, walker, &|_| 0.0)
    }

    /// For when a cell has become more or less of a way: something in it is broken, unlocked or sealed.
    pub fn revise_the_atlases(&mut self, changed: Cell) {
        for atlas in Arc::make_mut(&mut self.atlases) {
            atlas.revise(&self.grid, changed);
        }
    }

    /// Makes those that the creatures now here will want, so that the first tick need not.
    pub(super) fn prepare_the_atlases(&self) {
        for (id, _) in self.creatures() {
            let walker = Walker::of(self.species(id));
            let Some(atlas) = self.atlas(&walker) else { return };
            atlas.prepare(&self.grid, &self.stage.graph);
            if let Some(through_locks) = self.atlas(&Walker { keys: self.stage.keys_of_use, ..walker }) {
                through_locks.prepare(&self.grid, &self.stage.graph);
            }
        }
    }
}
