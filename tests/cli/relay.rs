//! A poor line between one guest and its host, on loopback.

use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Each way, in milliseconds: 150 there and back, on average.
const DELAY: std::ops::RangeInclusive<u64> = 50..=100;
const LOSS: f64 = 0.05;

/// It stops when it is dropped.
pub struct Relay {
    pub address: SocketAddr,
    lost: Arc<AtomicUsize>,
}

impl Relay {
    pub fn to(host: SocketAddr, seed: u64) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_nonblocking(true).unwrap();
        let relay = Self { address: socket.local_addr().unwrap(), lost: Arc::default() };
        let lost = relay.lost.clone();
        std::thread::spawn(move || {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut guest = None;
            let mut on_the_way: Vec<(Instant, SocketAddr, Vec<u8>)> = Vec::new();
            let mut buffer = [0; 2000];
            while Arc::strong_count(&lost) > 1 {
                for (_, to, bytes) in on_the_way.extract_if(.., |(due, ..)| *due <= Instant::now()) {
                    socket.send_to(&bytes, to).ok();
                }
                match socket.recv_from(&mut buffer) {
                    Ok(_) if dice.random_bool(LOSS) => drop(lost.fetch_add(1, Ordering::Relaxed)),
                    Ok((length, from)) => {
                        let due = Instant::now() + Duration::from_millis(dice.random_range(DELAY));
                        let to = if from == host { guest } else { Some(host) };
                        guest = guest.or(Some(from));
                        on_the_way.extend(to.map(|to| (due, to, buffer[..length].to_vec())));
                    }
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        std::thread::sleep(Duration::from_millis(1))
                    }
                    Err(_) => {}
                }
            }
        });
        relay
    }

    pub fn packets_lost(&self) -> usize {
        self.lost.load(Ordering::Relaxed)
    }
}
