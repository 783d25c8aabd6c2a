//! Creatures that are put where they do not fit, or from where they cannot get to the player.

use crate::content::{Cell, Code, Placed, Plane, Roam, Species};
use crate::space::{Grid, KeyRing, Walker};
use crate::world::World;

type Fault = (Code, Cell, String);

/// `reached` is where the player can get to.
pub fn faults(world: &World, reached: &Plane<bool>) -> Vec<Fault> {
    let mut prison = Prison {
        world,
        grid: world.grid.without_breakables().unsealed(),
        reached,
        can_leave: [(); 2].map(|()| reached.map(None, |_, &reached| reached.then_some(true))),
    };
    let placed = world.stage.level.creatures.iter();
    let mut faults: Vec<Fault> = placed.filter_map(|placed| prison.fault_of(placed)).collect();
    faults.extend(prison.fault_of_summoning());
    faults
}

struct Prison<'a> {
    world: &'a World,
    grid: Grid,
    reached: &'a Plane<bool>,
    /// For those who walk and those who crawl. So each part is flooded once, however many stand in it.
    can_leave: [Plane<Option<bool>>; 2],
}

impl Prison<'_> {
    fn fault_of(&mut self, placed: &Placed) -> Option<Fault> {
        let all_species = &self.world.stage.rules.species;
        let species = &all_species[placed.species];
        let name = all_species.name(placed.species);
        let height = species.body.height_in(self.grid[placed.cell].is_duct());
        let headroom = self.grid[placed.cell].headroom();
        if headroom < height {
            let message =
                format!("`{name}` is {height} tall and has {headroom} of headroom; raise `ceiling`");
            return Some((Code::DoesNotFit, placed.cell, message));
        }
        let roams = placed.roam.unwrap_or(species.destination.roam) != Roam::Stay;
        (roams && !self.lets_out(species, placed.cell)).then(|| {
            let message =
                format!("this `{name}` cannot get to the player; open a way, or add `roam = \"stay\"`");
            (Code::CannotLeave, placed.cell, message)
        })
    }

    /// The first `summon` cell from which nothing that is summoned could get to the player.
    fn fault_of_summoning(&mut self) -> Option<Fault> {
        let stage = &self.world.stage;
        let terrain = &stage.level.terrain;
        let summoned = stage.level.kind.summoner()?.cast();
        let is_of_no_use = |&cell: &Cell| {
            !summoned.iter().map(|&id| &stage.rules.species[id]).any(|species| {
                terrain[cell].has_room_for(species.body.height, species.body.crawls)
                    && self.lets_out(species, cell)
            })
        };
        let cell = terrain.cells_where(|here| here.summon).find(is_of_no_use)?;
        let message = format!("nothing that is summoned can get from {cell} to the player; open a way");
        Some((Code::CannotLeave, cell, message))
    }

    fn lets_out(&mut self, species: &Species, from: Cell) -> bool {
        let can_leave = &mut self.can_leave[usize::from(species.body.crawls)];
        if can_leave[from].is_none() {
            let walker = Walker { keys: KeyRing::ALL, knows_secrets: true, ..Walker::of(species) };
            let cells: Vec<Cell> = self.grid.flood(from, &walker).map(|(cell, _)| cell).collect();
            let meets_the_player = cells.iter().any(|&cell| self.reached[cell]);
            for cell in cells {
                can_leave[cell].get_or_insert(meets_the_player);
            }
        }
        species.body.flies.is_some() || can_leave[from] != Some(false)
    }
}
