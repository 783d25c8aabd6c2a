//! The changes of screen that come from the party, and not from this player.

use anyhow::{Result, anyhow};

use super::CampaignFlow;
use super::co_op::PartyNews;
use crate::app::screens::{Carried, Request, Screen};
use crate::app::user_data::UserData;
use crate::content::LevelIndex;
use crate::net::{Breakup, Visit};
use crate::platform::tell;

impl CampaignFlow {
    /// It comes first in a frame, and `send_to_the_party` last.
    pub fn hear_from_the_party(&mut self, seconds: f32, user: &mut UserData) -> Result<()> {
        let news = self.co_op.receive(seconds, &self.game);
        self.starter.places = self.co_op.places();
        news.into_iter().try_for_each(|news| self.act_on(news, user))
    }

    pub fn send_to_the_party(&mut self) {
        self.co_op.send();
    }

    fn act_on(&mut self, news: PartyNews, user: &mut UserData) -> Result<()> {
        match news {
            PartyNews::Remark(text) => {
                tell(&text);
                if let Screen::Playing(attempt) = &mut self.screen {
                    attempt.session.notices.mention(attempt.session.world.now, &text);
                }
            }
            PartyNews::LobbyChanged => self.news.has_new_lobby = true,
            PartyNews::AllAreHere => {
                self.carry_out(Request::Begin(LevelIndex::FIRST, Carried::default()), user)?;
            }
            PartyNews::LevelBegun(attempt, terms) => self.enter(attempt, terms, user),
            PartyNews::LevelGivenUp => {
                if matches!(self.screen, Screen::Playing(_) | Screen::Story(_)) {
                    self.show(Screen::Title, user);
                }
            }
            PartyNews::Over(breakup, visit) => return Err(self.part_company(breakup, visit, user)),
        }
        Ok(())
    }

    /// It gives what the guest is to be told.
    fn part_company(&mut self, breakup: Breakup, visit: Option<Visit>, user: &mut UserData) -> anyhow::Error {
        let has_the_host_gone = breakup.is_the_hosts_going();
        match &self.screen {
            Screen::Playing(attempt) if has_the_host_gone && attempt.session.viewer().body.is_alive() => {
                return anyhow!("{breakup} You can play this level out alone.");
            }
            Screen::Debrief(..) | Screen::Ending(_) if has_the_host_gone => {}
            _ => {
                self.show(Screen::Title, user);
                self.news.visit_to_try_again = visit.filter(|_| !has_the_host_gone);
            }
        }
        breakup.into()
    }
}
