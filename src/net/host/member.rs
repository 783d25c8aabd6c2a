//! What a host keeps of each guest.

use crate::net::link::{Peer, SPEAKS_EVERY_SECONDS};
use crate::net::rollback::Letter;
use crate::world::{Nickname, PlayerId};

pub struct Member {
    pub id: PlayerId,
    pub peer: Peer,
    pub name: Nickname,
    pub seconds_since_hearing: f32,
    /// `None` for one who came after the level began.
    pub in_the_round: Option<Involvement>,
}

#[derive(Default)]
pub struct Involvement {
    pub departures_heard_of: usize,
    pub parts_wanted: Vec<u16>,
    pub outbox: Vec<Letter>,
}

impl Member {
    pub fn has_gone_quiet(&self) -> bool {
        self.seconds_since_hearing > SPEAKS_EVERY_SECONDS * 1.5
    }
}

impl Involvement {
    /// Far more than honest players send in a frame, so that one guest cannot flood another.
    const MOST_LETTERS_FROM_EACH: usize = 64;

    pub fn post(&mut self, letter: Letter) {
        let waiting = self.outbox.iter().filter(|earlier| earlier.from == letter.from).count();
        if waiting < Self::MOST_LETTERS_FROM_EACH {
            self.outbox.push(letter);
        }
    }
}
