//! Each region cut into districts, within which a walker can get from every cell to every other.

use super::buckets::Buckets;
use super::centres::middle_of;
use super::chart::{Chart, Role};
use super::regions::{RegionId, Regions};
use crate::content::{Cell, Plane};

/// Which a district has depends on what has been redrawn before, so nothing may go by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DistrictId(pub(super) u32);

impl DistrictId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub district: DistrictId,
    /// Less than the size of the district.
    pub number: u32,
    pub cost_from_the_centre: u32,
}

impl Address {
    const NONE: Self = Self { district: DistrictId(u32::MAX), number: 0, cost_from_the_centre: u32::MAX };
}

#[derive(Clone, Copy, Debug, Default)]
pub struct District {
    pub centre: Cell,
    pub size: u32,
}

#[derive(Clone, Debug)]
pub struct Districts {
    addresses: Plane<Address>,
    all: Vec<District>,
    of_each_region: Vec<Vec<DistrictId>>,
    unused: Vec<DistrictId>,
}

impl Districts {
    pub fn none_yet(chart: &Chart, regions: &Regions) -> Self {
        Self {
            addresses: chart.0.map(Address::NONE, |_, _| Address::NONE),
            all: Vec::new(),
            of_each_region: vec![Vec::new(); regions.ids().len()],
            unused: Vec::new(),
        }
    }

    /// One can be sent to another pad, or to where a prop stands. Each such cell is a district by itself.
    pub fn redraw(
        &mut self,
        region: RegionId,
        regions: &Regions,
        chart: &Chart,
        is_a_landing: impl Fn(Cell) -> bool,
    ) {
        self.unused.append(&mut self.of_each_region[region.index()]);
        for &cell in regions.cells(region) {
            self.addresses[cell] = Address::NONE;
        }
        for &cell in regions.cells(region) {
            if self.address(cell).is_none() && (chart.0[cell].role == Role::Ground || is_a_landing(cell)) {
                let id = self.new_id();
                let cells = self.grow(id, cell, chart, |cell| regions.of(cell) == Some(region));
                self.all[id.index()] = District { centre: middle_of(&cells), size: cells.len() as u32 };
                self.measure_from_the_centre(id, chart);
                self.of_each_region[region.index()].push(id);
            }
        }
    }

    fn new_id(&mut self) -> DistrictId {
        self.unused.pop().unwrap_or_else(|| {
            self.all.push(District::default());
            DistrictId(self.all.len() as u32 - 1)
        })
    }

    /// Gives addresses to all that can be walked to and back from `first`.
    fn grow(
        &mut self,
        district: DistrictId,
        first: Cell,
        chart: &Chart,
        is_within: impl Fn(Cell) -> bool,
    ) -> Vec<Cell> {
        self.addresses[first] = Address { district, ..Address::NONE };
        let mut cells = vec![first];
        let mut done = 0;
        while let Some(&cell) = cells.get(done).filter(|_| chart.0[first].role == Role::Ground) {
            for heading in chart.0[cell].exits {
                let next = heading.out_of(cell);
                if self.address(next).is_none() && is_within(next) && chart.is_two_way(cell, heading) {
                    self.addresses[next] = Address { district, number: cells.len() as u32, ..Address::NONE };
                    cells.push(next);
                }
            }
            done += 1;
        }
        cells
    }

    fn measure_from_the_centre(&mut self, id: DistrictId, chart: &Chart) {
        let centre = self.get(id).centre;
        let mut waiting = Buckets::default();
        self.addresses[centre].cost_from_the_centre = 0;
        waiting.push(centre, 0);
        while let Some((cell, cost)) = waiting.pop() {
            if self.addresses[cell].cost_from_the_centre < cost {
                continue;
            }
            for heading in chart.0[cell].exits {
                let next = heading.out_of(cell);
                let known = self.addresses[next];
                let cost = cost + chart.0[next].cost_of_entering(heading);
                if known.district == id && cost < known.cost_from_the_centre {
                    self.addresses[next].cost_from_the_centre = cost;
                    waiting.push(next, cost);
                }
            }
        }
    }

    /// Every id is less.
    pub fn most(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, id: DistrictId) -> District {
        self.all[id.index()]
    }

    /// In the reading order of their first cells.
    pub fn of(&self, region: RegionId) -> &[DistrictId] {
        &self.of_each_region[region.index()]
    }

    #[inline]
    pub fn address(&self, cell: Cell) -> Option<Address> {
        Some(self.addresses[cell]).filter(|address| address.district != Address::NONE.district)
    }
}
