//! The party, if there is one: forming it, hearing from it, and sharing a level with it.

use anyhow::{Result, bail};

use super::saving;
use crate::app::launch::Venue;
use crate::app::loaded_game::LoadedGame;
use crate::app::screens::Attempt;
use crate::content::Game;
use crate::net::{Activity, Breakup, Briefing, Invitation, Party, PartyGuest, PartyHost, Terms, Visit};
use crate::platform::{Network, tell};
use crate::world::{PlayerCount, PlayerId, Roster};

pub struct CoOp {
    pub party: Option<Party>,
    pub friendly_fire: bool,
    pub venue: Venue,
    /// A host that was told how many to wait for begins by itself, once.
    pub begins_with: Option<PlayerCount>,
    /// What the lobby last showed.
    lobby: Option<(Roster, Option<Activity>)>,
}

/// What the flow must act on.
pub enum PartyNews {
    /// To be told to the player, in a level.
    Remark(String),
    LobbyChanged,
    AllAreHere,
    LevelBegun(Box<Attempt>, Terms),
    LevelGivenUp,
    /// With how this guest had joined.
    Over(Breakup, Option<Visit>),
}

impl CoOp {
    pub fn new(venue: Venue, friendly_fire: bool) -> Self {
        Self { party: None, friendly_fire, venue, begins_with: None, lobby: None }
    }

    fn network(&self) -> Result<&dyn Network> {
        match &self.venue {
            Venue::Desktop(network) => Ok(&**network),
            Venue::Browser => bail!("Co-op is for the desktop only."),
        }
    }

    pub fn host(&mut self, invitation: Invitation, game: &Game) -> Result<()> {
        self.begins_with = invitation.players;
        let host = PartyHost::listen(self.network()?, invitation, game)?;
        tell(host.directions());
        self.party = Some(host.into());
        Ok(())
    }

    pub fn join(&mut self, visit: Visit, game: &Game) -> Result<()> {
        self.party = Some(PartyGuest::call(self.network()?, visit, &game.pack)?.into());
        Ok(())
    }

    pub fn leave(&mut self) {
        self.party = None;
        self.begins_with = None;
        self.lobby = None;
    }

    pub fn as_host(&mut self) -> Option<&mut PartyHost> {
        self.party.as_mut()?.as_host()
    }

    /// How many places a world needs for the party.
    pub fn places(&self) -> usize {
        let last = self.party.as_ref().and_then(|party| party.roster().ids().pop());
        last.map_or(1, |id| id.index() + 1)
    }

    /// Seats whoever is here in a level that this machine has chosen. A host starts the party on it.
    pub fn seat(&mut self, attempt: &mut Attempt, terms: Terms) -> Result<()> {
        let Some(party @ Party::Host(_)) = &mut self.party else {
            attempt.session.world.seat(&[PlayerId::FIRST]);
            return Ok(());
        };
        attempt.session.world.options.friendly_fire = self.friendly_fire;
        if let Some(host) = party.as_host() {
            host.begin(&mut saving::save_of(attempt), terms)?;
        }
        attempt.join(party);
        self.begins_with = None;
        Ok(())
    }

    pub fn receive(&mut self, seconds: f32, game: &LoadedGame) -> Vec<PartyNews> {
        let Some(party) = &mut self.party else { return Vec::new() };
        let heard = party.receive(seconds).and_then(|()| briefed(party, game));
        let level = match heard {
            Ok(level) => level,
            Err(breakup) => {
                let visit = party.as_guest().map(|guest| guest.visit.clone());
                self.leave();
                return vec![PartyNews::Over(breakup, visit)];
            }
        };
        let roster = party.roster();
        let (mut news, activity) = match party {
            Party::Host(host) => (hosts_remarks(host), None),
            Party::Guest(guest) => {
                let before = self.lobby.as_ref().filter(|_| guest.round().is_some());
                let remarks = before.map(|(before, _)| comings_and_goings(before, &roster));
                (remarks.unwrap_or_default(), guest.activity().cloned())
            }
        };
        if self.begins_with.is_some_and(|count| roster.ids().len() >= count.get()) {
            self.begins_with = None;
            news.push(PartyNews::AllAreHere);
        }
        if activity == Some(Activity::Choosing) {
            news.push(PartyNews::LevelGivenUp);
        }
        news.extend(level);
        let lobby = Some((roster, activity));
        if lobby != self.lobby {
            self.lobby = lobby;
            news.push(PartyNews::LobbyChanged);
        }
        news
    }

    pub fn send(&mut self) {
        if let Some(party) = &mut self.party {
            party.send();
        }
    }
}

fn hosts_remarks(host: &mut PartyHost) -> Vec<PartyNews> {
    host.take_news().into_iter().map(PartyNews::Remark).collect()
}

fn comings_and_goings(before: &Roster, now: &Roster) -> Vec<PartyNews> {
    let were_here = before.ids();
    let are_here = now.ids();
    let gone = were_here.iter().filter(|id| !are_here.contains(id));
    let come = are_here.iter().filter(|id| !were_here.contains(id));
    let goings = gone.map(|&id| format!("{} has left.", before.name(id)));
    let comings = come.map(|&id| format!("{} has joined, and will play from the next level.", now.name(id)));
    goings.chain(comings).map(PartyNews::Remark).collect()
}

/// The level that a guest has just been sent, if any.
fn briefed(party: &mut Party, game: &LoadedGame) -> Result<Option<PartyNews>, Breakup> {
    let Some(guest) = party.as_guest() else { return Ok(None) };
    let Some(Briefing { save, terms }) = guest.take_briefing() else { return Ok(None) };
    let level = save.world.stage.level.clone();
    let mut attempt =
        saving::attempt_in(save, game.art.clone()).map_err(|faults| guest.cannot_play(&faults.into()))?;
    let campaign = &game.game.campaign;
    attempt.origin.level =
        campaign.find(&level.source).filter(|&own| campaign[own].text == level.source.text);
    attempt.session.say(&level.name);
    attempt.join(party);
    Ok(Some(PartyNews::LevelBegun(Box::new(attempt), terms)))
}
