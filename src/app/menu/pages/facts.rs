//! All that the pages show.

use std::path::PathBuf;

use crate::app::campaign_flow::CampaignFlow;
use crate::app::launch::{Purpose, Venue};
use crate::app::loaded_game::LoadedGame;
use crate::app::screens::Attempt;
use crate::app::user_data::UserData;
use crate::content::Campaign;
use crate::net::Party;
use crate::world::PlayerCount;

pub struct Facts<'a> {
    pub game: &'a LoadedGame,
    pub campaign: &'a Campaign,
    pub attempt: Option<&'a Attempt>,
    pub party: Option<&'a Party>,
    pub has_friendly_fire: bool,
    pub begins_with: Option<PlayerCount>,
    pub is_on_a_desktop: bool,
    pub purpose: Purpose,
    pub user: &'a UserData,
}

impl<'a> Facts<'a> {
    pub fn of(flow: &'a CampaignFlow, user: &'a UserData) -> Self {
        let game = flow.game();
        Self {
            game,
            campaign: &game.game.campaign,
            attempt: flow.screen().attempt(),
            party: flow.party(),
            has_friendly_fire: flow.co_op().friendly_fire,
            begins_with: flow.co_op().begins_with,
            is_on_a_desktop: matches!(flow.co_op().venue, Venue::Desktop(_)),
            purpose: flow.purpose,
            user,
        }
    }

    /// The newest first. A page that is showing one level offers no other in its place.
    pub fn saves(&self) -> Vec<PathBuf> {
        let mut files = self.user.saves.files();
        if self.purpose.is_one_level_on_a_page() {
            files.retain(|file| self.user.saves.is_of(file, self.game.target().as_deref()));
        }
        files
    }
}
