//! Getting in, and being told why not.

use super::table::{CODE, GAME, HOST_PORT, Table, level, perfect, poor, visit};
use crate::content::Game;
use crate::net::packet::{Body, Knock, Packet, RELEASE, Refusal, Ticket};
use crate::net::{Activity, Breakup, HostAddress, JoinCode, Party, Port, Visit};
use crate::platform::Network;
use crate::world::{Nickname, PlayerId};

fn refusal(table: &mut Table, visit: Visit, game: &Game) -> String {
    table.call(visit, game).unwrap().to_string()
}

fn pack_with(text: &str) -> (tempfile::TempDir, Game) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("levels")).unwrap();
    std::fs::write(folder.path().join("levels/campaign.toml"), text).unwrap();
    let game = Game::open(Some(folder.path())).unwrap();
    (folder, game)
}

#[test]
fn everyone_sees_who_is_there_however_the_code_is_typed() {
    let mut table = Table::new(poor(0), 2);
    assert_eq!(table.call(visit("", " open-SESAME "), &GAME), None);
    table.wait(2.0);
    for party in table.live() {
        let roster = party.roster();
        assert_eq!(
            roster.ids().into_iter().map(|id| roster.name(id)).collect::<Vec<_>>(),
            ["Ann", "Bo", "Green"]
        );
    }
}

#[test]
fn a_wrong_code_another_pack_a_full_game_and_no_host_each_get_a_message() {
    let mut table = Table::new(perfect(), 3);
    assert!(refusal(&mut table, visit("", "open barley"), &GAME).contains("wrong code"));
    assert!(
        refusal(&mut table, Visit { code: JoinCode::blank(), ..visit("", CODE) }, &GAME)
            .contains("wrong code")
    );
    let (_folder, other) = pack_with("format = 1\nname = 'Other'\nlevels = ['lights-out.toml']");
    assert!(refusal(&mut table, visit("", CODE), &other).contains("a different pack, \"Broodcall\""));
    assert_eq!(table.call(visit("", CODE), &GAME), None);
    assert_eq!(refusal(&mut table, visit("", CODE), &GAME), "That game is full.");
    let elsewhere = Visit { host: "127.0.0.1:9".parse().unwrap(), ..visit("", CODE) };
    assert!(refusal(&mut table, elsewhere, &GAME).starts_with("No answer from 127.0.0.1:9."));
    assert_eq!(table.host().roster().ids().len(), 4);
}

#[test]
fn two_copies_of_a_pack_are_the_same_whatever_their_folders_and_line_ends() {
    let text = "format = 1\nname = 'Other'\nlevels = ['lights-out.toml']\n";
    let texts =
        [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n")), text.replace("Other", "Odder")];
    let packs = texts.map(|text| pack_with(&text));
    let [plain, windows, edited] = packs.each_ref().map(|(_, game)| game.pack.fingerprint().unwrap());
    assert!(plain == windows && plain != edited);
}

/// These bytes are what every release must send and understand.
#[test]
fn another_release_is_told_so_in_words_that_never_change() {
    let mut table = Table::new(perfect(), 1);
    let (wire, host) = table.network.call(&format!("127.0.0.1:{HOST_PORT}")).unwrap();
    wire.send(b"BRDCmyticket\x00\x059.9.9\x04code\x02Bo\x07and whatever a later one adds", host);
    table.wait(0.1);
    let mut answer = [0; 100];
    let (length, _) = wire.receive(&mut answer).unwrap();
    let release = [&[RELEASE.len() as u8], RELEASE.as_bytes()].concat();
    assert_eq!(answer[..length], [b"BRDCmyticket\x01\x00", &release[..]].concat());

    let knock = Knock {
        release: "9.9.9".into(),
        code: "code".parse().unwrap(),
        name: "Bo".to_owned().into(),
        pack: 7,
    };
    let packet = Packet { ticket: Ticket(*b"myticket"), body: Body::Knock(knock) };
    assert_eq!(packet.to_bytes(), b"BRDCmyticket\x00\x059.9.9\x04code\x02Bo\x07");
    let told = Breakup::Refused(Refusal::OtherRelease("9.9.9\x1b[2J".into())).to_string();
    assert!(
        told.starts_with("The host has Broodcall 9.9.9") && told.contains(RELEASE) && !told.contains('\x1b')
    );
}

#[test]
fn one_who_comes_back_in_mid_level_waits_for_the_next_and_has_the_same_place() {
    let mut table = Table::playing(perfect(), 3);
    table.until(|table| table.now() > 50);
    table.machines[1].party = None;
    table.machines[2].party = None;
    table.wait(0.5);
    assert_eq!(table.call(visit("Cy", CODE), &GAME), None);
    let guest = table.machines[3].party.as_mut().and_then(Party::as_guest).unwrap();
    assert_eq!((guest.me(), guest.activity()), (Some(PlayerId(2)), Some(&Activity::PlayingWithoutYou)));
    assert_eq!(table.finish(1), [PlayerId(1), PlayerId(2)]);
    table.begin(level());
    table.wait(2.0);
    assert_eq!(table.finish(2), [PlayerId(1)]);
}

#[test]
fn one_who_crashes_and_starts_again_at_once_has_the_same_place_even_in_a_full_game() {
    for mut table in [Table::new(perfect(), 4), Table::playing(perfect(), 3)] {
        table.wait(1.0);
        table.machines[1].is_frozen = true;
        table.wait(0.5);
        assert_eq!(table.call(visit("Bo", CODE), &GAME), None);
        assert_eq!(table.live().last().unwrap().me(), Some(PlayerId(1)));
    }
}

#[test]
fn two_of_one_name_are_told_apart() {
    let mut table = Table::new(perfect(), 2);
    assert_eq!(table.call(visit("Bo", CODE), &GAME), None);
    let roster = table.host().roster();
    assert_eq!([1, 2].map(|id| roster.name(PlayerId(id))), ["Blue Bo", "Green Bo"]);
}

#[test]
fn guests_are_told_when_they_are_removed_and_when_the_host_quits_or_falls_silent() {
    let told = |table: &Table, index: usize| table.machines[index].breakup.as_ref().unwrap().to_string();
    let mut table = Table::new(perfect(), 3);
    table.host().remove(PlayerId(1));
    table.wait(0.1);
    table.machines[0].party = None;
    table.wait(0.1);
    assert!(told(&table, 1).contains("removed you") && told(&table, 2).contains("ended the game"));

    let mut table = Table::new(perfect(), 2);
    table.wait(30.0);
    table.machines[0].is_frozen = true;
    table.wait(10.5);
    assert_eq!(told(&table, 1), "The host has stopped answering.");
}

#[test]
fn addresses_ports_codes_and_names_are_read_as_people_type_them() {
    for (typed, meant) in [
        (" 192.168.1.20:4000 ", "192.168.1.20:4000"),
        ("192.168.1.20", "192.168.1.20:27066"),
        ("ark.local", "ark.local:27066"),
        ("ark.local : 4000", "ark.local:4000"),
        ("::1", "[::1]:27066"),
        ("[::1]:4000", "[::1]:4000"),
    ] {
        assert_eq!(typed.parse::<HostAddress>().unwrap().as_str(), meant);
    }
    for typed in ["", "4000", ":4000", "ark:", "ark:0", "ark:70000", "ark:port"] {
        assert!(typed.parse::<HostAddress>().is_err(), "{typed}");
    }
    assert_eq!(
        [" 4000", "127.0.0.1:0"].map(|typed| typed.parse::<Port>().unwrap().to_string()),
        ["4000", "127.0.0.1:0"]
    );
    assert!(["", "-1", "70000", "ark"].iter().all(|typed| typed.parse::<Port>().is_err()));
    assert!(["", " - ", &"x".repeat(25)].iter().all(|typed| typed.parse::<JoinCode>().is_err()));
    assert_ne!(JoinCode::from_secret(1), JoinCode::from_secret(1 << 32));
    assert_eq!(Nickname::from(" \x1b[2JA very long name".to_owned()).as_str(), "?[2JA very l");
    assert_eq!(Nickname::from("Zoë 😀😀".to_owned()).as_str(), "Zoe grinning");
}
