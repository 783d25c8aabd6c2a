//! Saying what keeps the player from an exit, and what keeps a signal from being sent.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;

use super::chores::Chore;
use super::layout::Layout;
use super::region;
use super::search::Search;
use crate::content::{Cell, EventId, Material, Name, Sender};
use crate::space::{STEP_HEIGHT, TileKind};
use crate::world::World;

pub struct Obstacle {
    pub cell: Cell,
    pub description: String,
}

/// A search that has been made, and what it was of.
#[derive(Clone, Copy)]
pub struct Inquest<'a> {
    pub world: &'a World,
    pub layout: &'a Layout<'a>,
    pub search: &'a Search,
}

impl Inquest<'_> {
    /// A level with no `exit` is won by an event.
    pub fn before_the_end(self, exit: Option<Cell>) -> Obstacle {
        if let Some(obstacle) = self.fatal_event() {
            return obstacle;
        }
        if let Some(exit) = exit {
            return self.before_exit(exit);
        }
        let level = self.layout.map.level;
        let mut winners = level.event_ids().filter(|&id| level.event(id).wins());
        let cause = winners.find_map(|id| self.why_never_fired(id)).unwrap_or_default();
        Obstacle { cell: level.start, description: format!("the event that wins never happens: {cause}") }
    }

    /// One that loses a level which could otherwise be finished.
    fn fatal_event(self) -> Option<Obstacle> {
        let level = self.layout.map.level;
        let has_fired = |id: EventId| self.search.ever.has(self.layout.workings.logic.fired(id));
        let id = level.event_ids().find(|&id| level.event(id).loses() && has_fired(id))?;
        let (at_most, ever) = region::with_nothing_to_lose(self.layout);
        let signal = level.event(id).on.first()?;
        let description = format!("the level is lost first, by the event on `{signal}`");
        (at_most.has_an_exit || ever.has_won).then_some(Obstacle { cell: level.start, description })
    }

    /// The first thing that bars the way, on a way to `exit` that heeds nothing but walls.
    fn before_exit(self, exit: Cell) -> Obstacle {
        let map = &self.layout.map;
        let grid = &map.grid;
        if self.search.reached[exit] {
            return Obstacle { cell: exit, description: self.why_sealed("exit", exit) };
        }
        // A door is more likely to be the way that was meant than a window is.
        let cost =
            |cell: Cell| if map.player.fits(&grid[cell]) || grid[cell].door().is_some() { 1 } else { 1000 };
        let onward = |&cell: &Cell| {
            let is_open =
                move |&side: &Cell| !grid[side].is_wall() && grid.are_open_to_each_other(cell, side);
            cell.sides().into_iter().filter(is_open).map(|side| (side, cost(side)))
        };
        let way_back = dijkstra(&exit, onward, |&cell| self.search.reached[cell]).map(|(way, _)| way);
        match way_back.as_deref() {
            Some(&[.., cell, from]) => Obstacle { cell, description: self.why_barred(from, cell) },
            _ => self
                .sealed_teleporter()
                .unwrap_or(Obstacle { cell: exit, description: "it is walled off".to_owned() }),
        }
    }

    fn sealed_teleporter(self) -> Option<Obstacle> {
        let terrain = &self.layout.map.level.terrain;
        let is_idle =
            |cell: Cell| terrain[cell].is_a_pad() && self.search.reached[cell] && self.was_never_open(cell);
        let cell = terrain.cells().find(|&cell| is_idle(cell))?;
        Some(Obstacle { cell, description: self.why_sealed("teleporter", cell) })
    }

    /// Why the player cannot step between two cells that are side by side.
    fn why_barred(self, from: Cell, to: Cell) -> String {
        let map = &self.layout.map;
        let grid = &map.grid;
        let floor = grid[to].floor;
        let rise = floor - grid[from].floor;
        let has_a_tag = |cell: Cell| map.level.terrain[cell].tag.is_some();
        match (grid[from].kind, grid[to].kind) {
            _ if grid[to].hurts && map.patch_of[to].is_none() && grid[to].prop.is_none() => {
                format!("the floor at {to} takes {} health a second", map.level.terrain[to].damage)
            }
            (_, TileKind::Door(_)) if self.was_never_open(to) => self.why_sealed("door", to),
            (TileKind::Lift(_), _) if self.was_never_open(from) => self.why_sealed("lift", from),
            (_, TileKind::Door(door)) if let Some(key) = door.lock => {
                if self.search.ever.keys.has(key) {
                    format!("the door at {to} needs the {key} key, and there is no way back from it")
                } else {
                    format!("the door at {to} needs the {key} key, and there is none on this side of it")
                }
            }
            (_, TileKind::Door(_)) if has_a_tag(to) && rise <= STEP_HEIGHT => self.why_sealed("door", to),
            (_, TileKind::Screen(screen)) if screen.material == Material::Grate => {
                format!("a grate bars {to}")
            }
            (_, TileKind::Screen(_)) => format!("the glass at {to} does not break"),
            (_, TileKind::Duct) => format!("the duct at {to} is only for those who crawl"),
            (_, TileKind::Floor) if map.level.terrain[to].is_screen() && map.level.terrain[to].is_framed => {
                format!("the window at {to} is no way through, even when it is broken")
            }
            _ if grid[to].prop.is_some() => format!("a solid thing blocks {to}"),
            _ if map.sends_on(to, &self.search.ever).is_some() => {
                format!("the teleporter at {to} is in the way")
            }
            (TileKind::Lift(lift), _) if floor > lift.top + STEP_HEIGHT => {
                format!("the lift at {from} rises to {}, short of the floor of {floor} at {to}", lift.top)
            }
            (TileKind::Lift(_), _) if has_a_tag(from) && rise > STEP_HEIGHT => self.why_sealed("lift", from),
            (TileKind::Floor | TileKind::Door(_), _) if rise > STEP_HEIGHT => {
                format!("the step up to {to} is {rise} high, and the most is 0.3")
            }
            _ if grid[from].slant.or(grid[to].slant).is_some() && map.player.fits(&grid[to]) => {
                format!("a slant is in the way at {to}")
            }
            _ => format!("there is less than {} of headroom into {to}", map.player.height),
        }
    }

    fn was_never_open(self, cell: Cell) -> bool {
        let tag =
            self.layout.map.level.terrain[cell].tag.as_ref().map(|tag| self.layout.workings.logic.tags[tag]);
        self.world.is_sealed(cell) && tag.is_some_and(|tag| !self.search.ever.has_opened(tag))
    }

    fn why_sealed(self, what: &str, cell: Cell) -> String {
        let level = self.layout.map.level;
        let Some(tag) = &level.terrain[cell].tag else {
            return format!("the {what} at {cell} is out of reach");
        };
        let mut openers = level.event_ids().filter(|&id| level.event(id).opens(tag));
        let cause = if !self.was_never_open(cell) || self.was_sent(tag) {
            None
        } else if matches!(level.wiring.senders_of(tag), [Sender::Switch(_), ..]) {
            return format!("the switch for the {what} at {cell} is out of reach");
        } else if let Some(id) = openers.next() {
            self.why_never_fired(id)
        } else {
            Some(self.why_unsent(tag, &mut BTreeSet::new()))
        };
        match cause {
            Some(cause) => format!("the {what} at {cell} never opens: {cause}"),
            None => format!("an event closes the {what} at {cell} before a player can use it"),
        }
    }

    fn was_sent(self, signal: &Name) -> bool {
        self.layout.workings.logic.signals.get(signal).is_some_and(|&flag| self.search.ever.has(flag))
    }

    /// `None` if it does fire.
    pub fn why_never_fired(self, event: EventId) -> Option<String> {
        let has_fired = self.search.ever.has(self.layout.workings.logic.fired(event));
        (!has_fired).then(|| self.why_waiting(event, &mut BTreeSet::new()))
    }

    fn why_waiting(self, event: EventId, traced: &mut BTreeSet<EventId>) -> String {
        let on = &self.layout.map.level.event(event).on;
        match on.iter().find(|signal| !self.was_sent(signal)) {
            Some(signal) if !traced.insert(event) => {
                format!("`{signal}` is sent only by events that wait for each other")
            }
            Some(signal) => self.why_unsent(signal, traced),
            None if on.len() > 1 => {
                format!("a player can send each of `{}` and the rest, but never all", on[0])
            }
            None => format!("the level is over before the time after `{}` is up", on[0]),
        }
    }

    fn why_unsent(self, signal: &Name, traced: &mut BTreeSet<EventId>) -> String {
        let logic = &self.layout.workings.logic;
        let Some(&sender) = self.layout.map.level.wiring.senders_of(signal).first() else {
            return format!("nothing on the map sends `{signal}`");
        };
        let out_of_reach =
            |what: &str, cell: Cell| format!("the {what} at {cell}, which sends `{signal}`, is out of reach");
        match sender {
            Sender::Switch(cell) => out_of_reach("switch", cell),
            Sender::Floor(cell) => out_of_reach("floor", cell),
            Sender::Glass(cell) => out_of_reach("glass", cell),
            Sender::Thing(cell) if self.world.things.iter().any(|thing| thing.cell == cell) => {
                out_of_reach("thing", cell)
            }
            Sender::Wave(id) | Sender::Event(id) if !self.search.ever.has(logic.fired(id)) => {
                self.why_waiting(id, traced)
            }
            _ => self.why_alive(signal).unwrap_or(format!("nothing is left in the level to send `{signal}`")),
        }
    }

    /// Names a creature that must be hurt for `signal` to be sent, and cannot be.
    fn why_alive(self, signal: &Name) -> Option<String> {
        let workings = self.layout.workings;
        let flag = workings.logic.signals.get(signal)?;
        let is_beyond_harm = |chore: Chore| {
            workings
                .levers
                .iter()
                .any(|lever| lever.chore == chore && lever.flag != *flag && !self.search.ever.has(lever.flag))
        };
        let own = workings.levers.iter().filter(|lever| lever.flag == *flag);
        let mut suspects = own.chain(&workings.levers).map(|lever| lever.chore).take(1000);
        let Chore::Kill(prey) =
            suspects.find(|&chore| matches!(chore, Chore::Kill(_)) && is_beyond_harm(chore))?
        else {
            return None;
        };
        let name = self.world.stage.rules.species.name(prey.species);
        Some(format!(
            "`{signal}` waits for the `{name}` at {}, which can be neither reached nor shot",
            prey.cell
        ))
    }
}
