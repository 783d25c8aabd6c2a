//! What would disappoint a player of a level that loads.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::blunders::Cause;
use super::chores::Workings;
use super::layout::Layout;
use super::obstacle::{Inquest, Obstacle};
use super::patches::{Knack, Skill};
use super::search::{Blunder, MOST_WORK, Outlook, Search};
use super::{confinement, harm, region};
use crate::content::{Cell, Code, Faults, Feature, Finding, Level, Profile};
use crate::world::{Options, Stage, Viewer, World};

const TOO_MANY: &str = "it has too many switches, traps and timers to try every order of them";

/// Of the ways to be stranded, so many are told with what then bars the way.
const MOST_INQUESTS: usize = 6;

/// Surveys the level as it begins under the difficulty named `profile`.
pub fn survey(stage: &Stage, profile: &str) -> Vec<Finding> {
    let profile = Profile { id: profile.to_owned(), ..stage.profile.clone() };
    let world = World::new(stage.under(profile), Options::default());
    world.viewers().flat_map(findings_of).collect()
}

fn findings_of(me: Viewer) -> Vec<Finding> {
    let world = me.world;
    let workings = Workings::of(world);
    let layout = Layout::new(me, &workings, Skill::Sure, &|_| false);
    let search = Search::new(&layout, MOST_WORK, true);
    let sure = Inquest { world, layout: &layout, search: &search };
    let utmost = LazyCell::new(|| at_the_utmost(me, &workings));
    let mut report = Report { level: &world.stage.level, faults: Faults::default() };

    let can_be_played_out = match search.outlook() {
        _ if !report.has_an_ending() => report.check_that_it_needs_none(),
        Outlook::Won(_) => {
            report.check_traps(sure);
            report.check_harm(me, &workings);
            true
        }
        Outlook::Lost | Outlook::Unknown => report.explain_failure(me, sure, &utmost),
    };
    // Beyond a fault that bars the exit, these would only repeat it.
    if can_be_played_out {
        report.check_events(sure, &|| &utmost);
        report.check_pickups(world, &|cell| search.reached[cell] || utmost.reached[cell]);
        for (code, cell, message) in confinement::faults(world, &search.reached) {
            report.add(code, cell, message);
        }
    }
    for &cell in world.stage.graph.missed_edits() {
        let message = format!("there is no such control point or link at {cell}; `broodcall map` shows them");
        report.add(Code::NoSuchPoint, cell, message);
    }
    report.faults.0
}

/// What the best of players might do. It errs only on the side of too much.
fn at_the_utmost(me: Viewer, workings: &Workings) -> Search {
    let layout = Layout::new(me, workings, Skill::Utmost, &|_| false);
    let (at_most, ever) = region::with_nothing_to_lose(&layout);
    let mut search = Search::new(&layout, MOST_WORK, false);
    if search.was_abandoned {
        search.reached = layout.map.cells_in(|patch| at_most.has(patch));
        if !at_most.has_an_exit && !ever.has_won {
            search.situations[0].outlook = Outlook::Lost;
        }
        search.ever = ever;
    }
    search
}

fn feat_needed(me: Viewer, workings: &Workings) -> &'static str {
    let feats = [
        (Knack::Stunts, "a leap at an angle, or a squeeze between props"),
        (Knack::Speed, "a sprint or a fight against the clock"),
        (
            Knack::Marksmanship,
            "a shot from over 11 cells, a bounced grenade, or a creature that strays into view",
        ),
    ];
    let will_do = |&(knack, _): &(Knack, &str)| {
        let layout = Layout::new(me, workings, Skill::With(knack), &|_| false);
        matches!(Search::new(&layout, MOST_WORK / feats.len(), false).outlook(), Outlook::Won(_))
    };
    feats.into_iter().find(will_do).map_or("leaps, sprints and lucky shots", |(_, feat)| feat)
}

struct Report<'a> {
    level: &'a Level,
    faults: Faults,
}

impl Report<'_> {
    fn add(&mut self, code: Code, cell: Cell, message: String) {
        if !self.level.allows(code) {
            self.faults.add(|| self.level.finding(code, cell, message));
        }
    }

    fn exit(&self) -> Option<Cell> {
        self.level.terrain.cells().find(|&cell| self.level.terrain[cell].feature == Feature::Exit)
    }

    fn has_an_ending(&self) -> bool {
        self.exit().is_some() || self.level.events.iter().any(|event| event.wins())
    }

    fn check_that_it_needs_none(&mut self) -> bool {
        if self.level.kind.needs_an_exit() {
            self.add(Code::NoExit, self.level.start, "the level has no exit; put `X` where it ends".into());
        }
        true
    }

    /// Says whether it may be finished all the same.
    fn explain_failure(&mut self, me: Viewer, sure: Inquest, utmost: &Search) -> bool {
        let Obstacle { cell, description } = sure.before_the_end(self.exit());
        let description = match self.exit() {
            Some(exit) => format!("the exit at {exit} cannot be reached: {description}"),
            None => description,
        };
        let verdict = "cannot tell whether this can be finished";
        match (sure.search.outlook(), utmost.outlook()) {
            (_, Outlook::Lost) => self.add(Code::Unfinishable, cell, description),
            (Outlook::Unknown, _) => {
                self.add(Code::Undecided, self.level.start, format!("{verdict}: {TOO_MANY}"))
            }
            _ => {
                let feat = feat_needed(me, sure.layout.workings);
                self.add(
                    Code::Undecided,
                    cell,
                    format!("{verdict}: it would take {feat}. Without that, {description}"),
                );
            }
        }
        utmost.outlook() != Outlook::Lost
    }

    fn check_traps(&mut self, sure: Inquest) {
        let Inquest { world, layout, search } = sure;
        // A `lose` that comes at once, or to one who dawdles, is what its author meant.
        let is_meant = |blunder: &Blunder| {
            blunder.after.outset.standing.has_lost
                || blunder.before.outset.standing.is_a_race_for_life(&layout.workings.logic)
        };
        let mut blunders: Vec<Blunder> = search.blunders().filter(|blunder| !is_meant(blunder)).collect();
        blunders.sort_by_key(|blunder| blunder.choice.overlooking.is_some());
        let mut told: BTreeSet<Cell> = BTreeSet::new();
        let mut has_told_of_a_timer = false;
        let mut inquests_left = MOST_INQUESTS;
        for blunder in blunders {
            let cause = blunder.cause(world);
            let cell = blunder.place();
            let is_by_another = Cell::around(cell.middle(), 1.0).any(|near| told.contains(&near));
            let is_a_repeat = is_by_another || (cause == Cause::Slowness && has_told_of_a_timer);
            told.insert(cell);
            has_told_of_a_timer |= cause == Cause::Slowness;
            if is_a_repeat {
                continue;
            }
            let obstacle = (cause != Cause::Place && inquests_left > 0).then(|| {
                inquests_left -= 1;
                let search =
                    &Search::onward_from(&blunder.after.outset, layout, MOST_WORK / MOST_INQUESTS, false);
                Inquest { search, ..sure }.before_the_end(self.exit()).description
            });
            self.add(Code::Stranded, cell, blunder.describe(world, obstacle));
        }
        if search.was_abandoned && told.is_empty() {
            let message =
                format!("this can be finished, but cannot tell whether a player can be stranded: {TOO_MANY}");
            self.add(Code::Undecided, self.level.start, message);
        }
    }

    fn check_harm(&mut self, me: Viewer, workings: &Workings) {
        let Some(deadly) = harm::deadly_cells(me) else { return };
        let layout = Layout::new(me, workings, Skill::Sure, &|cell| deadly[cell]);
        let search = Search::new(&layout, MOST_WORK, false);
        if search.outlook() != Outlook::Lost {
            return;
        }
        let is_next = |cell: Cell| deadly[cell] && cell.sides().iter().any(|&side| search.reached[side]);
        if let Some(cell) = deadly.cells().find(|&cell| is_next(cell)) {
            let damage = self.level.terrain[cell].damage;
            let message = format!(
                "the only way on is across the floor at {cell}, which at {damage} a second kills a player who runs it in full health"
            );
            self.add(Code::Deadly, cell, message);
        }
    }

    fn check_events<'s>(&mut self, sure: Inquest, utmost: &dyn Fn() -> &'s Search) {
        for id in self.level.event_ids().filter(|_| !self.level.allows(Code::NeverSent)) {
            if let Some(cause) = sure.why_never_fired(id)
                && !utmost().ever.has(sure.layout.workings.logic.fired(id))
            {
                let message = format!("this event can never happen: {cause}");
                self.faults.add(|| self.level.finding_at_event(Code::NeverSent, id, message));
            }
        }
    }

    fn check_pickups(&mut self, world: &World, is_reached: &dyn Fn(Cell) -> bool) {
        let things = &world.stage.rules.things;
        for thing in
            world.things.iter().filter(|thing| things[thing.kind].gives.is_some() && !is_reached(thing.cell))
        {
            let message =
                format!("the player cannot reach this `{}`; open a way to it", things.name(thing.kind));
            self.add(Code::Unreachable, thing.cell, message);
        }
    }
}
