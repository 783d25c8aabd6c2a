//! Packets that no honest machine would send, from strangers, from guests and from a host.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::table::{FIRST_GUESTS_PORT, GAME, HOST_PORT, Table, for_each_seed, level, perfect};
use crate::content::{Game, LevelIndex, Pack, Profile, Ticks};
use crate::net::packet::{Activity, Body, Packet};
use crate::net::rollback::{Departure, Inputs, Letter, PackedCommand, PeerMessage};
use crate::net::switchboard::Datagram;
use crate::net::{Breakup, Party};
use crate::platform::Network;
use crate::store::{Notes, Save};
use crate::world::{Command, Dice, Event, Options, PlayerId, Stage, World};

const BO: u16 = FIRST_GUESTS_PORT;
const EDGES: [i32; 9] = [i32::MIN, -2, -1, 0, 1, 127, 200, 1 << 20, i32::MAX];

impl Table {
    /// Changes each packet that is on its way from a port.
    fn tamper(&self, from: u16, mut change: impl FnMut(&mut Body)) {
        for datagram in
            self.network.0.borrow_mut().in_flight.iter_mut().filter(|datagram| datagram.from == from)
        {
            if let Some(mut packet) = Packet::from_bytes(&datagram.bytes) {
                change(&mut packet.body);
                datagram.bytes = packet.to_bytes();
            }
        }
    }

    fn tamper_with_letters(&self, from: u16, mut change: impl FnMut(&mut Vec<Letter>)) {
        self.tamper(from, |body| {
            if let Body::Letters { letters, .. } = body {
                change(letters);
            }
        });
    }

    fn is_over(&self) -> bool {
        self.live().next().is_none_or(Party::is_the_round_over)
    }
}

/// As `ggrs` writes them, after a player has stood still.
fn written(commands: &[Command]) -> Vec<u8> {
    Inputs::write(PackedCommand::default(), &commands.iter().map(|&it| it.into()).collect::<Vec<_>>())
}

fn nasty_message(now: i32, dice: &mut Dice) -> PeerMessage {
    let mut frame =
        || if dice.random() { *EDGES.choose(dice).unwrap() } else { now + dice.random_range(-40..40) };
    let [first_frame, acknowledged, other] = [frame(), frame(), frame()];
    let runs = [
        written(&vec![Command::default(); dice.random_range(0..200)]),
        vec![0xff; 9],
        vec![0xfd, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f],
        vec![0x7e, 1],
        bitfield_rle::encode([200, 0, 1, 2, 3, 4, 5, 6, 7, 8]),
    ];
    let bytes = runs.choose(dice).unwrap().clone();
    let gossip = vec![(true, other); dice.random_range(0..6)];
    match dice.random_range(0..10) {
        0 => PeerMessage::InputAck(other),
        1 => PeerMessage::QualityReply { pong: *[0, 1, u128::MAX].choose(dice).unwrap() },
        2 => PeerMessage::QualityReport { frame_advantage: other as i16, ping: u128::MAX },
        3 => PeerMessage::ChecksumReport { checksum: 0, frame: other | 1 },
        4 => PeerMessage::SyncRequest(7),
        _ => PeerMessage::Inputs(Inputs {
            gossip,
            is_leaving: dice.random(),
            first_frame,
            acknowledged,
            bytes,
        }),
    }
}

#[test]
fn a_strangers_rubbish_huge_packets_and_replays_change_nothing_and_get_no_longer_an_answer() {
    let mut table = Table::playing(perfect(), 2);
    let (wire, host) = table.network.call(&format!("127.0.0.1:{HOST_PORT}")).unwrap();
    let mut dice = Dice::seed_from_u64(0);
    while !table.is_over() {
        let overheard: Vec<Vec<u8>> =
            table.network.0.borrow().in_flight.iter().map(|it| it.bytes.clone()).collect();
        for mut bytes in overheard {
            wire.send(&bytes, host);
            let at = dice.random_range(0..bytes.len());
            bytes[at] = dice.random();
            wire.send(&bytes, host);
            wire.send(&bytes[..at], host);
            bytes.resize(65_000, 0xff);
            wire.send(&bytes, host);
        }
        table.tick();
        let mut answer = [0; 2000];
        while let Ok((length, _)) = wire.receive(&mut answer) {
            assert!(length <= 15, "{:?}", Packet::from_bytes(&answer[..length]));
        }
    }
    assert_eq!(table.finish(2), []);
    assert_eq!(table.host().take_news(), ["Bo has joined."]);
}

#[test]
fn a_guest_cannot_act_for_another_or_have_another_dropped() {
    let mut table = Table::playing(perfect(), 3);
    let marking = written(&[Command { mark: true, ..Command::default() }; 8]);
    let mut forged = 0;
    while !table.is_over() {
        let now = table.now() as i32;
        table.tamper_with_letters(BO, |letters| {
            for letter in letters.iter_mut() {
                if let PeerMessage::Inputs(inputs) = &mut letter.message
                    && letter.to == PlayerId(0)
                {
                    inputs.gossip = vec![(true, 0); 3];
                    inputs.is_leaving = true;
                }
            }
            for (from, to) in [(2, 0), (0, 2), (2, 2), (200, 0), (2, 200)] {
                let inputs =
                    Inputs { first_frame: 0, acknowledged: now, bytes: marking.clone(), ..Inputs::default() };
                letters.push(Letter {
                    from: PlayerId(from),
                    to: PlayerId(to),
                    message: PeerMessage::Inputs(inputs),
                });
                forged += 1;
            }
        });
        table.tick();
    }
    assert!(forged > 1000);
    assert_eq!(table.finish(3), []);
    let is_a_mark = |event: &Event| matches!(event, Event::Marked { .. });
    assert!(table.machines.iter().all(|machine| !machine.told.iter().any(is_a_mark)));
}

#[test]
fn a_guest_who_keeps_commands_from_another_or_garbles_them_gets_nobody_dropped() {
    let tricks: [fn(&mut Inputs); 4] = [
        |inputs| inputs.bytes.clear(),
        |inputs| inputs.bytes = written(&[Command { mark: true, ..Command::default() }; 2]),
        |inputs| inputs.acknowledged = i32::MIN,
        |inputs| inputs.acknowledged = i32::MAX,
    ];
    for_each_seed(4, |trick| {
        let mut table = Table::playing(perfect(), 3);
        while !table.is_over() {
            table.tamper_with_letters(BO, |letters| {
                for letter in letters.iter_mut().filter(|letter| letter.to == PlayerId(2)) {
                    if let PeerMessage::Inputs(inputs) = &mut letter.message {
                        tricks[trick as usize](inputs);
                    }
                }
            });
            table.tick();
        }
        assert_eq!(table.finish(3), []);
    });
}

#[test]
fn nothing_that_a_guest_sends_stops_the_rest() {
    for_each_seed(4, |seed| {
        let mut table = Table::playing(perfect(), 3);
        let mut dice = Dice::seed_from_u64(seed);
        while !table.is_over() {
            let now = table.now() as i32;
            table.tamper_with_letters(BO, |letters| {
                for to in [0, 2] {
                    letters.push(Letter {
                        from: PlayerId(1),
                        to: PlayerId(to),
                        message: nasty_message(now, &mut dice),
                    });
                }
            });
            table.tick();
        }
        table.machines[1].party = None;
        assert!(table.finish(2).iter().all(|&gone| gone == PlayerId(1)));
    });
}

#[test]
fn nothing_that_a_host_sends_makes_a_guest_panic() {
    let nasty = AtomicU32::new(0);
    for_each_seed(12, |seed| {
        let mut table = Table::playing(perfect(), 3);
        let mut dice = Dice::seed_from_u64(seed);
        table.until(|table| table.now() >= seed as u32 * 5);
        for _ in 0..100 {
            let now = table.now() as i32;
            table.tamper(HOST_PORT, |body| match body {
                Body::Letters { letters, .. } => {
                    let [from, to] = [(); 2].map(|()| PlayerId(dice.random_range(0..5)));
                    letters.push(Letter { from, to, message: nasty_message(now, &mut dice) });
                    nasty.fetch_add(1, Ordering::Relaxed);
                }
                Body::Status(status) if dice.random_bool(0.2) => {
                    let first_frame = *EDGES.choose(&mut dice).unwrap();
                    let player = PlayerId(dice.random_range(0..6));
                    status.departure =
                        Some(Departure { player, first_frame, commands: vec![PackedCommand([255; 8]); 9] });
                    status.you = PlayerId(dice.random_range(0..6));
                }
                _ => {}
            });
            let mut exchange = table.network.0.borrow_mut();
            let mut copies: Vec<Datagram> =
                exchange.in_flight.iter().filter(|it| it.from == HOST_PORT).cloned().collect();
            for copy in &mut copies {
                // Past the ticket and the kind, or nearly all would be turned away unread.
                let at = dice.random_range(13..copy.bytes.len());
                copy.bytes[at] = dice.random();
            }
            exchange.in_flight.extend(copies.into_iter().filter(|_| seed % 2 == 1));
            drop(exchange);
            table.tick();
        }
    });
    let nasty = nasty.into_inner();
    assert!(nasty > 500, "{nasty}");
}

#[test]
fn a_level_that_is_said_to_be_huge_or_is_not_a_level_is_refused() {
    type Change = fn(&mut Body);
    let changes: [(Change, &str); 2] = [
        (
            |body| {
                if let Body::Status(status) = body
                    && let Activity::Playing(announcement) = &mut status.activity
                {
                    announcement.size = usize::MAX;
                }
            },
            "over the limit of 4 MB",
        ),
        (
            |body| {
                if let Body::Part { bytes, .. } = body {
                    bytes.fill(7);
                }
            },
            "cannot be played here",
        ),
    ];
    for (change, why) in changes {
        let mut table = Table::playing(perfect(), 2);
        for _ in 0..Ticks::of(1.0).0 {
            table.tamper(HOST_PORT, change);
            table.tick();
        }
        assert!(
            matches!(&table.machines[1].breakup, Some(it @ Breakup::Unplayable(_)) if it.to_string().contains(why))
        );
        assert_eq!(table.host().take_news()[1], "Bo could not load the level, and has left.");
    }
}

fn zipped(text: &[u8]) -> Vec<u8> {
    let mut zipped = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text).unwrap();
    zipped.finish().unwrap()
}

fn unzipped(bytes: &[u8]) -> String {
    let mut text = String::new();
    GzDecoder::new(bytes).read_to_string(&mut text).unwrap();
    text
}

#[test]
fn a_host_can_name_no_file_for_a_guest_to_read_and_gives_away_none_of_its_own_paths() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("sprites")).unwrap();
    std::fs::write(folder.path().join("sprites/palette.png"), "private").unwrap();
    let mut body: Value = unzipped(&level().to_shared().unwrap()).parse().unwrap();
    body["pack"]["folder"] = json!(folder.path());
    body["pack"]["own_media"] = json!(["../../secret.png"]);
    body["notes"]["target"] = json!(folder.path());
    let save = Save::from_shared(&zipped(body.to_string().as_bytes()), &GAME.pack).unwrap();
    assert_eq!((save.pack.files_on_disk().count(), &save.pack.root, &save.notes.target), (0, &None, &None));

    let file = folder.path().join("mine.toml");
    std::fs::write(&file, include_str!("../../../levels/night-shift.toml")).unwrap();
    let game = Game::open(Some(&file)).unwrap();
    let stage = Stage::load(&game, LevelIndex::FIRST, Profile::usual(&game.rules)).unwrap();
    let notes = Notes { target: Some(file.display().to_string()), ..Notes::default() };
    let own =
        Save { pack: Pack::in_folder(folder.path()), world: World::new(stage, Options::default()), notes };
    let name = folder.path().file_name().unwrap().to_str().unwrap();
    assert!(!unzipped(&own.to_shared().unwrap()).contains(name));
}

#[test]
fn a_level_that_unpacks_past_the_limit_is_refused() {
    let error = Save::from_shared(&zipped(&vec![b' '; 33 << 20]), &GAME.pack).err().unwrap();
    assert!(error.to_string().contains("over the limit of 32 MB"));
}
