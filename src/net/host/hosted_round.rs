//! A round as its host runs it: sending the level, passing letters on, and knowing who is holding it up.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use ggrs::{Frame, NULL_FRAME};

use crate::net::download::{LIMIT_MB, PART_SIZE};
use crate::net::packet::{Announcement, Body, RoundNumber, Terms};
use crate::net::rollback::{HOST, Letter, Round};
use crate::store::Save;
use crate::world::{PlayerId, Roster};

const WAITS_SECONDS: f32 = 4.0;
/// Long enough to load a level and read its story.
const WAITS_AT_THE_START_SECONDS: f32 = 60.0;

pub struct HostedRound {
    pub number: RoundNumber,
    pub round: Round,
    terms: Terms,
    level: Vec<u8>,
    /// The last frame of each guest's that has been passed on to each other guest.
    passed_on: BTreeMap<(PlayerId, PlayerId), Frame>,
    seconds_held_up: f32,
    /// The one who was furthest behind while they passed.
    slowest: Option<PlayerId>,
}

impl HostedRound {
    pub fn new(number: RoundNumber, save: &Save, players: Roster, terms: Terms) -> Result<Self> {
        let level = save.to_shared()?;
        ensure!(
            level.len() <= LIMIT_MB << 20,
            "this level is over the limit of {LIMIT_MB} MB, packed, for co-op"
        );
        let round = Round::new(save.world.clone(), HOST, players, terms.until)?;
        Ok(Self {
            number,
            round,
            terms,
            level,
            passed_on: BTreeMap::new(),
            seconds_held_up: 0.0,
            slowest: None,
        })
    }

    pub fn announcement(&self) -> Announcement {
        Announcement {
            round: self.number,
            players: self.round.players.clone(),
            terms: self.terms,
            size: self.level.len(),
            is_over: self.round.have_all_seen_the_end(),
        }
    }

    pub fn part(&self, index: u16) -> Option<Body> {
        let bytes = self.level.chunks(PART_SIZE).nth(index.into())?.to_vec();
        Some(Body::Part { round: self.number, index, bytes })
    }

    /// Takes in what a guest has sent, and gives what is to be passed on. Whatever a letter says, it is that guest's.
    pub fn sort(&mut self, sender: PlayerId, mut letters: Vec<Letter>) -> Vec<Letter> {
        for letter in &mut letters {
            letter.from = sender;
        }
        for letter in letters.extract_if(.., |letter| letter.to == HOST) {
            self.round.deliver(letter);
        }
        letters.retain(|letter| self.round.vouches_for(letter));
        for letter in &letters {
            let furthest = self.passed_on.entry((sender, letter.to)).or_insert(NULL_FRAME);
            *furthest = letter.last_frame().unwrap_or(NULL_FRAME).max(*furthest);
        }
        letters
    }

    /// The guest who has kept the rest waiting for too long, if one has.
    pub fn laggard(&mut self, seconds: f32) -> Option<PlayerId> {
        let is_held_up = self.round.is_held_up() && !self.round.have_all_seen_the_end();
        let guests = self.round.others();
        let rank = |&guest: &PlayerId| (self.progress_of(guest, &guests), self.round.last_frame_of(guest));
        let guest = guests.iter().copied().min_by_key(rank).filter(|_| is_held_up);
        if guest != self.slowest {
            self.slowest = guest;
            self.seconds_held_up = 0.0;
        }
        self.seconds_held_up += seconds;
        let has_begun = self.round.last_frame_of(guest?) > NULL_FRAME;
        let patience = if has_begun { WAITS_SECONDS } else { WAITS_AT_THE_START_SECONDS };
        guest.filter(|_| self.seconds_held_up > patience)
    }

    /// One who keeps their commands from another is no further on than that.
    fn progress_of(&self, guest: PlayerId, guests: &[PlayerId]) -> Frame {
        let others = guests.iter().filter(|&&other| other != guest);
        let passed_on =
            others.map(|&other| self.passed_on.get(&(guest, other)).copied().unwrap_or(NULL_FRAME));
        passed_on.fold(self.round.last_frame_of(guest), Frame::min)
    }
}
