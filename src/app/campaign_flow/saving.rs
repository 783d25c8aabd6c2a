//! An attempt to a save, and back.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::app::play::Session;
use crate::app::screens::{Attempt, Carried, Company, Origin};
use crate::app::user_data::UserData;
use crate::assets::{Art, Assets};
use crate::content::{Faults, Pack};
use crate::platform::tell;
use crate::store::{Notes, Save, SaveFolder, Slot};
use crate::world::World;

/// The saves that the player does not ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Autosaves {
    On,
    /// For a level that is only being tried out.
    Off,
}

impl Autosaves {
    /// One that fails is reported in the level, and does not stop the player.
    pub fn make(self, attempt: &mut Attempt, slot: &Slot, saves: &SaveFolder) {
        if let Err(error) = self.try_to_make(attempt, slot, saves) {
            tell(format_args!("{error:#}"));
            attempt.session.say(&format!("{error}: {}", error.root_cause()));
        }
    }

    /// Each tick is kept only once, so that a tab which has lain idle does not replace another's save.
    pub fn keep_place(self, attempt: &mut Attempt, saves: &SaveFolder) -> Result<()> {
        let now = Some(attempt.session.world.now);
        if attempt.outcome().is_none() && attempt.place_kept_at != now {
            self.try_to_make(attempt, &Slot::Leaving, saves)?;
            attempt.place_kept_at = now;
        }
        Ok(())
    }

    pub fn try_to_make(self, attempt: &mut Attempt, slot: &Slot, saves: &SaveFolder) -> Result<()> {
        if self == Self::On && !attempt.is_scored() && attempt.company != Company::AsGuest {
            save(attempt, slot, saves).context("Not saved")?;
        }
        Ok(())
    }
}

/// The player is told what came of it, and a retry goes back to it.
pub fn save_as_asked(attempt: &mut Attempt, slot: &Slot, saves: &SaveFolder) -> Result<()> {
    if attempt.is_scored() {
        attempt.session.say("There is no saving in the arena.");
    } else {
        attempt.checkpoint = Some(save(attempt, slot, saves)?);
        attempt.session.say(&format!("Saved: {}", attempt.own_slot(slot).name()));
    }
    Ok(())
}

fn save(attempt: &mut Attempt, slot: &Slot, saves: &SaveFolder) -> Result<PathBuf> {
    let thumbnail = attempt.session.thumbnail();
    saves.put(&attempt.own_slot(slot), &save_of(attempt), Some(&thumbnail))
}

pub fn save_of(attempt: &Attempt) -> Save {
    let Attempt { session, origin, .. } = attempt;
    let notes = Notes {
        target: origin.target.clone(),
        kits: origin.carried.kits.clone(),
        logbook: origin.carried.logbook.clone(),
        explored: session.explored_cells(),
        bots: Vec::new(),
    };
    Save { pack: origin.pack.clone(), world: attempt.settled_world().clone(), notes }
}

/// The attempt in a save, not yet placed in any campaign.
pub fn load(file: &Path, user: &UserData) -> Result<Attempt> {
    let save = user.saves.load(file)?;
    let art = Art::load(&save.pack)?;
    let mut attempt = attempt_in(save, art)?;
    attempt.checkpoint = Some(file.to_owned());
    Ok(attempt)
}

/// The same for any save, whether it came from a file or from a host.
pub fn attempt_in(Save { pack, world, notes }: Save, art: Arc<Art>) -> Result<Attempt, Faults> {
    let assets = Assets::load(&pack, art, &world.stage)?;
    let mut session = Session::new(world, assets);
    session.set_explored(&notes.explored);
    let carried = Carried { kits: notes.kits, logbook: notes.logbook };
    Ok(Attempt::new(session, Origin { pack, target: notes.target, level: None, carried }))
}

/// For a world that is played under a save's own pack.
pub fn session_in(pack: &Pack, world: World) -> Result<Session, Faults> {
    let assets = Assets::load(pack, Art::load(pack)?, &world.stage)?;
    Ok(Session::new(world, assets))
}
