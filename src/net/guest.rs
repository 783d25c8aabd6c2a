//! A guest's side: knocking, following the host from level to level, and leaving.

use anyhow::{Context, Result, ensure};

use super::address::HostAddress;
use super::breakup::Breakup;
use super::download::{self, Download};
use super::join_code::JoinCode;
use super::link::{GIVES_UP_AFTER_SECONDS, Link, Peer, SPEAKS_EVERY_SECONDS};
use super::packet::{
    Activity, Announcement, Body, Farewell, Knock, RELEASE, Refusal, RoundNumber, Status, Terms, Ticket,
};
use super::rollback::{HOST, Round};
use crate::content::{Faults, Pack};
use crate::platform::Network;
use crate::store::Save;
use crate::world::{Nickname, PlayerId, Roster};

/// Whom to call, and what to say.
#[derive(Clone)]
pub struct Visit {
    pub host: HostAddress,
    pub code: JoinCode,
    pub name: Nickname,
}

/// A level that the host has begun.
pub struct Briefing {
    pub save: Save,
    pub terms: Terms,
}

pub struct PartyGuest {
    link: Link,
    host: Peer,
    pub visit: Visit,
    knock: Knock,
    pack: Pack,
    /// The latest. Until there is one, it is knocking.
    status: Option<Status>,
    level: Option<(RoundNumber, Level)>,
    briefing: Option<Briefing>,
    farewell: Farewell,
    seconds_since_hearing: f32,
    seconds_since_speaking: f32,
}

enum Level {
    Arriving(Download),
    Arrived(Box<Round>),
}

impl PartyGuest {
    pub fn call(network: &dyn Network, visit: Visit, pack: &Pack) -> Result<Self> {
        let (wire, address) = network
            .call(visit.host.as_str())
            .with_context(|| format!("Cannot find the host {}", visit.host.as_str()))?;
        let knock = Knock {
            release: RELEASE.to_owned(),
            code: visit.code.clone(),
            name: visit.name.clone(),
            pack: pack.fingerprint()?,
        };
        Ok(Self {
            link: Link(wire),
            host: Peer { address, ticket: Ticket(network.secret()?.to_le_bytes()) },
            visit,
            knock,
            pack: pack.clone(),
            status: None,
            level: None,
            briefing: None,
            farewell: Farewell::Quit,
            seconds_since_hearing: 0.0,
            seconds_since_speaking: SPEAKS_EVERY_SECONDS,
        })
    }

    /// `None` until it has been let in.
    pub fn activity(&self) -> Option<&Activity> {
        self.status.as_ref().map(|status| &status.activity)
    }

    pub fn me(&self) -> Option<PlayerId> {
        self.status.as_ref().map(|status| status.you)
    }

    pub fn roster(&self) -> Roster {
        self.status.as_ref().map(|status| status.roster.clone()).unwrap_or_default()
    }

    pub fn round(&self) -> Option<&Round> {
        if let Some((_, Level::Arrived(round))) = &self.level { Some(round) } else { None }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        if let Some((_, Level::Arrived(round))) = &mut self.level { Some(round) } else { None }
    }

    pub fn is_the_round_over(&self) -> bool {
        matches!(self.activity(), Some(Activity::Playing(Announcement { is_over: true, .. })))
    }

    /// Once for each level.
    pub fn take_briefing(&mut self) -> Option<Briefing> {
        self.briefing.take()
    }

    pub fn receive(&mut self, seconds: f32) -> Result<(), Breakup> {
        self.seconds_since_hearing += seconds;
        self.seconds_since_speaking += seconds;
        for (sender, body) in self.link.receive() {
            if sender == self.host {
                self.seconds_since_hearing = 0.0;
                self.hear(body)?;
            }
        }
        self.begin_a_level_that_is_whole().map_err(|error| self.cannot_play(&error))?;
        if self.round_mut().is_some_and(|round| round.poll().contains(&HOST)) {
            self.farewell = Farewell::Desync;
            return Err(Breakup::Refused(Refusal::Desync));
        }
        match self.status {
            _ if self.seconds_since_hearing <= GIVES_UP_AFTER_SECONDS => Ok(()),
            Some(_) => Err(Breakup::HostFellSilent),
            None => Err(Breakup::Unreachable(self.visit.host.clone())),
        }
    }

    /// The host is told so when this guest goes.
    pub fn cannot_play(&mut self, error: &anyhow::Error) -> Breakup {
        self.farewell = Farewell::Unplayable;
        let brief = error.downcast_ref().map(Faults::in_brief);
        Breakup::Unplayable(brief.unwrap_or_else(|| format!("{error:#}")))
    }

    fn hear(&mut self, body: Body) -> Result<(), Breakup> {
        match (body, &mut self.level) {
            (Body::Refusal(refusal), _) => return Err(Breakup::Refused(refusal)),
            (Body::Status(status), _) => self.follow(status).map_err(|error| self.cannot_play(&error))?,
            (Body::Part { round, index, bytes }, Some((number, Level::Arriving(download))))
                if round == *number =>
            {
                download.take_in(index, bytes);
            }
            (Body::Letters { round: of, letters }, Some((number, Level::Arrived(round))))
                if of == *number =>
            {
                letters.into_iter().for_each(|letter| round.deliver(letter));
            }
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, mut status: Status) -> Result<()> {
        if self.status.as_ref().is_some_and(|last| last.serial >= status.serial) {
            return Ok(());
        }
        let in_hand = self.level.as_ref().map(|(number, _)| *number);
        match &status.activity {
            Activity::Playing(announcement) if Some(announcement.round) == in_hand => {}
            Activity::Playing(announcement) => {
                let download = Download::of_size(announcement.size)
                    .with_context(|| format!("it is over the limit of {} MB", download::LIMIT_MB))?;
                self.level = Some((announcement.round, Level::Arriving(download)));
                self.briefing = None;
                self.seconds_since_speaking = SPEAKS_EVERY_SECONDS;
            }
            Activity::Choosing | Activity::PlayingWithoutYou => {
                self.level = None;
                self.briefing = None;
            }
        }
        if let Some(departure) = status.departure.take()
            && let Some(round) = self.round_mut()
        {
            round.note_departure(departure);
            // So that the host can tell of the next.
            self.seconds_since_speaking = SPEAKS_EVERY_SECONDS;
        }
        self.status = Some(status);
        Ok(())
    }

    fn begin_a_level_that_is_whole(&mut self) -> Result<()> {
        let Some(Status { you, activity: Activity::Playing(announcement), .. }) = &self.status else {
            return Ok(());
        };
        let Some((_, level)) = &mut self.level else { return Ok(()) };
        let Level::Arriving(download) = level else { return Ok(()) };
        let Some(bytes) = download.whole() else { return Ok(()) };
        let save = Save::from_shared(&bytes, &self.pack)?;
        ensure!(*you != HOST, "it has no place for a guest");
        let Announcement { players, terms, .. } = announcement.clone();
        *level = Level::Arrived(Box::new(Round::new(save.world.clone(), *you, players, terms.until)?));
        self.briefing = Some(Briefing { save, terms });
        Ok(())
    }

    pub fn send(&mut self) {
        if let Some((number, Level::Arrived(round))) = &mut self.level {
            self.link.send_letters(self.host, *number, round.take_letters());
        }
        if self.seconds_since_speaking >= SPEAKS_EVERY_SECONDS {
            self.seconds_since_speaking = 0.0;
            self.link.send(self.host, self.how_things_stand());
        }
    }

    fn how_things_stand(&self) -> Body {
        match &self.level {
            _ if self.status.is_none() => Body::Knock(self.knock.clone()),
            Some((number, Level::Arriving(download))) => {
                Body::Ask { round: *number, parts: download.missing() }
            }
            Some((number, Level::Arrived(round))) => {
                Body::Pulse { round: *number, departures: round.departures().len() }
            }
            None => Body::Pulse { round: RoundNumber::default(), departures: 0 },
        }
    }
}

impl Drop for PartyGuest {
    fn drop(&mut self) {
        self.link.send_last_word(self.host, &Body::Goodbye(self.farewell));
    }
}
