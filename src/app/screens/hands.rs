//! A person's commands in a level, and the few things that a newcomer is told along the way.

use crate::app::input::{CommandMaker, Controls, HoldFire};
use crate::app::play::Session;
use crate::app::settings::{Bindings, InputAction, Settings};
use crate::render::in_a_sentence;
use crate::sim::{self, Usable};
use crate::world::{Command, Visibility};

const NEEDS_A_TORCH_BELOW: Visibility = Visibility(0.35);

pub struct Hands {
    commands: CommandMaker,
    hold_fire: HoldFire,
    /// Whether the player has yet opened a door, and so needs no telling how.
    knows_how_to_use: bool,
    knows_of_the_torch: bool,
}

impl Hands {
    pub fn new(knows_how_to_use: bool, knows_of_the_torch: bool) -> Self {
        Self {
            commands: CommandMaker::default(),
            hold_fire: HoldFire::default(),
            knows_how_to_use,
            knows_of_the_torch,
        }
    }

    pub fn command(
        &mut self,
        controls: &mut Controls,
        settings: &Settings,
        session: &mut Session,
    ) -> Command {
        let mut command = self.commands.next(controls, settings, session.viewer().player);
        if settings.controls.hold_fire
            && let Some(spared) = self.hold_fire.guard(session.viewer(), &mut command)
        {
            let name = match session.world[spared].player {
                Some(teammate) => session.notices.roster.name(teammate),
                None => format!("The {}", in_a_sentence(&session.world.species(spared).name)),
            };
            session.say(&format!("{name} means no harm. Fire again if you are sure."));
        }
        if command.operate && sim::usable(session.viewer()).is_some() {
            self.knows_how_to_use = true;
        }
        command
    }

    pub fn teach_the_torch(&mut self, keys: &Bindings, session: &mut Session) {
        let viewer = session.viewer();
        if viewer.player.torch_is_on {
            self.knows_of_the_torch = true;
        } else if !self.knows_of_the_torch && viewer.world.visibility(viewer.actor) < NEEDS_A_TORCH_BELOW {
            self.knows_of_the_torch = true;
            let key = keys.label(InputAction::Torch);
            session.say(&format!("{key}: torch. It shows you the way, and shows them you."));
        }
    }

    /// What the use key would do, if that is worth saying.
    pub fn use_hint(&self, keys: &Bindings, session: &Session) -> Option<String> {
        let grid = &session.world.grid;
        let use_it = match sim::usable(session.viewer())? {
            Usable::Door(cell, door) if !self.knows_how_to_use && !door.hidden && grid.is_shut(cell) => {
                "open"
            }
            Usable::Door(..) => return None,
            Usable::Switch(_) => "throw the switch",
            Usable::Speaker(_) => "talk",
            Usable::Fallen(teammate) => &format!("revive {}", session.notices.roster.name(teammate)),
        };
        Some(format!("{}: {use_it}", keys.label(InputAction::Use)))
    }
}
