//! A host and its guests, each with a bot.

use std::sync::LazyLock;
use std::time::Duration;

use crate::content::{Game, Ticks};
use crate::net::{Breakup, Invitation, Party, PartyGuest, PartyHost, Switchboard, Terms, Visit};
use crate::pilot::Bot;
use crate::store::{Notes, Save};
use crate::testing::{self, PACK};
use crate::world::{Event, PlayerId};

pub static GAME: LazyLock<Game> = LazyLock::new(|| Game::open(None).unwrap());
pub const HOST_PORT: u16 = 1000;
pub const FIRST_GUESTS_PORT: u16 = 50_000;
pub const CODE: &str = "Open Sesame";
const MAP: &str = "\
###############
#@....#...d..d#
#.....+.......#
#..a..#..d..s.#
#########+#####
#X..d.....a..d#
###############";

pub struct Machine {
    /// `None` once it has gone.
    pub party: Option<Party>,
    pub breakup: Option<Breakup>,
    /// It neither hears nor says anything, as if it had crashed.
    pub is_frozen: bool,
    /// It keeps in touch, but does not begin the level.
    pub is_reading: bool,
    /// Those that its player was told of, as they came.
    pub told: Vec<Event>,
    pub settled: Vec<Event>,
    bot: Option<Bot>,
}

pub struct Table {
    pub network: Switchboard,
    /// The host is first.
    pub machines: Vec<Machine>,
}

pub fn visit(name: &str, code: &str) -> Visit {
    let host = format!("127.0.0.1:{HOST_PORT}").parse().unwrap();
    Visit { host, code: code.parse().unwrap(), name: name.to_owned().into() }
}

pub fn level() -> Save {
    Save { pack: PACK.clone(), world: testing::world(MAP, ""), notes: Notes::default() }
}

pub fn perfect() -> Switchboard {
    Switchboard::new(1..=1, 0.0, 0)
}

/// 160 ms to the host and back, give or take 80, and one packet in twenty is lost.
pub fn poor(seed: u64) -> Switchboard {
    Switchboard::new(2..=6, 0.05, seed)
}

/// They mostly wait, so they need not take turns at the processors.
pub fn for_each_seed(seeds: u64, test: impl Fn(u64) + Sync) {
    let test = &test;
    std::thread::scope(|scope| {
        for seed in 0..seeds {
            scope.spawn(move || test(seed));
        }
    });
}

impl Table {
    pub fn new(network: Switchboard, players: usize) -> Self {
        let port = HOST_PORT.to_string().parse().unwrap();
        let invitation =
            Invitation { port, code: CODE.parse().ok(), name: "Ann".to_owned().into(), players: None };
        let host = PartyHost::listen(&network, invitation, &GAME).unwrap();
        let mut table = Self { network, machines: Vec::new() };
        table.add(host.into());
        for name in ["Bo", "Cy", "Di"].into_iter().take(players - 1) {
            assert_eq!(table.call(visit(name, CODE), &GAME), None);
        }
        table
    }

    pub fn playing(network: Switchboard, players: usize) -> Self {
        let mut table = Self::new(network, players);
        table.begin(level());
        table
    }

    pub fn add(&mut self, party: Party) {
        let machine = Machine {
            party: Some(party),
            breakup: None,
            is_frozen: false,
            is_reading: false,
            told: vec![],
            settled: vec![],
            bot: None,
        };
        self.machines.push(machine);
    }

    /// It waits for the answer, and gives why the caller was not let in.
    pub fn call(&mut self, visit: Visit, game: &Game) -> Option<Breakup> {
        self.add(PartyGuest::call(&self.network, visit, &game.pack).unwrap().into());
        let is_answered = |machine: &Machine| machine.party.as_ref().is_none_or(|party| party.me().is_some());
        self.until(|table| is_answered(table.machines.last().unwrap()));
        self.machines.last().unwrap().breakup.clone()
    }

    pub fn host(&mut self) -> &mut PartyHost {
        self.machines[0].party.as_mut().and_then(Party::as_host).unwrap()
    }

    pub fn begin(&mut self, mut save: Save) {
        self.host().begin(&mut save, Terms::default()).unwrap();
    }

    /// Every machine's frame.
    pub fn tick(&mut self) {
        self.network.tick();
        for machine in self.machines.iter_mut().filter(|machine| !machine.is_frozen) {
            machine.frame();
        }
        // `ggrs` sends again by the real clock.
        let is_anyone_reading = self.machines.iter().any(|machine| machine.is_reading);
        if !is_anyone_reading && self.live().filter_map(Party::round).any(|round| round.is_held_up()) {
            std::thread::sleep(Duration::from_millis(8));
        }
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..Ticks::of(seconds).0).for_each(|_| self.tick());
    }

    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..Ticks::of(120.0).0 {
            if is_so(self) {
                return;
            }
            self.tick();
        }
        panic!("gave up: {:?}", self.breakups());
    }

    pub fn live(&self) -> impl Iterator<Item = &Party> {
        self.machines.iter().filter(|machine| !machine.is_frozen).filter_map(|machine| machine.party.as_ref())
    }

    pub fn breakups(&self) -> Vec<Option<Breakup>> {
        self.machines.iter().map(|machine| machine.breakup.clone()).collect()
    }

    pub fn now(&self) -> u32 {
        self.live().find_map(Party::round).map_or(0, |round| round.world().now.0)
    }

    /// Plays to the end, sees that all `count` who are left agree on it, and gives those who dropped out.
    #[track_caller]
    pub fn finish(&mut self, count: usize) -> Vec<PlayerId> {
        self.until(|table| {
            table.live().filter(|party| party.round().is_some()).all(Party::is_the_round_over)
        });
        let worlds: Vec<_> =
            self.live().filter_map(Party::round).map(|round| round.settled_world()).collect();
        assert_eq!(worlds.len(), count, "{:?}", self.breakups());
        assert!(worlds.iter().all(|world| world.outcome.is_some() && world.hash() == worlds[0].hash()));
        worlds[0].player_ids().filter(|&id| worlds[0][id].is_absent).collect()
    }
}

impl Machine {
    fn frame(&mut self) {
        let Some(party) = &mut self.party else { return };
        if let Err(breakup) = party.receive(Ticks::DT) {
            self.breakup = Some(breakup);
            self.party = None;
            return;
        }
        if !party.is_the_round_over()
            && !self.is_reading
            && let Some(round) = party.round_mut()
        {
            let me = round.me;
            if round.world().now == Ticks(0) {
                self.bot = None;
            }
            let bot = self.bot.get_or_insert_with(|| Bot::new(0, me));
            let advance = round.advance(|world| bot.command(world.viewer(me))).unwrap();
            self.told.extend(advance.events);
            self.settled.extend(advance.settled.into_iter().flat_map(|tick| tick.events));
        }
        party.send();
    }
}
