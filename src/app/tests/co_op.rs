//! An evening with friends, by the menus.

use std::rc::Rc;
use std::time::Duration;

use tempfile::TempDir;

use super::seat::{Seat, pack};
use crate::app::Launch;
use crate::app::screens::Screen;
use crate::net::{Party, Switchboard};
use crate::platform::Button::{self, *};
use crate::platform::{Input, Memory, Place, Program, Storage};
use crate::world::PlayerId;

struct Evening {
    network: Switchboard,
    pack: TempDir,
    /// The host is first.
    seats: Vec<Seat>,
}

impl Seat {
    fn fill_in(&mut self, row: &str, text: &str) {
        self.choose(row);
        self.press(&[Delete]);
        self.type_in(text);
        self.press(&[Enter]);
    }

    fn lobby(&self) -> String {
        self.app.menus.banner_reading()
    }

    fn is_playing(&self, level: &str) -> bool {
        let Screen::Playing(attempt) = self.app.flow.screen() else { return false };
        let world = &attempt.session.world;
        world.stage.level.name == level && world.now.0 > 5
    }

    fn has_been_told(&self, text: &str) -> bool {
        let notices = &self.app.flow.screen().attempt().unwrap().session.notices;
        notices.log().iter().any(|it| it.wording().contains(text))
    }

    fn saves(&self) -> Vec<String> {
        let saves = &self.app.user.saves;
        let mut names: Vec<String> =
            saves.files().iter().map(|file| saves.label(file).unwrap().name).collect();
        names.sort();
        names
    }
}

impl Evening {
    fn new(files: &[(&str, &str)]) -> Self {
        Self::hosted_from(pack(files), Rc::default())
    }

    fn hosted_from(pack: TempDir, storage: Rc<Memory>) -> Self {
        let network = Switchboard::new(2..=2, 0.0, 0);
        let mut host = Seat::on(&network, Some(&pack), storage, Launch::default());
        host.choose("Co-op");
        host.fill_in("Your name", "Ann");
        assert!(network.0.borrow().arrived.is_empty(), "something is listening");
        host.choose("Host a game");
        let mut evening = Self { network, pack, seats: vec![host] };
        evening.join("Bo", None);
        evening.until(|seats| seats.iter().all(|seat| seat.lobby().ends_with("Ann, Bo")));
        evening
    }

    fn join(&mut self, name: &str, code: Option<&str>) {
        let Some(Party::Host(host)) = self.seats[0].app.flow.party() else { panic!("not hosting") };
        let right_code = host.code().to_string().to_lowercase();
        let mut guest = Seat::on(&self.network, Some(&self.pack), Rc::default(), Launch::default());
        guest.choose("Co-op");
        guest.fill_in("Your name", name);
        guest.choose("Join a game");
        guest.fill_in("Address", "127.0.0.1");
        guest.fill_in("Code", code.unwrap_or(&right_code));
        guest.choose("Join");
        self.seats.push(guest);
    }

    /// Through the story, and into the first level.
    fn playing(mut self) -> Self {
        self.seats[0].choose("Play");
        self.read_the_story("One");
        self
    }

    #[track_caller]
    fn read_the_story(&mut self, level: &str) {
        self.until(|seats| seats.iter().all(|seat| seat.reading() == format!("{level}: About {level}.")));
        self.seats.iter_mut().for_each(|seat| seat.press(&[Enter]));
        self.until(|seats| seats.iter().all(|seat| seat.is_playing(level)));
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&[Seat]) -> bool) {
        for _ in 0..1500 {
            if is_so(&self.seats) {
                return;
            }
            self.network.tick();
            self.seats.iter_mut().for_each(|seat| seat.frame(&[]));
            // `ggrs` sends again by the real clock.
            if self
                .seats
                .iter()
                .filter_map(|seat| seat.app.flow.party()?.round())
                .any(|round| round.is_held_up())
            {
                std::thread::sleep(Duration::from_millis(8));
            }
        }
        panic!("gave up at {:?}", self.seats.iter().map(Seat::reading).collect::<Vec<_>>());
    }

    #[track_caller]
    fn hold_until(&mut self, seat: usize, button: Button, is_so: impl Fn(&[Seat]) -> bool) {
        self.seats[seat].frame(&[Input::Down(button)]);
        self.until(is_so);
        self.seats[seat].frame(&[Input::Up(button)]);
    }

    #[track_caller]
    fn walk_to_the_debrief(&mut self, seat: usize) {
        let is_at_it =
            |seat: &Seat| seat.reading().ends_with("(debrief)") || seat.lobby().contains("under way");
        self.hold_until(seat, W, |seats| seats.iter().all(is_at_it));
    }
}

#[test]
fn a_party_plays_a_pack_to_its_ending_and_only_the_host_keeps_anything() {
    let mut evening = Evening::new(&[]);
    assert!(evening.seats[0].lobby().starts_with("Address: 127.0.0.1:27066  Code: "));
    evening = evening.playing();
    evening.walk_to_the_debrief(1);
    evening.seats[1].press(&[Enter]);
    assert!(evening.seats[1].lobby().contains("Waiting for the host"));
    evening.seats[0].press(&[Enter]);
    evening.read_the_story("Two");
    assert_eq!([0, 1].map(|seat| evening.seats[seat].in_hand()), ["Pistol", "Shotgun"]);
    assert_eq!(evening.seats[0].viewer().weapons().count(), 3);
    evening.seats[1].press(&[F5]);
    assert!(evening.seats[1].has_been_told("Only the host"));
    evening.walk_to_the_debrief(0);
    for seat in &mut evening.seats {
        seat.press(&[Enter]);
        assert!(seat.reading().contains("Home at last."));
    }
    assert_eq!(evening.seats[0].saves(), ["Co-op: start of level", "Co-op: where you left"]);
    let guest = &mut evening.seats[1];
    guest.app.close();
    assert!(guest.saves().is_empty() && !guest.storage.has(&guest.storage.path(Place::Records)));
}

#[test]
fn a_party_goes_on_from_the_hosts_save_another_day_with_one_more() {
    let mut evening = Evening::new(&[]).playing();
    evening.hold_until(1, W, |seats| seats.iter().all(|seat| seat.viewer().weapons().count() == 3));
    let saved_at = evening.seats[0].viewer().world.now.0 + 60;
    evening.until(|seats| seats[0].viewer().world.now.0 >= saved_at);
    let place = evening.seats[1].viewer().body.spot();
    evening.seats[0].press(&[F5]);
    let storage = evening.seats[0].storage.clone();
    evening.seats.clear();

    let mut evening = Evening::hosted_from(evening.pack, storage);
    evening.join("Cy", None);
    evening.until(|seats| seats[0].lobby().ends_with("Cy"));
    evening.seats[0].choose("Continue");
    evening.until(|seats| seats.iter().all(|seat| seat.is_playing("One")));
    assert!(
        evening.seats[1].viewer().body.distance_to(place) < 0.05 && evening.seats[1].in_hand() == "Shotgun"
    );
    assert_eq!(evening.seats[2].viewer().weapons().count(), 3);
    evening.walk_to_the_debrief(2);
}

#[test]
fn play_goes_on_behind_a_menu_and_one_who_leaves_is_back_for_the_next_level_with_their_kit() {
    let mut evening = Evening::new(&[]).playing();
    evening.hold_until(1, W, |seats| seats[1].in_hand() == "Shotgun");
    evening.seats[1].press(&[Escape]);
    evening.until(|seats| seats.iter().all(|seat| seat.viewer().world.now.0 > 300));
    evening.seats[1].choose("Leave");
    assert!(evening.seats.pop().unwrap().reading().starts_with("Play"));
    evening
        .until(|seats| seats[0].viewer().teammates().count() == 0 && seats[0].has_been_told("Bo has left."));
    evening.join("Bo", None);
    evening.until(|seats| seats[1].lobby().contains("You will play the next"));
    evening.walk_to_the_debrief(0);
    evening.seats[0].press(&[Enter]);
    evening.read_the_story("Two");
    assert_eq!(evening.seats[1].in_hand(), "Shotgun");
}

#[test]
fn the_fallen_watch_a_teammate_and_when_all_are_down_the_host_tries_again() {
    let mut evening = Evening::new(&[]).playing();
    evening.hold_until(0, S, |seats| !seats[0].viewer().body.is_alive());
    evening.until(|seats| seats[0].app.flow.screen().attempt().unwrap().session.watched().id == PlayerId(1));
    assert!(
        evening.seats[0].has_been_told("can revive you") && evening.seats[1].has_been_told("Ann is down.")
    );
    evening.seats[0].press(&[R]);
    evening.hold_until(1, S, |seats| seats.iter().all(|seat| seat.reading().ends_with("(debrief)")));
    evening.seats[0].press(&[Enter]);
    evening.until(|seats| seats.iter().all(|seat| seat.is_playing("One") && seat.viewer().body.is_alive()));
}

#[test]
fn one_who_fell_is_back_at_the_next_level() {
    let mut evening = Evening::new(&[]).playing();
    evening.hold_until(1, S, |seats| !seats[1].viewer().body.is_alive());
    evening.walk_to_the_debrief(0);
    evening.seats[0].press(&[Enter]);
    evening.read_the_story("Two");
    assert_eq!(evening.seats[1].viewer().body.health, 100);
}

#[test]
fn the_host_takes_everyone_back_to_the_lobby_and_on_to_an_arena_which_enters_no_record() {
    let campaign = "format = 1\nname = 'Pack'\nlevels = ['one.toml']\narenas = ['pit.toml']";
    let pit = "format = 1\nname = 'Pit'\nstory = 'About Pit.'\nmap = '''\n#######\n#v.@..#\n#######\n'''\nlegend.v = { damage = 500 }\n[summoner]";
    let mut evening = Evening::new(&[("campaign.toml", campaign), ("pit.toml", pit)]).playing();
    evening.seats[0].press(&[Escape]);
    evening.seats[0].choose("Back to the lobby");
    evening.until(|seats| seats[1].lobby().contains("The host is choosing"));
    evening.seats[0].choose("Friendly fire");
    evening.seats[0].choose("Arena");
    evening.seats[0].choose("Pit");
    evening.read_the_story("Pit");
    assert!(evening.seats[1].viewer().world.options.friendly_fire);
    evening.seats[0].frame(&[Input::Down(S)]);
    evening.hold_until(1, S, |seats| seats.iter().all(|seat| seat.reading().ends_with("(debrief)")));
    assert!(evening.seats.iter().all(|seat| !seat.storage.has(&seat.storage.path(Place::Records))));
}

#[test]
fn when_the_host_quits_a_guest_is_told_and_plays_the_level_out() {
    let mut evening = Evening::new(&[]).playing();
    evening.seats.remove(0).app.close();
    evening.until(|seats| seats[0].reading().starts_with("The host has ended the game."));
    evening.seats[0].press(&[Enter]);
    evening.walk_to_the_debrief(0);
    evening.seats[0].press(&[Enter]);
    assert!(evening.seats[0].reading().starts_with("Play") && evening.seats[0].saves().is_empty());
    assert!(evening.network.0.borrow().arrived.is_empty(), "something is listening");
}

#[test]
fn a_wrong_code_and_a_port_in_use_are_told_in_the_window() {
    let mut evening = Evening::new(&[]);
    evening.join("Cy", Some("guess"));
    evening.until(|seats| seats[2].reading().starts_with("That is the wrong code."));
    let seat = &mut evening.seats[2];
    seat.press(&[Enter]);
    seat.go_to("Code: guess");
    seat.press(&[Escape]);
    seat.fill_in("Port", "many");
    assert!(seat.reading().starts_with("Check the port"));
    seat.press(&[Enter]);
    seat.choose("Host a game");
    assert!(seat.reading().starts_with("Cannot host on port 27066"));
}

#[test]
fn a_save_from_another_pack_is_refused_while_there_are_guests() {
    let mut alone = Seat::new(None);
    alone.begin();
    let mut evening = Evening::hosted_from(pack(&[]), alone.storage);
    assert!(evening.seats[0].reading().starts_with("Play"));
    evening.seats[0].choose("Load");
    evening.seats[0].press(&[Enter]);
    assert!(evening.seats[0].reading().contains("another pack"));
}
