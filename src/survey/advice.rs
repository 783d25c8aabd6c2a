//! What someone who has played a level before would know: what there is to do, and what not to.

use std::collections::{BTreeMap, BTreeSet};

use super::chores::{Chore, Lever, Workings};
use super::layout::{Layout, Move};
use super::logic::Flag;
use super::patches::Skill;
use super::search::{self, Choice, Outlook, Search};
use crate::content::{Cell, Ticks};
use crate::world::{ActorId, Viewer};

/// It is asked often, so it gives up sooner than `check` does.
const MOST_WORK: usize = search::MOST_WORK / 20;

#[derive(Default)]
pub struct Advice {
    /// Those that may help, and that can do no harm.
    pub chores: Vec<Chore>,
    /// The cells to keep out of until those are done.
    pub brinks: BTreeSet<Cell>,
    /// The creatures that it would lose the game to kill just now.
    pub spared: BTreeSet<ActorId>,
    /// What to do then.
    pub next: Option<Move>,
    /// In a race there is no time for anything but the next move.
    pub time_left: Option<Ticks>,
    /// Whether anything could be done that would lose the game.
    pub has_traps: bool,
}

/// For a level in which nothing can be done that would lose the game.
pub fn carefree(me: Viewer) -> Advice {
    let workings = Workings::of(me.world);
    Advice { chores: chores(me, &workings, |_| true), ..Advice::default() }
}

pub fn careful(me: Viewer) -> Advice {
    let workings = Workings::of(me.world);
    let logic = &workings.logic;
    let layout = Layout::new(me, &workings, Skill::Sure, &|_| false);
    let search = Search::new(&layout, MOST_WORK, false);
    let has_traps = search.was_abandoned || search.blunders().next().is_some();
    let Outlook::Won(moves_left) = search.outlook() else { return carefree(me) };
    if !has_traps {
        return carefree(me);
    }
    let now = &search.situations[0];
    let gets_nearer = |choice: &&Choice| {
        choice.overlooking.is_none()
            && matches!(search.outlook_after(**choice), Outlook::Won(left) if left < moves_left)
    };
    let is_waiting =
        me.world.plot.timers.iter().any(|timer| logic.bears_on_the_way(logic.rule_of(timer.event)));
    let mut winning = now.choices.iter().filter(gets_nearer).map(|choice| choice.step);
    // At leisure the choice must not depend on where the player is, or it would change on the way there.
    let next = if now.is_a_race {
        winning.next()
    } else {
        winning.min_by_key(|next| next.cell()).filter(|_| !is_waiting)
    };
    let spared = spared(&search, &workings);
    let mut chores = chores(me, &workings, |is_weighty| !is_weighty && !now.is_a_race);
    chores.retain(|&chore| prey_of(chore).is_none_or(|id| !spared.contains(&id)));
    Advice {
        chores,
        spared,
        brinks: search.brinks.iter().copied().collect(),
        next,
        time_left: layout.start.standing.time_left().filter(|_| now.is_a_race),
        has_traps,
    }
}

/// All of any group whose last death would be a blunder from wherever it was brought about.
fn spared(search: &Search, workings: &Workings) -> BTreeSet<ActorId> {
    let mut is_always_fatal: BTreeMap<Flag, bool> = BTreeMap::new();
    let weighty = || workings.levers.iter().filter(|lever| workings.logic.is_weighty(lever.flag));
    for &choice in search.situations[0].choices.iter().filter(|choice| choice.overlooking.is_none()) {
        let Move::Do { chore: chore @ Chore::Kill(_), .. } = choice.step else { continue };
        for lever in weighty().filter(|lever| lever.chore == chore) {
            *is_always_fatal.entry(lever.flag).or_insert(true) &=
                search.outlook_after(choice) == Outlook::Lost;
        }
    }
    let fatal = weighty().filter(|lever| is_always_fatal.get(&lever.flag) == Some(&true));
    fatal.filter_map(|lever| prey_of(lever.chore)).collect()
}

fn prey_of(chore: Chore) -> Option<ActorId> {
    match chore {
        Chore::Kill(prey) => prey.actor,
        _ => None,
    }
}

/// Of a group whose death is weighty, all may be killed but the last.
fn chores(me: Viewer, workings: &Workings, is_wanted: impl Fn(bool) -> bool) -> Vec<Chore> {
    let logic = &workings.logic;
    let useful = || workings.levers.iter().filter(|lever| logic.is_relevant(lever.flag));
    let group_of = |lever: &Lever| matches!(lever.chore, Chore::Kill(_)).then_some((lever.flag, lever.needs));
    let mut prey_left: BTreeMap<(Flag, Option<Flag>), usize> = BTreeMap::new();
    for group in useful().filter_map(group_of) {
        *prey_left.entry(group).or_default() += 1;
    }
    let is_unwanted = |lever: &&Lever| {
        let is_one_of_several = group_of(lever).is_some_and(|group| prey_left[&group] > 1);
        !is_wanted(logic.is_weighty(lever.flag) && !is_one_of_several)
    };
    let unwanted: BTreeSet<Cell> = useful().filter(is_unwanted).map(|lever| lever.chore.cell()).collect();
    let can_be_done = |chore: &Chore| match chore {
        Chore::Kill(prey) => prey.actor.is_some_and(|id| me.world[id].is_alive()),
        _ => true,
    };
    let mut chores: Vec<Chore> = useful().map(|lever| lever.chore).filter(can_be_done).collect();
    chores.retain(|chore| !unwanted.contains(&chore.cell()));
    chores.dedup();
    chores
}
