//! Who is playing: joining a level, dropping out of it, and getting up again.

use glam::Vec3;

use super::ids::{ActorId, PlayerId};
use super::options::PlayerCount;
use super::player::Tally;
use super::state::World;
use super::viewer::Viewer;

/// As a share of full health.
const REVIVED_WITH: f32 = 0.3;

impl World {
    /// Every player who has not dropped out, the fallen too.
    pub fn party(&self) -> impl Iterator<Item = Viewer<'_>> {
        self.viewers().filter(|viewer| !viewer.player.is_absent)
    }

    /// A party has one between them.
    pub fn score(&self) -> u32 {
        self.total(|tally| tally.score)
    }

    /// Of every player, the absent too.
    pub fn total(&self, count: fn(&Tally) -> u32) -> u32 {
        self.players.iter().map(|player| count(&player.tally)).fold(0, u32::saturating_add)
    }

    /// Makes `present` the party, for a level that is about to be played. Any who are new or have been
    /// away start beside one who was here. A newcomer has that one's kit.
    pub fn seat(&mut self, present: &[PlayerId]) {
        let guide = self.living_players().next().or(self.viewers().next()).map(|viewer| viewer.id);
        let (Some(guide), Some(&last)) = (guide, present.iter().max()) else { return };
        let party_before = self.party().count();
        while self.players.len() <= last.index() {
            self.add_newcomer(guide);
        }
        for id in self.player_ids() {
            match (present.contains(&id), self[id].is_absent) {
                (true, true) => self.bring_back(id, guide),
                (false, false) => self.excuse(id),
                _ => {}
            }
        }
        // Or a save that was made with the only ones who are here lying fallen could not be played.
        if self.outcome.is_none() && self.living_players().next().is_none() {
            self.revive(last, self.viewer(guide).actor);
        }
        if self.party().count() != party_before {
            self.rescale_creatures();
        }
        self.recount();
    }

    fn add_newcomer(&mut self, guide: PlayerId) {
        let id = PlayerId(self.players.len() as u8);
        let kit = self.kit(guide);
        self.options.players = PlayerCount::nearest_to(id.index() + 1);
        self.add_player(self.viewer(guide).cell(), self.viewer(guide).body.facing);
        self.equip(id, &kit);
        self.put_beside(id, self[guide].actor);
    }

    /// One who was fallen comes back fallen.
    fn bring_back(&mut self, id: PlayerId, guide: PlayerId) {
        let actor = self[id].actor;
        self[id].is_absent = false;
        if self[actor].health > 0 {
            self[actor].died = None;
        }
        self.put_beside(id, self[guide].actor);
    }

    /// Takes a player out of the level.
    pub fn excuse(&mut self, id: PlayerId) {
        let now = self.now;
        let player = &mut self[id];
        player.is_absent = true;
        player.torch_is_on = false;
        player.revival = None;
        player.marker = None;
        let actor = player.actor;
        self[actor].died.get_or_insert(now);
    }

    /// Gets a fallen player up, where `helper` stands, since a body may be lying in harm's way.
    pub fn revive(&mut self, id: PlayerId, helper: ActorId) {
        self.put_beside(id, helper);
        self[id].revival = None;
        let actor = self[id].actor;
        let body = &mut self[actor];
        body.died = None;
        body.is_mourned = false;
        body.health = ((body.full_health as f32 * REVIVED_WITH).round() as i32).max(1);
    }

    /// Players pass through each other, so where one stands there is room for another.
    pub fn put_beside(&mut self, id: PlayerId, other: ActorId) {
        let feet = self[other].feet;
        let height = self[other].height;
        let actor = self[id].actor;
        let body = &mut self[actor];
        body.feet = feet;
        body.previous = feet;
        body.height = height;
        body.velocity = Vec3::ZERO;
    }
}

impl<'a> Viewer<'a> {
    /// The rest of the party.
    pub fn teammates(self) -> impl Iterator<Item = Viewer<'a>> {
        self.world.party().filter(move |other| other.id != self.id)
    }

    /// The fallen teammate whom this player is bringing round.
    pub fn patient(self) -> Option<Viewer<'a>> {
        self.teammates().find(|other| other.player.revival.is_some_and(|revival| revival.by == self.id))
    }
}
