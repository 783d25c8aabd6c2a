//! Hosting, joining, and who is in the party.

use super::facts::Facts;
use crate::app::menu::banner::{Banner, Occupant};
use crate::app::menu::choice::{Choice, Dial, Field};
use crate::app::menu::page::Page;
use crate::app::menu::row::{Control, Row};
use crate::app::screens::Request;
use crate::assets::Suits;
use crate::net::{Activity, Invitation, Party, PartyGuest};
use crate::world::PlayerId;

/// A machine may have a great many.
const MOST_ADDRESSES: usize = 2;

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

pub fn to_join(facts: &Facts, code: &str) -> Vec<Row> {
    vec![
        field("Address", Field::Address, &facts.user.settings.co_op.address)
            .hint("As the host's lobby shows it, such as 192.168.1.20:27066."),
        field("Code", Field::Code, code).hint("It is in the host's lobby too."),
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
        Party::Host(host) => {
            let addresses: Vec<String> = host.addresses().iter().map(ToString::to_string).collect();
            let shown = addresses[..addresses.len().min(MOST_ADDRESSES)].join(" or ");
            vec![format!("Address: {shown}"), format!("Code: {}", host.code())]
        }
        Party::Guest(guest) => {
            vec![
                format!("Address: {}   Code: {}", guest.visit.host.as_str(), guest.visit.code),
                progress(guest).to_owned(),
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
    Some(Banner { lines, places: roster.ids().into_iter().map(occupant).collect() })
}

fn progress(guest: &PartyGuest) -> &'static str {
    match guest.activity() {
        None => "Calling the host...",
        Some(Activity::Choosing) => "The host is choosing what to play.",
        Some(Activity::PlayingWithoutYou) => "A level is under way. You will play the next.",
        Some(Activity::Playing(announcement)) if announcement.is_over => "Waiting for the host to go on.",
        Some(Activity::Playing(_)) => "Fetching the level...",
    }
}
