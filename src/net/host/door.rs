//! Who is let in, and to which place.

use crate::content::{Faults, Game};
use crate::net::address::Port;
use crate::net::join_code::JoinCode;
use crate::net::packet::{Knock, RELEASE, Refusal};
use crate::world::{Nickname, PlayerCount, PlayerId, Roster};

/// On what footing a game is hosted.
#[derive(Clone)]
pub struct Invitation {
    pub port: Port,
    /// With none, it is made at random.
    pub code: Option<JoinCode>,
    pub name: Nickname,
    /// The host is one of them. With none, it is as many as a world can have.
    pub players: Option<PlayerCount>,
}

pub struct Door {
    pub code: JoinCode,
    pub pack: u64,
    pack_name: String,
    places: usize,
    /// Whoever had each place last, so that one who comes back has the same colour and kit.
    last_in_each_place: Roster,
}

/// Whose a free place was, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Theirs,
    Nobodys,
    Anothers,
}

impl Door {
    pub fn new(code: JoinCode, players: Option<PlayerCount>, game: &Game) -> Result<Self, Faults> {
        let places = players.map_or(PlayerCount::MOST, PlayerCount::get);
        let mut door =
            Self { code, pack: 0, pack_name: String::new(), places, last_in_each_place: Roster::default() };
        door.ask_for_the_pack_of(game)?;
        Ok(door)
    }

    pub fn ask_for_the_pack_of(&mut self, game: &Game) -> Result<(), Faults> {
        self.pack = game.pack.fingerprint()?;
        self.pack_name = format!("{:.60}", game.campaign.name);
        Ok(())
    }

    /// A stranger learns only the release, in an answer that is no longer than the question.
    pub fn admit(&mut self, knock: &Knock, present: &Roster) -> Result<PlayerId, Refusal> {
        if knock.release != RELEASE {
            return Err(Refusal::OtherRelease(RELEASE.to_owned()));
        }
        if knock.code != self.code {
            return Err(Refusal::WrongCode);
        }
        if knock.pack != self.pack {
            return Err(Refusal::OtherPack(self.pack_name.clone()));
        }
        let free = (0..self.places).filter(|&place| present.0[place].is_none());
        let preference = |&place: &usize| match &self.last_in_each_place.0[place] {
            Some(name) if *name == knock.name => Claim::Theirs,
            Some(_) => Claim::Anothers,
            None => Claim::Nobodys,
        };
        let place = free.min_by_key(preference).ok_or(Refusal::Full)?;
        self.last_in_each_place.0[place] = Some(knock.name.clone());
        Ok(PlayerId(place as u8))
    }
}
