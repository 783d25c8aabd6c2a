//! The difficulties on offer, and which of them is in force.

use crate::content::{Faults, Profile, Rules};
use crate::platform::Storage;
use crate::store;

#[derive(Clone)]
pub struct Difficulties {
    /// In menu order.
    profiles: Vec<Profile>,
    current: usize,
}

impl Difficulties {
    /// The pack's own default is in force. The faults of the user's profiles that are left out go in `faults`.
    pub fn new(rules: &Rules, storage: &dyn Storage, faults: &mut Faults) -> Self {
        let mut difficulties = Self { profiles: store::list_profiles(rules, storage, faults), current: 0 };
        difficulties.prefer(rules.game.difficulty.as_str());
        difficulties
    }

    pub fn current(&self) -> &Profile {
        &self.profiles[self.current]
    }

    pub fn has(&self, id: &str) -> bool {
        self.position(id).is_some()
    }

    /// Changes to the profile of this name, if there is one.
    pub fn prefer(&mut self, id: &str) {
        self.current = self.position(id).unwrap_or(self.current);
    }

    /// Changes to a profile, which takes the place of any of its name.
    pub fn adopt(&mut self, profile: Profile) {
        if let Some(index) = self.position(&profile.id) {
            self.profiles.remove(index);
        }
        self.current = self.profiles.partition_point(|other| other.menu_order() < profile.menu_order());
        self.profiles.insert(self.current, profile);
    }

    /// By 1 or -1, and round.
    pub fn turn(&mut self, way: i16) {
        let count = self.profiles.len() as isize;
        self.current = (self.current as isize + isize::from(way)).rem_euclid(count) as usize;
    }

    /// How hard the one in force is among those that have a rank, in a word.
    pub fn hardness(&self) -> &'static str {
        let ranked =
            |profiles: &[Profile]| profiles.iter().filter(|profile| profile.difficulty.is_ranked()).count();
        let easier = ranked(&self.profiles[..self.current]);
        let harder = ranked(&self.profiles[self.current + 1..]);
        match (easier, harder) {
            _ if !self.current().difficulty.is_ranked() => "custom",
            _ if easier == harder => "medium",
            (0, _) => "easiest",
            (_, 0) => "hardest",
            _ if easier < harder => "easy",
            _ => "hard",
        }
    }

    fn position(&self, id: &str) -> Option<usize> {
        self.profiles.iter().position(|profile| profile.id.eq_ignore_ascii_case(id.trim()))
    }
}
