//! The messages of `ggrs`, in a form that can be read. Its own keep their fields private, so these follow their layout.

use ggrs::Frame;
use serde::{Deserialize, Serialize};

use super::config::{PackedCommand, WINDOW};
use crate::world::PlayerId;

/// `ggrs` tells sessions apart by a number. Rounds and tickets do that here, so it is always this.
const SESSION: u16 = 1;
/// Each command is written after its length.
const RECORD_SIZE: usize = 2 + size_of::<PackedCommand>();
pub const MOST_COMMANDS: usize = 3 * WINDOW as usize;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    pub from: PlayerId,
    pub to: PlayerId,
    pub message: PeerMessage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PeerMessage {
    SyncRequest(u32),
    SyncReply(u32),
    Inputs(Inputs),
    InputAck(Frame),
    QualityReport { frame_advantage: i16, ping: u128 },
    QualityReply { pong: u128 },
    ChecksumReport { checksum: u128, frame: Frame },
    KeepAlive,
}

/// All of a player's commands that the other has not acknowledged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inputs {
    /// For each player, whether they have gone, and their last frame.
    pub gossip: Vec<(bool, Frame)>,
    pub is_leaving: bool,
    pub first_frame: Frame,
    pub acknowledged: Frame,
    pub bytes: Vec<u8>,
}

impl Letter {
    pub fn size(&self) -> usize {
        postcard::to_stdvec(self).map_or(0, |bytes| bytes.len())
    }
}

impl PeerMessage {
    /// The last frame that its sender has of the other's.
    pub fn acknowledged(&self) -> Option<Frame> {
        match *self {
            Self::Inputs(Inputs { acknowledged: frame, .. }) | Self::InputAck(frame) => Some(frame),
            _ => None,
        }
    }

    pub fn of(message: &ggrs::Message) -> Self {
        let bytes = postcard::to_stdvec(message).expect("a message is plain data");
        let (_, message): (u16, Self) = postcard::from_bytes(&bytes).expect("this follows its layout");
        message
    }

    pub fn for_ggrs(&self) -> ggrs::Message {
        let bytes = postcard::to_stdvec(&(SESSION, self)).expect("a message is plain data");
        postcard::from_bytes(&bytes).expect("this follows its layout")
    }
}

impl Inputs {
    /// What goes in `bytes`.
    pub fn write(mut before: PackedCommand, commands: &[PackedCommand]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &command in commands {
            bytes.extend((size_of::<PackedCommand>() as u16).to_le_bytes());
            bytes.extend(command.0.iter().zip(before.0).map(|(new, old)| new ^ old));
            before = command;
        }
        bitfield_rle::encode(bytes)
    }

    /// `None` unless it is a few whole commands. Each is written as its difference from the one `before`.
    pub fn commands(&self, mut before: PackedCommand) -> Option<Vec<PackedCommand>> {
        let bytes = expand_runs(&self.bytes)?;
        let (records, []) = bytes.as_chunks::<RECORD_SIZE>() else { return None };
        let mut commands = Vec::new();
        for [low, high, difference @ ..] in records {
            if usize::from(u16::from_le_bytes([*low, *high])) != difference.len() {
                return None;
            }
            before = PackedCommand(std::array::from_fn(|index| before.0[index] ^ difference[index]));
            commands.push(before);
        }
        (!commands.is_empty()).then_some(commands)
    }
}

/// What `bitfield-rle` does for `ggrs`, but with no panic at a bad run, and no room made for a huge one.
fn expand_runs(mut packed: &[u8]) -> Option<Vec<u8>> {
    const MOST: usize = MOST_COMMANDS * RECORD_SIZE;
    let mut bytes = Vec::new();
    if packed.len() > 2 * MOST {
        return None;
    }
    while !packed.is_empty() {
        let (header, rest): (u16, &[u8]) = postcard::take_from_bytes(packed).ok()?;
        let header = usize::from(header);
        let is_a_repeat = header & 1 == 1;
        if is_a_repeat {
            let byte = if header & 2 == 0 { 0 } else { u8::MAX };
            bytes.resize(bytes.len() + (header >> 2), byte);
            packed = rest;
        } else {
            let (literal, rest) = rest.split_at_checked(header >> 1)?;
            bytes.extend(literal);
            packed = rest;
        }
        if bytes.len() > MOST {
            return None;
        }
    }
    Some(bytes)
}
