//! How much danger one player is in just now.

use crate::audio::listener::Listener;
use crate::audio::menace::is_a_menace;
use crate::content::Ticks;
use crate::world::{Actor, ActorId, Mode, Noise, Viewer};

/// In cells of open floor, so that what is behind a wall or a shut door counts as further off.
const HUNTERS_MATTER_WITHIN: f32 = Noise::SCREAM_CARRIES;
const SEARCHERS_MATTER_WITHIN: f32 = 10.0;
const AMBUSHES_MATTER_WITHIN: f32 = 14.0;
const ONE_IS_ENOUGH_WITHIN: f32 = 5.0;
/// One that is going in at a spot this near the player is coming for them, though it cannot yet see them.
const ON_THE_MARK_WITHIN: f32 = 3.0;
const BLOWS_MATTER_FOR: Ticks = Ticks::of(1.0);
const SMALLEST_PACK: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    /// Something near is looking for someone.
    Suspicion,
    /// A pack is lying in wait close by.
    Ambush,
    Attack,
    Boss,
}

impl Threat {
    pub fn to(viewer: Viewer, listener: &mut Listener) -> Self {
        let world = viewer.world;
        let mut is_set_upon = has_just_been_struck(viewer);
        let mut is_sought = false;
        let mut coming = 0;
        let mut in_wait = 0;
        for (id, creature) in world.creatures() {
            let mode = creature.mind.mode();
            if matches!(mode, Mode::Sleep | Mode::Roam | Mode::Follow) || !is_a_menace(world, id) {
                continue;
            }
            let mut is_within = |range: f32| listener.is_within(viewer, creature.spot(), range);
            let is_a_roused_boss = creature.is_roused() && world.species(id).is_a_boss();
            if is_a_roused_boss && (mode.is_hunting() || is_within(HUNTERS_MATTER_WITHIN)) {
                return Self::Boss;
            }
            if !is_within(if mode.is_hunting() { HUNTERS_MATTER_WITHIN } else { SEARCHERS_MATTER_WITHIN }) {
                continue;
            }
            if is_lying_in_wait(creature) && is_within(AMBUSHES_MATTER_WITHIN) {
                in_wait += 1;
            }
            if is_coming(viewer, id) {
                coming += 1;
                is_set_upon |= mode == Mode::Fight || is_within(ONE_IS_ENOUGH_WITHIN);
            }
            is_sought = true;
        }
        if is_set_upon || coming >= SMALLEST_PACK {
            Self::Attack
        } else if in_wait >= SMALLEST_PACK {
            Self::Ambush
        } else if is_sought {
            Self::Suspicion
        } else {
            Self::None
        }
    }
}

fn has_just_been_struck(viewer: Viewer) -> bool {
    let world = viewer.world;
    let lately = viewer.body.blow.filter(|blow| world.now - blow.when < BLOWS_MATTER_FOR);
    lately.and_then(|blow| blow.by).is_some_and(|by| !world[by].is_player())
}

fn is_lying_in_wait(creature: &Actor) -> bool {
    creature.mind.task.stalking().is_some_and(|stalking| stalking.settled.is_some())
}

fn is_coming(viewer: Viewer, id: ActorId) -> bool {
    let mind = &viewer.world[id].mind;
    let sees_the_player = mind.beliefs.seen == Some(viewer.actor);
    let is_on_the_mark = mind
        .beliefs
        .contact
        .is_some_and(|contact| viewer.body.distance_to(contact.spot) < ON_THE_MARK_WITHIN);
    let is_going_in = mind.committed.is_some() && is_on_the_mark;
    let can_attack = !viewer.world.species(id).attacks.is_empty();
    match mind.mode() {
        Mode::Fight => can_attack && sees_the_player,
        Mode::Pursue => can_attack && (sees_the_player || is_going_in) && !mind.is_barred(),
        _ => false,
    }
}
