//! `sim --host` and `sim --join`, each in a process of its own, on loopback.

use std::net::{SocketAddr, UdpSocket};
use std::process::Child;
use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::relay::Relay;
use crate::{FIRST_CONTACT, Home, Ran};

/// A shipped level, with doors that part a party.
const LEVEL: &str = "do-not-tap --player bot --god --seconds 600";

/// It is killed when it is dropped.
struct Machine {
    home: Home,
    process: Child,
}

/// The limit is there only so that a failure ends.
#[track_caller]
fn eventually<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = found() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(600));
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Machine {
    fn start(home: Home, arguments: &str) -> Self {
        let [out, told] = ["out", "told"].map(|file| std::fs::File::create(home.path(file)).unwrap());
        let process = home.command(arguments).stdout(out).stderr(told).spawn().unwrap();
        Self { home, process }
    }

    fn host(options: &str) -> (Self, SocketAddr) {
        Self::host_in(Home::new(), options)
    }

    fn host_in(home: Home, options: &str) -> (Self, SocketAddr) {
        let mut host = Self::start(home, &format!("sim {options} --host 127.0.0.1:0"));
        let address = eventually(|| {
            assert!(host.process.try_wait().unwrap().is_none(), "{}", host.read("told"));
            host.read("told").split_once(" with the code ")?.0.strip_prefix("Hosting on ")?.parse().ok()
        });
        (host, address)
    }

    fn join(address: SocketAddr, options: &str) -> Self {
        Self::start(Home::new(), &format!("sim --join {address} {options}"))
    }

    fn read(&self, file: &str) -> String {
        std::fs::read_to_string(self.home.path(file)).unwrap()
    }

    fn await_output(&self, file: &str, text: &str) {
        eventually(|| self.read(file).contains(text).then_some(()));
    }

    fn end(&mut self) -> Ran {
        let status = eventually(|| self.process.try_wait().unwrap()).code().unwrap_or(-1);
        Ran { status, out: self.read("out"), told: self.read("told") }
    }

    #[track_caller]
    fn assert_fails_with(mut self, why: &str) {
        let ran = self.end();
        assert!(ran.status == 1 && ran.told.contains(why), "{}", ran.told);
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Every line that they print must be the same.
#[track_caller]
fn common_lines(machines: &mut [Machine]) -> Vec<Value> {
    let ran: Vec<Ran> = machines.iter_mut().map(Machine::end).collect();
    let told: Vec<&String> = ran.iter().map(|ran| &ran.told).collect();
    assert!(ran.iter().all(|each| each.status == 0 && each.out == ran[0].out), "{told:?}");
    ran[0].lines()
}

fn over_poor_lines(players: u64) -> (Vec<Machine>, Vec<Relay>) {
    let (host, address) = Machine::host(&format!("{LEVEL} --players {players} --code sesame"));
    let relays: Vec<Relay> = (1..players).map(|seed| Relay::to(address, seed)).collect();
    let guests = relays.iter().map(|relay| Machine::join(relay.address, "--player bot --code sesame"));
    ([host].into_iter().chain(guests).collect(), relays)
}

#[test]
#[ignore = "slow"]
fn two_and_four_bots_finish_with_the_same_hash_at_150_ms_with_jitter_and_loss() {
    for (mut machines, relays) in [2, 4].map(over_poor_lines) {
        let summary = common_lines(&mut machines).pop().unwrap();
        let players = summary["players"].as_array().unwrap();
        assert!(summary["outcome"] == "exit" && players.len() == machines.len(), "{summary}");
        assert!(players.iter().all(|player| player["kills"] != 0 && player["absent"].is_null()), "{summary}");
        assert!(relays.iter().all(|relay| relay.packets_lost() > 10));
    }
}

#[test]
#[ignore = "slow"]
fn when_one_of_two_or_of_four_is_killed_in_mid_level_the_rest_finish() {
    let mut games = [2, 4].map(over_poor_lines);
    for (machines, _) in &mut games {
        machines[1].await_output("out", r#""event":"died""#);
        machines.remove(1);
    }
    for (machines, _) in &mut games {
        let lines = common_lines(machines);
        let left: Vec<&Value> = lines.iter().filter(|line| line["event"] == "left").collect();
        let summary = lines.last().unwrap();
        assert!(summary["outcome"] == "exit" && left.len() == 1, "{summary}");
        assert!(left[0]["tick"].as_u64().unwrap() + 500 < summary["ticks"].as_u64().unwrap());
        assert!(machines[0].read("told").contains("has stopped answering"));
    }
}

#[test]
fn a_guest_takes_the_level_difficulty_seed_and_length_from_the_host_and_plays_as_if_it_were_there() {
    let home = Home::new();
    home.write("mine.toml", "format = 1\n[dials]\ndamage = 3");
    home.write("walk.script", "walk 2,2\nwalk 8,1\nguard 3");
    let game = "level.toml --difficulty mine.toml --seed 7 --seconds 8 --god";
    let at_one_machine =
        home.lines(&format!("sim {game} --players 2 --player walk.script --player idle --unseen"));
    let (host, address) = Machine::host_in(home, &format!("{game} --player walk.script --unseen"));
    let code = eventually(|| Some(host.read("told").split_once("code ")?.1.split_once('\n')?.0.to_owned()));
    let guest = Machine::join(address, &format!("--code {code}"));
    assert_eq!(common_lines(&mut [host, guest]), at_one_machine);
}

#[test]
fn a_party_plays_a_pack_and_goes_on_from_the_hosts_save() {
    let with_a_pack = || {
        let home = Home::new();
        home.write(
            "pack/levels/campaign.toml",
            "format = 1\nname = 'Two'\nlevels = ['one.toml', 'two.toml']",
        );
        home.write("pack/levels/one.toml", FIRST_CONTACT);
        home.write("pack/levels/two.toml", FIRST_CONTACT);
        home
    };
    let join =
        |address| Machine::start(with_a_pack(), &format!("sim pack --join {address} --code a --player bot"));
    let (host, address) = Machine::host_in(with_a_pack(), "pack --campaign --god --player bot --code a");
    Machine::join(address, "--code a").assert_fails_with("a different pack, \"Two\"");
    let hashes = [host, join(address)].each_mut().map(|machine| {
        let summaries = machine.end().lines().into_iter().filter(|line| line["outcome"] == "exit");
        summaries.map(|line| line["hash"].clone()).collect::<Vec<_>>()
    });
    assert!(hashes[0].len() == 2 && hashes[0] == hashes[1], "{hashes:?}");

    let (host, address) =
        Machine::host_in(with_a_pack(), "pack --god --player bot --code a --seconds 2 --save a.save");
    let mut first_day = [host, join(address)];
    common_lines(&mut first_day);
    let save = first_day[0].home.path("a.save");
    let (host, address) = Machine::host(&format!("--load {} --player bot --code a", save.display()));
    let lines = common_lines(&mut [host, join(address)]);
    assert!(lines[0]["tick"].as_u64().unwrap() > 100 && lines.last().unwrap()["outcome"] == "exit");
}

#[test]
fn a_wrong_code_a_full_game_a_host_that_has_gone_and_none_at_all_each_get_a_plain_message() {
    let silent = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unanswered = Machine::join(silent.local_addr().unwrap(), "--code a");
    let taken = Home::new().run(&format!("sim level.toml --host {}", silent.local_addr().unwrap()));
    assert!(taken.status == 1 && taken.told.contains("Cannot host on port"), "{}", taken.told);

    let (host, address) = Machine::host("level.toml --code a --seconds 1000000 --unseen");
    Machine::join(address, "--code b").assert_fails_with("wrong code");
    Machine::join(address, "").assert_fails_with("wrong code");
    let guest = Machine::join(address, "--code A --name Bo");
    host.await_output("told", "Bo has joined.");
    Machine::join(address, "--code a").assert_fails_with("That game is full.");
    drop(host);
    guest.assert_fails_with("The host has stopped answering.");
    unanswered.assert_fails_with("No answer from 127.0.0.1:");
}

#[cfg(unix)]
#[test]
fn a_guest_that_is_asked_to_stop_says_goodbye() {
    let (host, address) = Machine::host("level.toml --code a --players 3");
    let guest = Machine::join(address, "--code a --name Bo");
    host.await_output("told", "Bo has joined.");
    let kill = format!("kill {}", guest.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    guest.assert_fails_with("stopped");
    host.await_output("told", "Bo has left.");
}

#[test]
fn options_that_cannot_go_together_are_mistakes_of_usage() {
    for options in [
        "sim level.toml --host 0 --join 127.0.0.1:1",
        "sim level.toml --host 70000",
        "sim level.toml --host 0 --runs 2",
        "sim level.toml --code a",
        "sim --join 4000",
        "sim --load a.save --players 2",
        "play level.toml --players 2",
        "play level.toml --host 0 --watch",
    ] {
        assert_eq!(Home::new().run(options).status, 2, "{options}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_flood_of_rubbish_huge_packets_and_knocks_does_not_grow_a_host_or_keep_a_friend_out() {
    let (host, address) = Machine::host("level.toml --code a --player bot --god");
    let kilobytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).unwrap();
        status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap()
    };
    let stranger = UdpSocket::bind("127.0.0.1:0").unwrap();
    stranger.set_read_timeout(Some(Duration::from_millis(200))).unwrap();
    let mut dice = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
    let mut flood = |bursts: usize| {
        for _ in 0..bursts {
            for index in 0..60 {
                let mut bytes = vec![0; if index == 59 { 60_000 } else { 20 + index * 19 }];
                dice.fill_bytes(&mut bytes);
                bytes[..4].copy_from_slice(b"BRDC");
                bytes[12] = index as u8 % 9;
                if index % 2 == 0 {
                    bytes[12..19].copy_from_slice(b"\x00\x01x\x01y\x00\x00");
                }
                stranger.send_to(&bytes, address).unwrap();
            }
            // Its answers show that it is reading them.
            while stranger.recv(&mut [0; 100]).is_err() {
                stranger.send_to(b"BRDCmyticket\x00\x01x\x01y\x00\x00", address).unwrap();
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    };
    flood(200);
    let before = kilobytes();
    flood(2000);
    assert!(kilobytes() < before + 1024, "{before} kB became {}", kilobytes());
    let guest = Machine::join(address, "--code a --player bot");
    assert_eq!(common_lines(&mut [host, guest]).pop().unwrap()["outcome"], "exit");
}

#[test]
fn the_benchmarks_report_the_cost_of_a_rollback_and_each_players_bytes() {
    let home = Home::new();
    let rollback = home.summary("bench rollback level.toml");
    assert!(rollback["finished"] == true && rollback["rollback_ms"].as_f64().unwrap() > 0.0, "{rollback}");
    let traffic = home.summary("bench traffic level.toml --players 3 --seconds 1");
    let bytes: Vec<u64> = serde_json::from_value(traffic["bytes_per_second"].clone()).unwrap();
    assert!(bytes.len() == 3 && bytes[0] > bytes[1] && bytes[1] > 0, "{traffic}");
}
