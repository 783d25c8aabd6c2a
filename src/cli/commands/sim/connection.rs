//! Playing one player of a party with no window, as fast as the others and the network allow.

use anyhow::{Context, Result, ensure};

use crate::content::{Faults, Game, Ticks};
use crate::headless::Pilot;
use crate::net::{Advance, Breakup, Briefing, Invitation, Party, PartyGuest, PartyHost, Round, Terms, Visit};
use crate::platform::{Pacer, StopRequest, Udp, tell};
use crate::store::Save;
use crate::world::{Command, Event, PlayerCount, PlayerId, World};

/// While there is nothing to do but wait for a packet.
const LOOKS_PER_SECOND: u32 = 500;
const FLAT_OUT: u32 = u32::MAX;

pub struct Connection {
    party: Party,
    pacer: Pacer,
    /// So that the others get a goodbye, and need not wait.
    stop: StopRequest,
    /// The next level, if the host began it before this guest had left the last.
    early_briefing: Option<Briefing>,
    has_finished_a_level: bool,
}

impl Connection {
    /// It waits until all `players` are there.
    pub fn host(invitation: Invitation, players: PlayerCount, game: &Game) -> Result<Self> {
        let host = PartyHost::listen(&Udp, Invitation { players: Some(players), ..invitation }, game)?;
        tell(host.directions());
        let mut connection = Self::of(host.into())?;
        while connection.party.roster().ids().len() < players.get() {
            connection.exchange(LOOKS_PER_SECOND)?;
        }
        Ok(connection)
    }

    pub fn join(visit: Visit, game: &Game) -> Result<Self> {
        Self::of(PartyGuest::call(&Udp, visit, &game.pack)?.into())
    }

    fn of(party: Party) -> Result<Self> {
        let stop = StopRequest::listen()?;
        Ok(Self { party, pacer: Pacer::start(), stop, early_briefing: None, has_finished_a_level: false })
    }

    /// For the host.
    pub fn begin(&mut self, save: &mut Save, until: Ticks) -> Result<()> {
        let host = self.party.as_host().context("only the host can begin a level")?;
        host.begin(save, Terms { tells_the_story: false, until: Some(until) })
    }

    /// For a guest. `None` if the host has gone, with a level played to its end.
    pub fn await_a_level(&mut self) -> Result<Option<Briefing>> {
        loop {
            if let Some(briefing) = self.early_briefing.take() {
                return Ok(Some(briefing));
            }
            self.play_idly()?;
            match self.exchange(LOOKS_PER_SECOND) {
                Err(error)
                    if self.has_finished_a_level
                        && error.downcast_ref().is_some_and(Breakup::is_the_hosts_going) =>
                {
                    return Ok(None);
                }
                result => result?,
            }
        }
    }

    pub fn me(&self) -> PlayerId {
        self.party.round().map_or(PlayerId::FIRST, |round| round.me)
    }

    /// It shows `watch` each tick once that is settled, and gives the world at the end, or at `leaves_at`.
    /// `None` if the host gives the level up.
    pub fn play(
        &mut self,
        pilot: &mut Pilot,
        leaves_at: Option<Ticks>,
        mut watch: impl FnMut(&World, &[Event]) -> Result<()>,
    ) -> Result<Option<World>> {
        self.has_finished_a_level = false;
        while self.early_briefing.is_none()
            && let Some(round) = self.party.round_mut()
        {
            for tick in advance(round, pilot)?.settled {
                watch(&tick.world, &tick.events)?;
                if leaves_at.is_some_and(|limit| tick.world.now >= limit) {
                    return Ok(Some(World::clone(&tick.world)));
                }
            }
            if round.has_ended() {
                self.has_finished_a_level = true;
                return Ok(Some(World::clone(round.settled_world())));
            }
            let rate = if round.is_held_up() { LOOKS_PER_SECOND } else { FLAT_OUT };
            self.exchange(rate)?;
        }
        Ok(None)
    }

    /// For the host, whom the rest need until they have seen the end too.
    pub fn see_the_rest_to_the_end(&mut self) -> Result<()> {
        while !self.party.is_the_round_over() {
            self.play_idly()?;
            self.exchange(LOOKS_PER_SECOND)?;
        }
        Ok(())
    }

    fn play_idly(&mut self) -> Result<()> {
        if !self.party.is_the_round_over()
            && let Some(round) = self.party.round_mut()
        {
            advance(round, &mut Pilot::Idle)?;
        }
        Ok(())
    }

    fn exchange(&mut self, per_second: u32) -> Result<()> {
        ensure!(!self.stop.has_come(), "stopped before the end");
        self.party.send();
        self.party.receive(self.pacer.wait(per_second))?;
        match &mut self.party {
            Party::Host(host) => host.take_news().into_iter().for_each(tell),
            Party::Guest(guest) => self.early_briefing = guest.take_briefing(),
        }
        Ok(())
    }
}

fn advance(round: &mut Round, pilot: &mut Pilot) -> Result<Advance> {
    let me = round.me;
    let mut fault: Option<Faults> = None;
    let advance = round.advance(|world| {
        pilot.command(world.viewer(me)).unwrap_or_else(|faults| {
            fault = Some(faults);
            Command::default()
        })
    })?;
    fault.map_or(Ok(advance), |faults| Err(faults.into()))
}
