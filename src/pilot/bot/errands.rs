//! Where the bot goes when it is not fighting: fallen teammates and supplies, then the exit or whatever opens the way to it.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::errand::{Errand, Purpose};
use super::supplies::{LONG_DETOUR, Supplies};
use super::wayfinding::{self, Daring, Wayfinder};
use crate::content::{Cell, Ticks};
use crate::space::{Grid, TileKind, Walker};
use crate::survey::{self, Advice, Chore, Move};
use crate::world::{ActorId, Dice, Viewer};

const THINKS_AGAIN_EVERY: Ticks = Ticks::of(1.0);
const SEES_IT_THROUGH_FOR: Ticks = Ticks::of(6.0);
/// With less time than this to get somewhere, it does not stop to fight.
const HURRIES_WITHIN: Ticks = Ticks::of(20.0);
/// While it waits for a timer, each stroll is no longer than this.
const PACES_WITHIN: f32 = 8.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Errands {
    current: Option<(Errand, Ticks)>,
    supplies: Supplies,
    stroll: Option<Cell>,
    /// How much had happened a tick ago, and where it was.
    last_look: Option<(usize, Cell)>,
    /// Whether it has found that nothing it could do would lose the game.
    is_carefree: bool,
    /// The cells that it keeps out of.
    shunned: BTreeSet<Cell>,
    /// Those that it must not kill yet.
    pub spared: BTreeSet<ActorId>,
    is_hurrying: bool,
}

impl Errands {
    pub fn current(&mut self, me: Viewer, dice: &mut Dice) -> Option<Errand> {
        self.supplies.notice(me);
        if !self.is_up_to_date(me) {
            self.renew(me, dice);
        }
        self.current.map(|(errand, _)| errand)
    }

    /// Among traps it thinks again as soon as anything is done that cannot be undone, even in a fight.
    pub fn keep_up(&mut self, me: Viewer, dice: &mut Dice) {
        let now = (how_much_has_happened(me), me.cell());
        let Some((happened, cell)) = self.last_look.replace(now) else { return };
        let errand = self.current.map(|(errand, _)| errand);
        let is_at_its_goal =
            errand.is_some_and(|errand| errand.cell == me.cell() && errand.purpose == Purpose::Arrive);
        let may_be_past_a_brink =
            is_at_its_goal || self.shunned.contains(&me.cell()) || cell.moves_to(me.cell()) > 1;
        let has_news = happened != now.0 || (cell != me.cell() && may_be_past_a_brink);
        if has_news && !self.is_carefree && !errand.is_some_and(|errand| errand.is_in_mid_leap(me)) {
            self.renew(me, dice);
        }
    }

    fn renew(&mut self, me: Viewer, dice: &mut Dice) {
        self.current = self.think(me, dice).map(|errand| (errand, me.world.now));
    }

    pub fn abandon(&mut self) {
        self.stroll = None;
    }

    /// The level with a prop in each cell that it keeps out of.
    pub fn grid<'a>(&self, me: Viewer<'a>) -> Cow<'a, Grid> {
        wayfinding::shunning(me, &self.shunned)
    }

    /// Whether a fight should not break in on what it is doing.
    pub fn is_pressing(&self, me: Viewer) -> bool {
        self.is_hurrying || self.current.is_some_and(|(errand, _)| errand.is_in_mid_leap(me))
    }

    fn is_up_to_date(&self, me: Viewer) -> bool {
        let Some((errand, since)) = self.current else { return false };
        errand.is_in_mid_leap(me)
            || self.is_seeing_it_through(me)
            || (me.world.now - since < THINKS_AGAIN_EVERY && !errand.is_done(me))
    }

    /// The best place to break or leap from depends on where it is, so it would dither if it thought again on the way.
    fn is_seeing_it_through(&self, me: Viewer) -> bool {
        self.current.is_some_and(|(errand, since)| {
            matches!(errand.purpose, Purpose::Break(_) | Purpose::Leap(_))
                && me.world.now - since < SEES_IT_THROUGH_FOR
                && !errand.is_done(me)
        })
    }

    fn think(&mut self, me: Viewer, dice: &mut Dice) -> Option<Errand> {
        let advice = if self.is_carefree { survey::carefree(me) } else { survey::careful(me) };
        self.is_carefree = !advice.has_traps;
        self.is_hurrying = advice.time_left.is_some_and(|left| left < HURRIES_WITHIN);
        self.shunned = advice.brinks.clone();
        self.spared = advice.spared.clone();
        if let Some(errand) = self.easiest(me, |way| self.find_work(me, &advice, way)) {
            return Some(errand);
        }
        if advice.next.is_none()
            && let Some(errand) = self.easiest(me, |way| way.to_lie_in_wait_for(&advice.chores))
        {
            return Some(errand);
        }
        if let Some(next) = advice.next {
            self.shunned.remove(&next.cell());
            return self.make(me, next).or(Some(Errand::keeping_watch(me)));
        }
        if advice.has_traps { Some(Errand::keeping_watch(me)) } else { self.stroll(me, dice) }
    }

    /// It would sooner leap or break its way to prey than wait for it to show itself.
    fn make(&self, me: Viewer, next: Move) -> Option<Errand> {
        if let Move::Do { chore: chore @ Chore::Kill(_), .. } = next {
            let hunt = self.easiest(me, |way| way.to_shoot_at(&[chore]));
            return hunt.or_else(|| self.easiest(me, |way| way.to_lie_in_wait_for(&[chore])));
        }
        self.easiest(me, |way| go_and_make(me, next, way))
    }

    /// It uses a secret only if it must, and breaks or leaps only if that will not do.
    fn easiest(&self, me: Viewer, find: impl Fn(&Wayfinder) -> Option<Errand>) -> Option<Errand> {
        let grid = self.grid(me);
        [Daring::None, Daring::Secrets, Daring::Anything].into_iter().find_map(|daring| {
            let way = Wayfinder::new(me, &grid, daring);
            find(&way).and_then(|errand| way.first_leg_of(errand))
        })
    }

    /// With nothing to do, as in a level that has no exit, it keeps on the move.
    fn stroll(&mut self, me: Viewer, dice: &mut Dice) -> Option<Errand> {
        if self.stroll.is_none_or(|cell| cell.moves_to(me.cell()) <= 1) {
            let is_waiting = me.world.stage.level.kind.needs_an_exit() && !me.world.plot.timers.is_empty();
            self.stroll = if is_waiting { somewhere_near(me, dice) } else { any_control_point(me, dice) };
        }
        Some(Errand::to(self.stroll?))
    }

    fn find_work(&self, me: Viewer, advice: &Advice, way: &Wayfinder) -> Option<Errand> {
        let world = me.world;
        let gifts = Supplies::lying_about(world);
        let openers = openers(me, &advice.chores);
        let is_for_supplies = way.daring != Daring::Anything && advice.time_left.is_none();
        let is_racing_elsewhere = advice.time_left.is_some() && advice.next.is_some();
        let mut exit = None;
        let mut opener = None;
        for (cell, distance) in way.flood() {
            if is_for_supplies && let Some(errand) = first_aid_in(me, cell) {
                return Some(errand);
            }
            if is_for_supplies
                && gifts
                    .get(&cell)
                    .is_some_and(|gift| self.supplies.is_worth_fetching(me, cell, gift, distance))
            {
                return Some(Errand::to(cell));
            }
            opener = opener.or(openers.get(&cell).copied());
            if world.grid[cell].kind == TileKind::Exit && !is_racing_elsewhere {
                exit.get_or_insert(Errand::to(cell));
            }
            if exit.is_some() && distance > LONG_DETOUR {
                break;
            }
        }
        exit.or(opener).or_else(|| way.to_shoot_at(&advice.chores))
    }
}

/// The tracker shows where a fallen teammate lies.
fn first_aid_in(me: Viewer, cell: Cell) -> Option<Errand> {
    let fallen = me.teammates().find(|other| !other.body.is_alive() && other.cell() == cell)?;
    let is_safe = !me.world.grid[cell].hurts;
    is_safe.then_some(Errand { purpose: Purpose::Revive(fallen.actor), ..Errand::to(cell) })
}

fn any_control_point(me: Viewer, dice: &mut Dice) -> Option<Cell> {
    let graph = &me.world.stage.graph;
    graph.any(|count| dice.random_range(0..count)).map(|point| graph[point].cell)
}

/// So that it paces the room that it has been told to wait in, even if that is sealed.
fn somewhere_near(me: Viewer, dice: &mut Dice) -> Option<Cell> {
    let grid = &me.world.grid;
    let walker = Walker { knows_secrets: false, opens_doors: false, ..me.walker() };
    let near = grid.flood(me.cell(), &walker).take_while(|&(_, way)| way <= PACES_WITHIN);
    let cells: Vec<Cell> = near.map(|(cell, _)| cell).filter(|&cell| grid[cell].is_safe_floor()).collect();
    cells.choose(dice).copied()
}

/// It only ever grows.
fn how_much_has_happened(Viewer { world, .. }: Viewer) -> usize {
    world.plot.sent.len() + world.plot.fired.len() + world.thrown_switches.len()
}

/// The chores that are done by going somewhere, by where.
fn openers(me: Viewer, chores: &[Chore]) -> BTreeMap<Cell, Errand> {
    let mut openers = BTreeMap::new();
    for &chore in chores {
        if let Chore::Throw(switch) = chore {
            for cell in me.world.grid.within_reach_of(switch) {
                openers.entry(cell).or_insert(Errand { purpose: Purpose::Throw(switch), ..Errand::to(cell) });
            }
        } else if let Chore::Step(cell) = chore {
            openers.insert(cell, Errand::to(cell));
        }
    }
    openers
}

fn go_and_make(me: Viewer, next: Move, way: &Wayfinder) -> Option<Errand> {
    let purpose = match next {
        Move::Do { chore: Chore::Throw(switch), .. } => Purpose::Throw(switch),
        Move::Do { chore: Chore::Break(target), from } if from != target => Purpose::Break(target),
        Move::Wait(cell) if cell == me.cell() => Purpose::Watch,
        Move::Enter(_) | Move::Wait(_) | Move::Do { .. } => Purpose::Arrive,
    };
    way.flood().any(|(cell, _)| cell == next.cell()).then_some(Errand { purpose, ..Errand::to(next.cell()) })
}
