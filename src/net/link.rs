//! Packets over a wire, in bounded amounts.

use std::io::ErrorKind;
use std::net::SocketAddr;

use super::packet::{Body, LARGEST_PACKET, Packet, RoundNumber, Ticket};
use super::rollback::Letter;
use crate::platform::Wire;

/// How often each side says how things stand.
pub const SPEAKS_EVERY_SECONDS: f32 = 0.2;
pub const GIVES_UP_AFTER_SECONDS: f32 = 10.0;
/// So that a flood cannot hold up a frame for long. The system drops what there is no room for.
const MOST_READ_AT_ONCE: usize = 1024;
/// What a packet has room for besides its header.
const ROOM_FOR_LETTERS: usize = LARGEST_PACKET - 32;
/// A last word cannot wait to be asked for again.
const LAST_WORDS_ARE_SAID: usize = 3;

pub struct Link(pub Box<dyn Wire>);

/// The other end.
#[derive(Clone, Copy, PartialEq)]
pub struct Peer {
    pub address: SocketAddr,
    pub ticket: Ticket,
}

impl Link {
    /// Whatever is not a packet is passed over.
    pub fn receive(&self) -> Vec<(Peer, Body)> {
        let mut buffer = [0; LARGEST_PACKET + 1];
        let mut packets = Vec::new();
        for _ in 0..MOST_READ_AT_ONCE {
            match self.0.receive(&mut buffer) {
                Ok((length, address)) => {
                    if let Some(Packet { ticket, body }) = Packet::from_bytes(&buffer[..length]) {
                        packets.push((Peer { address, ticket }, body));
                    }
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Word that an earlier packet did not arrive.
                Err(_) => {}
            }
        }
        packets
    }

    pub fn send(&self, to: Peer, body: Body) {
        self.0.send(&Packet { ticket: to.ticket, body }.to_bytes(), to.address);
    }

    pub fn send_last_word(&self, to: Peer, body: &Body) {
        for _ in 0..LAST_WORDS_ARE_SAID {
            self.send(to, body.clone());
        }
    }

    /// In as few packets as will hold them.
    pub fn send_letters(&self, to: Peer, round: RoundNumber, letters: impl IntoIterator<Item = Letter>) {
        let mut letters = letters.into_iter().peekable();
        while let Some(first) = letters.next() {
            let mut size = first.size();
            let mut batch = vec![first];
            while let Some(next) = letters.next_if(|next| size + next.size() <= ROOM_FOR_LETTERS) {
                size += next.size();
                batch.push(next);
            }
            self.send(to, Body::Letters { round, letters: batch });
        }
    }
}
