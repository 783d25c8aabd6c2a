//! The maps that the experiments are run on.

use glam::IVec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub type Dice = Xoshiro256PlusPlus;
const WAYS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Clone)]
pub struct Map {
    rows: Vec<Vec<u8>>,
    /// The cells from one crossing to the next.
    pub pitch: i32,
    crossings: i32,
}

impl Map {
    fn solid(crossings: i32, pitch: i32) -> Self {
        let side = ((crossings - 1) * pitch + 3) as usize;
        Self { rows: vec![vec![b'#'; side]; side], pitch, crossings }
    }

    /// A street plan, 65 cells square: nothing but loops.
    pub fn loops() -> Self {
        let mut map = Self::solid(17, 4);
        for crossing in map.all_crossings() {
            for way in [IVec2::X, IVec2::Y] {
                map.dig(crossing, way);
            }
        }
        map
    }

    /// One straight corridor, longer each way than an alien walks in a minute.
    pub fn corridor() -> Self {
        let rows = [b'#', b'.', b'#'].map(|glyph| [vec![b'#'], vec![glyph; 241], vec![b'#']].concat());
        Self { rows: rows.into(), pitch: 1, crossings: 0 }
    }

    /// A maze of 8 by 8 crossings, 6 cells apart, with about one wall in four knocked through.
    pub fn maze() -> Self {
        let mut map = Self::solid(8, 6);
        let mut dice = Dice::seed_from_u64(0);
        let mut trail = vec![IVec2::ONE];
        while let Some(&here) = trail.last() {
            let fresh: Vec<IVec2> = WAYS
                .into_iter()
                .filter(|&way| map.holds(here + way * map.pitch) && !map.is_open(here + way * map.pitch))
                .collect();
            match fresh.choose(&mut dice) {
                Some(&way) => {
                    map.dig(here, way);
                    trail.push(here + way * map.pitch);
                }
                None => drop(trail.pop()),
            }
        }
        for crossing in map.all_crossings() {
            for way in [IVec2::X, IVec2::Y].into_iter().filter(|_| dice.random_bool(0.25)) {
                map.dig(crossing, way);
            }
        }
        map
    }

    pub fn all_crossings(&self) -> Vec<IVec2> {
        (0..self.crossings * self.crossings)
            .map(|index| IVec2::new(index % self.crossings, index / self.crossings) * self.pitch + 1)
            .collect()
    }

    /// Those that a corridor leads straight to.
    pub fn crossings_beside(&self, crossing: IVec2) -> impl Iterator<Item = IVec2> {
        let ways = WAYS.into_iter().filter(move |&way| self.is_open(crossing + way));
        ways.map(move |way| crossing + way * self.pitch)
    }

    /// A crossing picked at random and the next to its east, if a corridor joins them.
    pub fn first_leg(&self, dice: &mut Dice) -> Option<Vec<IVec2>> {
        let start = *self.all_crossings().choose(dice)?;
        self.is_open(start + IVec2::X).then(|| vec![start, start + IVec2::X * self.pitch])
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.rows[0].len() as i32, self.rows.len() as i32)
    }

    fn holds(&self, cell: IVec2) -> bool {
        cell.min_element() > 0 && cell.cmplt(self.size() - 1).all()
    }

    pub fn is_open(&self, cell: IVec2) -> bool {
        self.holds(cell) && self.rows[cell.y as usize][cell.x as usize] != b'#'
    }

    fn dig(&mut self, from: IVec2, way: IVec2) {
        if self.holds(from + way * self.pitch) {
            (0..=self.pitch).for_each(|step| self.put(from + way * step, b'.'));
        }
    }

    pub fn put(&mut self, cell: IVec2, glyph: u8) {
        self.rows[cell.y as usize][cell.x as usize] = glyph;
    }

    pub fn text(&self) -> String {
        self.rows.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect()
    }
}
