//! What a target could see of a creature, as far as the creature can tell.

use glam::Vec2;

use super::cover;
use crate::ai::subject::{CORNER_OF_THE_EYE, Subject};
use crate::content::{Bearing, Cell};
use crate::space::WaysIn;

/// Seen from further off than this, it would be shot before it could spring.
const SPRINGS_FROM: f32 = 3.5;
/// How far along the way that its target faces it imagines it going.
const STEPS_AHEAD: [f32; 2] = [2.0, 4.0];
/// Behind its target by this much, it need not be out of sight too.
const SAFELY_BEHIND: f32 = 115_f32.to_radians();

#[derive(Clone, Copy, PartialEq)]
pub enum Exposure {
    Hidden,
    /// In the open, but it would have to turn round.
    Behind,
    Open,
}

/// Where a target is believed to be, and which way to face.
#[derive(Clone, Copy)]
pub struct Watcher {
    pub spot: Vec2,
    pub faces: Option<Bearing>,
}

impl Watcher {
    pub fn exposure(self, me: &Subject, cell: Cell) -> Exposure {
        let is_far = me.middle(cell).distance(self.spot) > me.species.senses.sight;
        if is_far || !cover::would_show(me, me.middle(cell), self.spot) {
            Exposure::Hidden
        } else if self.has_at_its_back(cell) {
            Exposure::Behind
        } else {
            Exposure::Open
        }
    }

    pub fn has_at_its_back(self, cell: Cell) -> bool {
        let toward = Bearing::along(cell.middle() - self.spot);
        self.faces.is_some_and(|faces| faces.turn_to(toward).abs() > SAFELY_BEHIND)
    }

    /// From how many places that it may soon be it would see `cell` while still too far to be sprung on.
    pub fn early_views_of(self, me: &Subject, cell: Cell, ways_in: &WaysIn) -> usize {
        let ahead =
            self.faces.into_iter().flat_map(|faces| STEPS_AHEAD.map(|far| self.spot + faces.ahead() * far));
        let straight_on = ahead.filter(|&spot| me.world.grid.is_straight_run(self.spot, spot, &me.walker));
        let coming_for_it = ways_in.walk_from(cell).map(|(step, _)| me.middle(step));
        let too_far =
            coming_for_it.chain(straight_on).filter(|spot| spot.distance(me.middle(cell)) > SPRINGS_FROM);
        too_far.filter(|&spot| cover::would_show(me, me.middle(cell), spot)).count()
    }

    /// If it came this way, how squarely it would face `cell` when that came into sight: from 0 to 1.
    pub fn would_come_face_to_face(self, me: &Subject, cell: Cell, ways_in: &WaysIn) -> f32 {
        let way: Vec<Cell> = ways_in.walk_from(cell).map(|(step, _)| step).collect();
        let has_a_view = |&from: &Cell| {
            !me.world.grid.is_shut(from) && cover::would_show(me, me.middle(cell), me.middle(from))
        };
        let index = way.iter().rposition(has_a_view).unwrap_or(0);
        let meeting = way[index].middle();
        let just_before = way[index + 1..].iter().take(2).next_back();
        let heading = just_before.map(|before| Bearing::along(meeting - before.middle())).or(self.faces);
        let aside = heading.map(|heading| heading.turn_to(Bearing::along(me.middle(cell) - meeting)).abs());
        aside.map_or(0.0, |aside| (1.0 - aside / (CORNER_OF_THE_EYE * 1.5)).max(0.0))
    }
}
