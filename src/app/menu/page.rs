//! The pages that there are.

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
pub enum Page {
    Title,
    Paused,
    /// In place of that, in a party.
    #[strum(serialize = "Play goes on")]
    PlayGoesOn,
    #[strum(serialize = "Co-op")]
    CoOp,
    #[strum(serialize = "Join a game")]
    Join,
    Lobby,
    Party,
    #[strum(serialize = "Message log")]
    Log,
    Levels,
    Arenas,
    Packs,
    Load,
    Save,
    Options,
    Controls,
    Buttons,
    Picture,
    Sound,
    #[strum(serialize = "Custom difficulty")]
    CustomDifficulty,
}

impl Page {
    pub fn heading(self) -> &'static str {
        self.into()
    }

    pub fn is_centred(self) -> bool {
        matches!(self, Self::Title | Self::Paused | Self::PlayGoesOn | Self::Lobby | Self::Options)
    }
}
