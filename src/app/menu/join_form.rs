//! What has been typed to join a game.

use crate::net::Visit;

#[derive(Default)]
pub struct JoinForm {
    pub address: String,
    /// It is never written down.
    pub code: String,
}

impl JoinForm {
    pub fn of(visit: &Visit) -> Self {
        Self { address: visit.host.as_str().to_owned(), code: visit.code.to_string() }
    }
}
