//! What the campaign flow is asked for first, by how the game was launched.

use super::launch::{Launch, Purpose, Start};
use super::screens::{Carried, Request};
use super::settings::CoOpSettings;
use crate::content::LevelIndex;
use crate::net::{Invitation, Visit};

pub fn of(launch: &Launch, settings: &CoOpSettings) -> Request {
    match launch.start.clone() {
        Start::AtTheTitle => Request::ToTitle,
        // A friend has not read its story, as its author has.
        Start::InPlay if launch.purpose == Purpose::TryingALink => {
            Request::Introduce(LevelIndex::FIRST, Carried::default())
        }
        Start::InPlay => Request::Begin(LevelIndex::FIRST, Carried::default()),
        Start::Loading(file) => Request::Load(file),
        Start::Hosting(invitation) => {
            Request::Host(Invitation { name: settings.name_unless(invitation.name), ..invitation })
        }
        Start::Joining(visit) => Request::Join(Visit { name: settings.name_unless(visit.name), ..visit }),
    }
}
