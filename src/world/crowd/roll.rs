//! A list of some of the living, which in a throng can be asked who is near a spot.

use std::borrow::Cow;
use std::sync::OnceLock;

use glam::Vec2;

use crate::content::Cell;
use crate::world::ids::ActorId;

/// So few are quicker to go through than to look up.
const A_HANDFUL: usize = 16;
/// In rows.
const BAND: i32 = 8;
/// Further than a player goes between their being counted and the next thoughts.
const SLACK: f32 = 1.0;

#[derive(Clone, Debug, Default)]
pub struct Roll {
    ids: Vec<ActorId>,
    /// Where each was when they were counted.
    spots: Vec<Vec2>,
    is_in_a_throng: bool,
    /// Each as its place and then its index, in one number. They are sorted when they are first wanted.
    by_place: OnceLock<Vec<u64>>,
}

impl Roll {
    pub fn clear(&mut self) {
        self.ids.clear();
        self.spots.clear();
    }

    pub fn add(&mut self, id: ActorId, spot: Vec2) {
        self.ids.push(id);
        self.spots.push(spot);
    }

    /// Once all have been added.
    pub fn close(&mut self, is_in_a_throng: bool) {
        self.is_in_a_throng = is_in_a_throng;
        self.by_place.take();
    }

    /// Those within `reach` and perhaps others, in the order of their ids. It is for one who wants only the first few.
    pub fn in_order_within(&self, reach: f32, spot: Vec2) -> impl Iterator<Item = ActorId> {
        let reach = if self.is_in_a_throng { reach + SLACK } else { f32::INFINITY };
        let all = self.ids.iter().zip(&self.spots);
        all.filter(move |(_, other)| other.distance_squared(spot) <= reach * reach).map(|(&id, _)| id)
    }

    /// Those within `reach`, and perhaps others. In a throng it is no more than the nearest `most`, the nearest first.
    pub fn near(&self, spot: Vec2, reach: f32, most: usize) -> Cow<'_, [ActorId]> {
        if !self.is_in_a_throng || self.ids.len() <= A_HANDFUL {
            return Cow::Borrowed(&self.ids);
        }
        let mut ranks = self.ranks_within(reach + SLACK, spot);
        if ranks.len() > most {
            ranks.select_nth_unstable(most);
            ranks.truncate(most);
        }
        ranks.sort_unstable();
        ranks.iter().map(|&rank| self.ids[rank as u32 as usize]).collect()
    }

    /// Each as its distance and then its index, in one number. The bits of a positive float sort as it does.
    fn ranks_within(&self, reach: f32, spot: Vec2) -> Vec<u64> {
        let by_place = self.by_place.get_or_init(|| self.sorted_by_place());
        let first = Cell::at((spot - reach).max(Vec2::ZERO));
        let last = Cell::at(spot + reach);
        let mut ranks = Vec::new();
        for band in first.row / BAND..=last.row / BAND {
            let start = by_place.partition_point(|&entry| entry < place(band, first.col));
            let end = place(band, last.col + 1);
            for index in by_place[start..].iter().take_while(|&&entry| entry < end).map(|&entry| entry as u32)
            {
                let distance_squared = self.spots[index as usize].distance_squared(spot);
                if distance_squared <= reach * reach {
                    ranks.push(u64::from(distance_squared.to_bits()) << 32 | u64::from(index));
                }
            }
        }
        ranks
    }

    fn sorted_by_place(&self) -> Vec<u64> {
        let cells = self.spots.iter().map(|&spot| Cell::at(spot));
        let mut entries: Vec<u64> =
            (0..).zip(cells).map(|(index, cell)| place(cell.row / BAND, cell.col) | index).collect();
        entries.sort_unstable();
        entries
    }
}

fn place(band: i32, col: i32) -> u64 {
    (band as u64) << 48 | (col as u64) << 32
}
