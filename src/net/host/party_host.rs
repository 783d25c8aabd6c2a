//! Keeping a party: hearing each guest, telling each how things stand, and letting go of those who have gone.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};

use super::door::{Door, Invitation};
use super::hosted_round::HostedRound;
use super::member::{Involvement, Member};
use crate::content::Game;
use crate::net::download::MOST_ASKED_FOR;
use crate::net::join_code::JoinCode;
use crate::net::link::{GIVES_UP_AFTER_SECONDS, Link, Peer, SPEAKS_EVERY_SECONDS};
use crate::net::packet::{Activity, Body, Farewell, Knock, Refusal, RoundNumber, Status, Terms};
use crate::net::rollback::{HOST, Letter, Round};
use crate::platform::Network;
use crate::store::Save;
use crate::world::{Nickname, PlayerId, Roster};

pub struct PartyHost {
    link: Link,
    door: Door,
    name: Nickname,
    members: Vec<Member>,
    hosted: Option<HostedRound>,
    rounds_begun: u32,
    statuses_sent: u32,
    seconds_since_speaking: f32,
    news: Vec<String>,
}

impl PartyHost {
    pub fn listen(network: &dyn Network, invitation: Invitation, game: &Game) -> Result<Self> {
        let Invitation { port, code, name, players } = invitation;
        let code = code.unwrap_or(JoinCode::from_secret(network.secret()?));
        let door = Door::new(code, players, game)?;
        let wire = network.listen(port.0).with_context(|| format!("Cannot host on port {port}"))?;
        Ok(Self {
            link: Link(wire),
            door,
            name,
            members: Vec::new(),
            hosted: None,
            rounds_begun: 0,
            statuses_sent: 0,
            seconds_since_speaking: 0.0,
            news: Vec::new(),
        })
    }

    pub fn code(&self) -> &JoinCode {
        &self.door.code
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.link.0.addresses()
    }

    /// One line with all that a friend needs.
    pub fn directions(&self) -> String {
        let addresses: Vec<String> = self.addresses().iter().map(SocketAddr::to_string).collect();
        format!("Hosting on {} with the code {}", addresses.join(" and "), self.code())
    }

    pub fn roster(&self) -> Roster {
        let mut roster = Roster::default();
        roster.0[HOST.index()] = Some(self.name.clone());
        for member in &self.members {
            roster.0[member.id.index()] = Some(member.name.clone());
        }
        roster
    }

    /// Who has come and gone since it was last asked.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    pub fn round(&self) -> Option<&Round> {
        self.hosted.as_ref().map(|hosted| &hosted.round)
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.hosted.as_mut().map(|hosted| &mut hosted.round)
    }

    /// It refuses a game that the guests do not have.
    pub fn change_game(&mut self, game: &Game) -> Result<()> {
        let is_shared = self.members.is_empty() || game.pack.fingerprint()? == self.door.pack;
        ensure!(is_shared, "That is from another pack than the one that the party joined with.");
        Ok(self.door.ask_for_the_pack_of(game)?)
    }

    /// Seats everyone who is here in the save's world, and starts them on it.
    pub fn begin(&mut self, save: &mut Save, terms: Terms) -> Result<()> {
        let players = self.roster();
        save.world.seat(&players.ids());
        self.hosted = Some(HostedRound::new(RoundNumber(self.rounds_begun + 1), save, players, terms)?);
        self.rounds_begun += 1;
        for member in &mut self.members {
            member.in_the_round = Some(Involvement::default());
        }
        self.speak_at_once();
        Ok(())
    }

    /// Takes everyone back to the lobby.
    pub fn end_round(&mut self) {
        self.hosted = None;
        self.speak_at_once();
    }

    pub fn remove(&mut self, id: PlayerId) {
        self.let_go(id, Refusal::Removed, "has been removed");
    }

    pub fn receive(&mut self, seconds: f32) {
        self.seconds_since_speaking += seconds;
        for member in &mut self.members {
            member.seconds_since_hearing += seconds;
        }
        for (sender, body) in self.link.receive() {
            match (self.members.iter().position(|member| member.peer == sender), body) {
                (Some(index), body) => self.hear(index, body),
                (None, Body::Knock(knock)) => self.answer(sender, &knock),
                (None, Body::Pulse { .. } | Body::Ask { .. }) => {
                    self.link.send(sender, Body::Refusal(Refusal::Dropped));
                }
                (None, _) => {}
            }
        }
        self.let_go_of_the_lost(seconds);
    }

    fn answer(&mut self, peer: Peer, knock: &Knock) {
        // One who has crashed and started again goes on knocking until their old place is free.
        let is_their_ghost = |member: &Member| member.name == knock.name && member.has_gone_quiet();
        if knock.code == self.door.code && self.members.iter().any(is_their_ghost) {
            return;
        }
        match self.door.admit(knock, &self.roster()) {
            Ok(id) => {
                let name = knock.name.clone();
                self.members.push(Member { id, peer, name, seconds_since_hearing: 0.0, in_the_round: None });
                let when = if self.hosted.is_some() { ", and will play from the next level" } else { "" };
                self.news.push(format!("{} has joined{when}.", self.roster().name(id)));
                self.speak_at_once();
            }
            Err(refusal) => self.link.send(peer, Body::Refusal(refusal)),
        }
    }

    fn hear(&mut self, index: usize, body: Body) {
        let member = &mut self.members[index];
        member.seconds_since_hearing = 0.0;
        let id = member.id;
        if let Body::Goodbye(farewell) = body {
            return self.let_go(id, Refusal::Dropped, why_they_left(farewell));
        }
        let (Some(hosted), Some(involvement)) = (&mut self.hosted, &mut member.in_the_round) else { return };
        match body {
            Body::Pulse { round, departures } if round == hosted.number => {
                involvement.departures_heard_of = involvement.departures_heard_of.max(departures);
            }
            Body::Ask { round, parts } if round == hosted.number => {
                involvement.parts_wanted = parts.into_iter().take(MOST_ASKED_FOR).collect();
            }
            Body::Letters { round, letters } if round == hosted.number => {
                let onward = hosted.sort(id, letters);
                self.post(onward);
            }
            _ => {}
        }
    }

    fn post(&mut self, letters: Vec<Letter>) {
        for letter in letters {
            let addressee = self.members.iter_mut().find(|member| member.id == letter.to);
            if let Some(involvement) = addressee.and_then(|member| member.in_the_round.as_mut()) {
                involvement.post(letter);
            }
        }
    }

    fn let_go_of_the_lost(&mut self, seconds: f32) {
        for id in self.round_mut().map(Round::poll).unwrap_or_default() {
            self.let_go(id, Refusal::Desync, why_they_left(Farewell::Desync));
        }
        let laggard = self.hosted.as_mut().and_then(|hosted| hosted.laggard(seconds));
        let silent = self.members.iter().find(|member| member.seconds_since_hearing > GIVES_UP_AFTER_SECONDS);
        if let Some(id) = laggard.or(silent.map(|member| member.id)) {
            self.let_go(id, Refusal::Dropped, "has stopped answering, and has been dropped");
        }
    }

    fn let_go(&mut self, id: PlayerId, refusal: Refusal, why: &str) {
        let Some(index) = self.members.iter().position(|member| member.id == id) else { return };
        self.news.push(format!("{} {why}.", self.roster().name(id)));
        let member = self.members.remove(index);
        self.link.send_last_word(member.peer, &Body::Refusal(refusal));
        if let Some(round) = self.round_mut() {
            round.declare_departure(id);
        }
        self.speak_at_once();
    }

    fn speak_at_once(&mut self) {
        self.seconds_since_speaking = SPEAKS_EVERY_SECONDS;
    }

    pub fn send(&mut self) {
        let own = self.round_mut().map(Round::take_letters).unwrap_or_default();
        self.post(own);
        if self.seconds_since_speaking >= SPEAKS_EVERY_SECONDS {
            self.seconds_since_speaking = 0.0;
            self.statuses_sent += 1;
            self.post(self.hosted.as_ref().map(HostedRound::make_up_for_lost_letters).unwrap_or_default());
            for member in &self.members {
                self.link.send(member.peer, Body::Status(self.status_for(member)));
            }
        }
        let Some(hosted) = &self.hosted else { return };
        for member in &mut self.members {
            let Some(involvement) = &mut member.in_the_round else { continue };
            for part in involvement.parts_wanted.drain(..).filter_map(|index| hosted.part(index)) {
                self.link.send(member.peer, part);
            }
            self.link.send_letters(member.peer, hosted.number, involvement.outbox.drain(..));
        }
    }

    fn status_for(&self, member: &Member) -> Status {
        let (activity, departure) = match (&self.hosted, &member.in_the_round) {
            (Some(hosted), Some(involvement)) => {
                let unheard = hosted.round.departures().get(involvement.departures_heard_of);
                (Activity::Playing(hosted.announcement()), unheard.cloned())
            }
            (Some(_), None) => (Activity::PlayingWithoutYou, None),
            (None, _) => (Activity::Choosing, None),
        };
        Status { serial: self.statuses_sent, you: member.id, roster: self.roster(), activity, departure }
    }
}

impl Drop for PartyHost {
    fn drop(&mut self) {
        for member in &self.members {
            self.link.send_last_word(member.peer, &Body::Refusal(Refusal::Closed));
        }
    }
}

fn why_they_left(farewell: Farewell) -> &'static str {
    match farewell {
        Farewell::Quit => "has left",
        Farewell::Desync => "fell out of step (a desync), and has been dropped",
        Farewell::Unplayable => "could not load the level, and has left",
    }
}
