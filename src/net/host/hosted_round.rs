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
    /// The last frame that the first guest has said that it has of the second's.
    acknowledged: BTreeMap<(PlayerId, PlayerId), Frame>,
    /// The guest who is holding play up, and their last frame.
    awaited: Option<(PlayerId, Frame)>,
    /// With no change in that.
    seconds_waited: f32,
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
            acknowledged: BTreeMap::new(),
            seconds_waited: 0.0,
            awaited: None,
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
            if let Some(frame) = letter.message.acknowledged() {
                let furthest = self.acknowledged.entry((sender, letter.to)).or_insert(NULL_FRAME);
                *furthest = frame.max(*furthest);
            }
        }
        letters
    }

    /// While play is held up, what each guest lacks of another's commands. So one who has crashed, or keeps
    /// them back, cannot make another seem to be the slow one.
    pub fn make_up_for_lost_letters(&self) -> Vec<Letter> {
        let guests = if self.is_held_up() { self.round.others() } else { Vec::new() };
        let acknowledged = |by, of| self.acknowledged.get(&(by, of)).copied().unwrap_or(NULL_FRAME);
        let pairs = guests.iter().flat_map(|&from| guests.iter().map(move |&to| (from, to)));
        let copy = |(from, to)| {
            let inputs = self.round.commands_of(from, acknowledged(to, from), acknowledged(from, to))?;
            Some(Letter { from, to, message: inputs })
        };
        pairs.filter(|(from, to)| from != to).filter_map(copy).collect()
    }

    fn is_held_up(&self) -> bool {
        self.round.is_held_up() && !self.round.have_all_seen_the_end()
    }

    /// The guest who has kept the rest waiting for too long, if one has.
    pub fn laggard(&mut self, seconds: f32) -> Option<PlayerId> {
        let awaited = self.round.awaited().filter(|_| self.is_held_up());
        let awaited = awaited.map(|guest| (guest, self.round.last_frame_of(guest)));
        if awaited != self.awaited {
            self.awaited = awaited;
            self.seconds_waited = 0.0;
        }
        self.seconds_waited += seconds;
        let (guest, last_frame) = awaited?;
        let patience = if last_frame == NULL_FRAME { WAITS_AT_THE_START_SECONDS } else { WAITS_SECONDS };
        (self.seconds_waited > patience).then_some(guest)
    }
}
