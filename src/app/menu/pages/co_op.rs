//! Hosting, joining, and who is in the party.

use super::facts::Facts;
use crate::app::menu::banner::{Banner, Occupant};
use crate::app::menu::choice::{Choice, Dial, Field};
use crate::app::menu::join_form::JoinForm;
use crate::app::menu::page::Page;
use crate::app::menu::row::{Control, Row};
use crate::app::screens::Request;
use crate::assets::Suits;
use crate::net::{Activity, Invitation, JoinCode, Party, PartyGuest, PartyHost};
use crate::world::{PlayerCount, PlayerId};

/// A machine may have a great many.
const MOST_OTHER_ADDRESSES: usize = 3;

pub fn ways_in(facts: &Facts) -> Vec<Row> {
    let settings = &facts.user.settings.co_op;
    let invitation =
        Invitation { port: settings.port, code: None, name: settings.name.clone(), players: None };
    vec![
        Row::button("Host a game", Request::Host(invitation))
            .hint("Up to three friends join with the address and the code that you will be shown."),
        Row::button("Join a game", Page::Join)
            .hint("You need the host's address and code, and the same pack open."),
        field("Your name", Field::Name, settings.name.as_str())
            .hint("With none, you go by the colour of your suit."),
        field("Port to host on", Field::Port, &settings.port.to_string())
            .hint("Friends outside your network need this UDP port forwarded to you. Guests open none."),
    ]
}

pub fn to_join(form: &JoinForm) -> Vec<Row> {
    vec![
        field("Address", Field::Address, &form.address)
            .hint("As the host's lobby shows it, such as 192.168.1.20:27066."),
        field("Code", Field::Code, &form.code).hint("It is in the host's lobby too."),
        Row::button("Join", Choice::Join),
    ]
}

fn field(label: &str, field: Field, value: &str) -> Row {
    Row::new(label, Control::Button(Choice::AskFor(field, value.to_owned()), value.to_owned()))
}

pub fn friendly_fire(facts: &Facts) -> Row {
    let value = if facts.has_friendly_fire { "on" } else { "off" };
    Row::new("Friendly fire", Control::Dial(Dial::FriendlyFire, value.to_owned()))
        .hint("Whether your shots and blasts can hurt each other.")
}

/// For the host.
pub fn guests(facts: &Facts) -> Vec<Row> {
    let Some(party @ Party::Host(_)) = facts.party else { return Vec::new() };
    let roster = party.roster();
    let remove = |id: PlayerId| {
        let name = roster.name(id);
        let choice = Choice::from(Request::Remove(id)).confirmed(format!("Remove {name} from the party?"));
        Row::button(format!("Remove {name}"), choice)
    };
    roster.ids().into_iter().filter(|&id| Some(id) != party.me()).map(remove).collect()
}

pub fn banner(page: Page, facts: &Facts) -> Option<Banner> {
    let party = facts.party.filter(|_| matches!(page, Page::Lobby | Page::Party))?;
    let lines = match party {
        Party::Host(host) => directions(host, page, facts.begins_with),
        Party::Guest(guest) => {
            vec![
                address_and_code(guest.visit.host.as_str(), &guest.visit.code),
                progress(guest, facts).to_owned(),
            ]
        }
    };
    let game = &facts.game.game;
    // A fault in the sheet is for a level to report.
    let suits = Suits::load(&game.pack, &facts.game.art, &game.rules).ok().flatten();
    let roster = party.roster();
    let occupant = |id: PlayerId| Occupant {
        id,
        name: roster.name(id),
        role: match (id == PlayerId::FIRST, Some(id) == party.me()) {
            (true, true) => "you, the host",
            (true, false) => "the host",
            (false, true) => "you",
            (false, false) => "",
        },
        portrait: suits.as_ref().map(|suits| suits.portrait(id)),
    };
    let places = facts.begins_with.map_or(PlayerCount::MOST, PlayerCount::get);
    Some(Banner { lines, places, occupants: roster.ids().into_iter().map(occupant).collect() })
}

/// The lobby has room for one address, and the party's page for more.
fn directions(host: &PartyHost, page: Page, begins_with: Option<PlayerCount>) -> Vec<String> {
    let addresses = host.addresses();
    let mut addresses = addresses.iter().map(ToString::to_string);
    let mut lines = vec![address_and_code(&addresses.next().unwrap_or_default(), host.code())];
    if page == Page::Party {
        lines.extend(addresses.take(MOST_OTHER_ADDRESSES).map(|address| format!("or {address}")));
    }
    lines.extend(begins_with.map(|count| format!("It begins when {} are here.", count.get())));
    lines
}

fn address_and_code(address: &str, code: &JoinCode) -> String {
    format!("Address: {address}  Code: {code}")
}

fn progress(guest: &PartyGuest, facts: &Facts) -> &'static str {
    match guest.activity() {
        None => "Calling the host...",
        Some(Activity::Choosing) => "The host is choosing what to play.",
        Some(Activity::PlayingWithoutYou) => "A level is under way. You will play the next.",
        Some(Activity::Playing(announcement)) if announcement.is_over => "Waiting for the host to go on.",
        Some(Activity::Playing(_)) if facts.attempt.is_some() => "The level goes on.",
        Some(Activity::Playing(_)) => "Fetching the level...",
    }
}
