//! The shortest way to one cell from every cell of a few districts. All who are going there share it.

use super::buckets::Buckets;
use super::chart::{Chart, Role};
use super::districts::{DistrictId, Districts};
use crate::content::Cell;
use crate::space::headings::{Heading, Headings};

/// The districts that a field covers, each with where its cells begin in the field.
pub struct Extent<'a> {
    districts: &'a Districts,
    members: Vec<(DistrictId, u32)>,
    size: u32,
}

impl<'a> Extent<'a> {
    pub fn of(districts: &'a Districts, ids: impl IntoIterator<Item = DistrictId>) -> Self {
        let mut extent = Self { districts, members: Vec::new(), size: 0 };
        for id in ids {
            extent.members.push((id, extent.size));
            extent.size += districts.get(id).size;
        }
        extent
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> Option<usize> {
        let address = self.districts.address(cell)?;
        let (_, first) = self.members.iter().find(|(id, _)| *id == address.district)?;
        Some((first + address.number) as usize)
    }

    /// For each of its cells, the first step toward `goal`. Each of its districts must lead to that of the goal.
    pub fn field_toward(&self, goal: Cell, chart: &Chart) -> Vec<Heading> {
        let mut field = vec![Heading::default(); self.size as usize];
        let mut costs = vec![u32::MAX; self.size as usize];
        let mut waiting = Buckets::default();
        if let Some(index) = self.index(goal) {
            costs[index] = 0;
            waiting.push(goal, 0);
        }
        while let Some((cell, cost)) = waiting.pop() {
            let square = chart.0[cell];
            if square.role != Role::Ground || self.index(cell).is_none_or(|index| costs[index] < cost) {
                continue;
            }
            for outward in Headings::ALL {
                let from = outward.out_of(cell);
                let inward = outward.opposite();
                let cost = cost + square.cost_of_entering(inward);
                if chart.0[from].exits.has(inward)
                    && let Some(index) = self.index(from)
                    && cost < costs[index]
                {
                    costs[index] = cost;
                    field[index] = inward;
                    waiting.push(from, cost);
                }
            }
        }
        field
    }
}
