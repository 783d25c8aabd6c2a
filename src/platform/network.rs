//! Datagrams, and the secrets that tell a friend's from a stranger's.

use std::io;
use std::net::SocketAddr;

pub trait Network {
    /// A wire that anyone can send to.
    fn listen(&self, at: SocketAddr) -> io::Result<Box<dyn Wire>>;

    /// A wire that only `host`, written as `NAME:PORT`, can send to, and the address of that host.
    fn call(&self, host: &str) -> io::Result<(Box<dyn Wire>, SocketAddr)>;

    /// A number that nobody could guess.
    fn secret(&self) -> io::Result<u64>;
}

/// Nothing on it waits.
pub trait Wire {
    /// One that cannot be sent is lost, as any may be.
    fn send(&self, bytes: &[u8], to: SocketAddr);

    /// The length and sender of the next datagram, which is cut short if `buffer` has no room for it.
    fn receive(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)>;

    /// Where it can be reached, the likeliest first.
    fn addresses(&self) -> Vec<SocketAddr>;
}
