//! Stage four: where each task takes a creature. There is a file for each mode that moves.

mod barred;
mod creep;
mod fight;
mod flee;
mod follow;
mod getaway;
mod pursue;
mod roam;
mod search;
mod stalk;

use super::navigation::{Course, Traveller};
use super::senses::Percepts;
use super::subject::Subject;
use crate::world::{Mind, Task};
use stalk::Purpose;

pub fn carry_on(subject: &Subject, mind: &mut Mind, percepts: &Percepts) -> Course {
    let hider = Purpose::of_a_hider(mind);
    let Mind { beliefs, dice, routine, trip, task, .. } = mind;
    let me = &mut Traveller { subject, beliefs, dice, routine, trip };
    let course = match task {
        Task::Sleep => None,
        Task::Roam(wandering) => Some(roam::next(me, wandering)),
        Task::Search(searching) => Some(search::next(me, searching)),
        Task::Follow => percepts.leader.map(|leader| follow::next(me, leader)),
        Task::Pursue(pursuit) => beliefs.contact.map(|lead| pursue::next(me, pursuit, lead)),
        Task::Fight(footwork) => beliefs.seen.map(|target| fight::next(me, footwork, target)),
        Task::Lurk(stalking) => beliefs.contact.map(|threat| stalk::next(me, stalking, threat.spot, hider)),
        Task::Flank(stalking) => {
            beliefs.contact.map(|threat| stalk::next(me, stalking, threat.spot, Purpose::Flank))
        }
        Task::Flee(flight) => beliefs.contact.map(|threat| flee::next(me, flight, threat.spot)),
    };
    course.unwrap_or_default()
}
