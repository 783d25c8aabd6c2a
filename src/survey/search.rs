//! Every way that a level can be played, as situations and the moves between them.

use std::collections::{BTreeMap, VecDeque};

use super::chores::{Gain, Lever};
use super::layout::{Layout, Move, Outset, Prospect};
use super::patches::PatchId;
use super::standing::Standing;
use super::{race, region};
use crate::content::{Cell, Plane};

/// In steps looked at. It is about a second's worth.
pub const MOST_WORK: usize = 12_000_000;
/// What it costs to keep a move, beyond copying its standing.
const WORK_OF_A_MOVE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outlook {
    /// In so many more moves.
    Won(usize),
    Lost,
    /// It leads to situations that there was no time to look into.
    Unknown,
}

pub struct Situation {
    pub outlook: Outlook,
    pub is_a_race: bool,
    /// The first by which it was come to.
    pub outset: Outset,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub step: Move,
    /// What a player in a hurry has left undone before it.
    pub overlooking: Option<Lever>,
    /// The situation that it leads to, if that was looked into.
    next: Option<usize>,
}

/// A choice that loses a game that could have been won.
#[derive(Clone, Copy)]
pub struct Blunder<'a> {
    pub before: &'a Situation,
    pub choice: Choice,
    pub after: &'a Situation,
}

pub struct Search {
    /// The first is the start.
    pub situations: Vec<Situation>,
    /// Those of the first.
    pub brinks: Vec<Cell>,
    pub reached: Plane<bool>,
    /// All that comes about in any of them.
    pub ever: Standing,
    pub was_abandoned: bool,
}

/// What tells one situation from another.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Racing(Outset),
    /// By any one of its patches, and how things stand before or after it is explored.
    AtLeisure(Option<PatchId>, Standing),
}

struct Searcher<'a> {
    layout: &'a Layout<'a>,
    search: Search,
    known: BTreeMap<Identity, usize>,
    /// Each with the situation and the move that lead to it.
    to_follow: Vec<(usize, usize, Outset)>,
    /// Each arrival after which something was gained that might have been overlooked.
    to_hurry_through: Vec<(usize, Outset, Lever)>,
    is_reached: Vec<bool>,
    work: usize,
}

impl Search {
    /// First for a player who misses nothing and then, if it is `thorough` or that one cannot go wrong, for one who does.
    pub fn new(layout: &Layout, most_work: usize, is_thorough: bool) -> Self {
        Self::onward_from(&layout.start, layout, most_work, is_thorough)
    }

    pub fn onward_from(outset: &Outset, layout: &Layout, most_work: usize, is_thorough: bool) -> Self {
        let mut searcher = Searcher::new(layout);
        searcher.situation_at(outset.clone());
        searcher.follow_all(most_work);
        searcher.search.spread_outlooks();
        let is_won = matches!(searcher.search.outlook(), Outlook::Won(_));
        if is_won && (is_thorough || searcher.search.blunders().next().is_none()) {
            while searcher.work < most_work
                && let Some((index, outset, lever)) = searcher.to_hurry_through.pop()
            {
                searcher.hurry_through(index, outset, lever);
                searcher.follow_all(most_work);
            }
            searcher.search.was_abandoned = !searcher.to_hurry_through.is_empty();
            searcher.search.spread_outlooks();
        }
        let Searcher { mut search, to_follow, is_reached, .. } = searcher;
        search.was_abandoned |= !to_follow.is_empty();
        search.reached = layout.map.cells_in(|patch| is_reached[patch.0]);
        search
    }

    pub fn outlook(&self) -> Outlook {
        self.situations[0].outlook
    }

    pub fn outlook_after(&self, choice: Choice) -> Outlook {
        choice.next.map_or(Outlook::Unknown, |next| self.situations[next].outlook)
    }

    pub fn blunders(&self) -> impl Iterator<Item = Blunder<'_>> {
        let winnable =
            self.situations.iter().filter(|situation| matches!(situation.outlook, Outlook::Won(_)));
        let choices = winnable.flat_map(|before| before.choices.iter().map(move |&choice| (before, choice)));
        choices.filter_map(|(before, choice)| {
            let after = &self.situations[choice.next?];
            (after.outlook == Outlook::Lost).then_some(Blunder { before, choice, after })
        })
    }

    /// What leads to a win is won, and what else leads to the unknown is unknown.
    fn spread_outlooks(&mut self) {
        let mut leads_here: Vec<Vec<usize>> = vec![Vec::new(); self.situations.len()];
        let mut won = VecDeque::new();
        for (index, situation) in self.situations.iter_mut().enumerate() {
            situation
                .choices
                .iter()
                .filter_map(|choice| choice.next)
                .for_each(|next| leads_here[next].push(index));
            if situation.outlook == Outlook::Won(0) {
                won.push_back(index);
            } else {
                situation.outlook = Outlook::Lost;
            }
        }
        self.spread_from(won, &leads_here);
        let mut unfinished = VecDeque::new();
        for (index, situation) in self.situations.iter_mut().enumerate() {
            if situation.outlook == Outlook::Lost
                && situation.choices.iter().any(|choice| choice.next.is_none())
            {
                situation.outlook = Outlook::Unknown;
                unfinished.push_back(index);
            }
        }
        self.spread_from(unfinished, &leads_here);
    }

    fn spread_from(&mut self, mut queue: VecDeque<usize>, leads_here: &[Vec<usize>]) {
        while let Some(index) = queue.pop_front() {
            let one_move_before = match self.situations[index].outlook {
                Outlook::Won(moves) => Outlook::Won(moves + 1),
                other => other,
            };
            for &earlier in &leads_here[index] {
                if self.situations[earlier].outlook == Outlook::Lost {
                    self.situations[earlier].outlook = one_move_before;
                    queue.push_back(earlier);
                }
            }
        }
    }
}

impl<'a> Searcher<'a> {
    fn new(layout: &'a Layout) -> Self {
        let search = Search {
            situations: Vec::new(),
            brinks: Vec::new(),
            reached: Plane::default(),
            ever: layout.start.standing.clone(),
            was_abandoned: false,
        };
        Self {
            layout,
            search,
            known: BTreeMap::new(),
            to_follow: Vec::new(),
            to_hurry_through: Vec::new(),
            is_reached: vec![false; layout.map.patches.len()],
            work: 0,
        }
    }

    fn follow_all(&mut self, most_work: usize) {
        while self.work < most_work
            && let Some((from, index, outset)) = self.to_follow.pop()
        {
            self.search.situations[from].choices[index].next = Some(self.situation_at(outset));
        }
    }

    /// Adds to a situation the moves that could be made without first pulling `lever`.
    fn hurry_through(&mut self, index: usize, mut outset: Outset, lever: Lever) {
        let prospect = region::explore(self.layout, outset.cell, &mut outset.standing, Some(lever.gain));
        self.charge_for(&prospect, &outset.standing);
        self.add_choices(index, prospect.moves, Some(lever));
    }

    fn charge_for(&mut self, prospect: &Prospect, standing: &Standing) {
        self.work += prospect.work + (prospect.moves.len() + 2) * (standing.bulk() + WORK_OF_A_MOVE);
    }

    /// Gives its index, and adds it if it is new.
    fn situation_at(&mut self, outset: Outset) -> usize {
        let layout = self.layout;
        let is_a_race = !outset.standing.is_over() && outset.standing.is_a_race(&layout.workings.logic);
        let on_arrival = if is_a_race {
            Identity::Racing(outset.clone())
        } else {
            Identity::AtLeisure(layout.map.patch_of[outset.cell], outset.standing.clone())
        };
        if let Some(&index) = self.known.get(&on_arrival) {
            return index;
        }
        let mut standing = outset.standing.clone();
        let (prospect, explored) = if standing.is_over() {
            (Prospect::default(), on_arrival.clone())
        } else if is_a_race {
            (race::run(layout, &outset), on_arrival.clone())
        } else {
            let prospect = region::explore(layout, outset.cell, &mut standing, None);
            let lowest_patch = prospect.patches.first().copied();
            (prospect, Identity::AtLeisure(lowest_patch, standing.clone()))
        };
        self.charge_for(&prospect, &standing);
        let matters =
            |lever: &&Lever| lever.gain != Gain::Nothing && layout.workings.logic.is_relevant(lever.flag);
        let pulled = prospect.pulled.iter().filter(matters).filter(|_| !prospect.moves.is_empty());
        let one_for_each_gain: BTreeMap<Gain, Lever> = pulled.map(|&lever| (lever.gain, lever)).collect();
        self.work += one_for_each_gain.len() * standing.bulk();
        let index = match self.known.get(&explored) {
            Some(&index) => {
                self.know_by_every_patch(&prospect, &explored, index);
                index
            }
            None => self.add(prospect, outset.clone(), &standing, is_a_race),
        };
        self.to_hurry_through
            .extend(one_for_each_gain.into_values().map(|lever| (index, outset.clone(), lever)));
        self.known.insert(on_arrival, index);
        self.known.insert(explored, index);
        index
    }

    /// For a region that has been come into by a second way. It would else be walked again for each teleporter to it.
    fn know_by_every_patch(&mut self, prospect: &Prospect, explored: &Identity, index: usize) {
        let Identity::AtLeisure(_, standing) = explored else { return };
        for &patch in &prospect.patches {
            self.known.entry(Identity::AtLeisure(Some(patch), standing.clone())).or_insert(index);
        }
    }

    fn add(&mut self, prospect: Prospect, outset: Outset, standing: &Standing, is_a_race: bool) -> usize {
        let index = self.search.situations.len();
        prospect.patches.iter().for_each(|patch| self.is_reached[patch.0] = true);
        let mut with_asides = standing.clone();
        prospect.asides.iter().for_each(|&flag| with_asides.raise(&self.layout.workings.logic, flag));
        self.search.ever.take_in(&with_asides);
        if index == 0 {
            self.search.brinks = prospect.brinks;
        }
        let is_won = (prospect.has_an_exit || standing.has_won) && !standing.has_lost;
        self.search.situations.push(Situation {
            outlook: if is_won { Outlook::Won(0) } else { Outlook::Lost },
            is_a_race,
            outset,
            choices: Vec::new(),
        });
        self.add_choices(index, prospect.moves, None);
        index
    }

    fn add_choices(&mut self, index: usize, moves: Vec<(Move, Outset)>, overlooking: Option<Lever>) {
        let choices = &mut self.search.situations[index].choices;
        let first = choices.len();
        choices.extend(moves.iter().map(|&(step, _)| Choice { step, overlooking, next: None }));
        // The nearest is followed first, which in a race is the likeliest to win.
        let onward = moves.into_iter().enumerate().rev();
        self.to_follow.extend(onward.map(|(nth, (_, outset))| (index, first + nth, outset)));
    }
}
