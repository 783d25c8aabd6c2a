//! All that a host and a guest say to each other. Any packet may be lost, repeated or late, so each says how things
//! stand, and is sent again until they stand otherwise.

use serde::{Deserialize, Serialize};

use super::join_code::JoinCode;
use super::rollback::{Departure, Letter};
use crate::content::Ticks;
use crate::world::{Nickname, PlayerId, Roster};

pub const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// Small enough not to be split on any usual path.
pub const LARGEST_PACKET: usize = 1200;
const MAGIC: [u8; 4] = *b"BRDC";

/// A guest's secret, which every packet to or from that guest carries.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ticket(pub [u8; 8]);

/// It counts the levels that a host has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundNumber(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packet {
    pub ticket: Ticket,
    pub body: Body,
}

/// The first two must be written alike by every release, so that one can tell another why it is refused.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Body {
    Knock(Knock),
    Refusal(Refusal),
    /// A guest is still there, and has heard of this many departures.
    Pulse {
        round: RoundNumber,
        departures: usize,
    },
    Goodbye(Farewell),
    Status(Status),
    /// For these parts of the level.
    Ask {
        round: RoundNumber,
        parts: Vec<u16>,
    },
    Part {
        round: RoundNumber,
        index: u16,
        bytes: Vec<u8>,
    },
    Letters {
        round: RoundNumber,
        letters: Vec<Letter>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Knock {
    pub release: String,
    pub code: JoinCode,
    pub name: Nickname,
    /// Its fingerprint.
    pub pack: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// With the host's.
    OtherRelease(String),
    WrongCode,
    /// With the name of the host's.
    OtherPack(String),
    Full,
    Closed,
    Dropped,
    Removed,
    Desync,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Farewell {
    Quit,
    Desync,
    Unplayable,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Status {
    /// A later one has a higher number.
    pub serial: u32,
    pub you: PlayerId,
    pub roster: Roster,
    pub activity: Activity,
    /// The first that the guest has not heard of.
    pub departure: Option<Departure>,
}

/// What the host is doing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Choosing,
    PlayingWithoutYou,
    Playing(Announcement),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Announcement {
    pub round: RoundNumber,
    /// Those who began it.
    pub players: Roster,
    pub terms: Terms,
    /// Of the level as it is sent, in bytes.
    pub size: usize,
    /// Whether everyone has surely seen it end.
    pub is_over: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub tells_the_story: bool,
    /// The tick at which it stops, won or not.
    pub until: Option<Ticks>,
}

impl Packet {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_extend(self, MAGIC.to_vec()).expect("a packet is plain data")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        if bytes.len() > LARGEST_PACKET {
            return None;
        }
        postcard::from_bytes(bytes.strip_prefix(&MAGIC)?).ok()
    }
}
