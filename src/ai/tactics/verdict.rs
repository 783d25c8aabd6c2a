//! What one that cooperates resolves to do about its contact: hide from it, go round it, or go in.

use glam::Vec2;

use crate::ai::allowance::Effort;
use crate::ai::subject::Subject;
use crate::content::Ticks;
use crate::world::{Cue, Mode, Reason};

#[derive(Clone, Copy)]
pub enum Verdict {
    Hide(Reason),
    Flank(Reason),
    /// `since` is when it, or the ally that it follows, resolved to.
    GoIn {
        since: Ticks,
        reason: Reason,
    },
}

impl Verdict {
    pub fn go_in(me: &Subject, reason: Reason) -> Self {
        Self::GoIn { since: me.now, reason }
    }

    /// Whether it goes in at a moment that it, or an ally, has been waiting for.
    pub fn is_a_surprise(self) -> bool {
        use Reason::{AllPlaced, BackTurned, Rallied, Surrounded, TargetClose};
        matches!(self, Self::GoIn { reason: AllPlaced | BackTurned | Rallied | Surrounded | TargetClose, .. })
    }

    /// How it shows, if it is a change of mind.
    pub fn cue(self, me: &Subject) -> Option<Cue> {
        match self {
            Self::Hide(Reason::Routed) if !me.before.is_hiding() => Some(Cue::Rout),
            Self::Flank(_) if me.before.mode() != Mode::Flank => Some(Cue::Flank),
            _ => None,
        }
    }

    /// What it cries, if it is springing an attack on `spot` and can get there.
    pub fn cry(self, me: &Subject, spot: Vec2) -> Option<Cry> {
        let Self::GoIn { reason, .. } = self else { return None };
        let cry = match reason {
            Reason::BackTurned | Reason::Surrounded | Reason::TargetClose => Cry::Leading,
            Reason::Lead(_) | Reason::NoCover => return None,
            _ if !me.before.is_stalking() => return None,
            Reason::Rallied => Cry::Joining,
            _ => Cry::Leading,
        };
        if !me.has_a_way_to(spot, &me.walker) {
            return None;
        }
        let leads = cry == Cry::Leading && me.allowance.take(Effort::Call);
        Some(if leads { Cry::Leading } else { Cry::Joining })
    }
}

/// A war cry.
#[derive(Clone, Copy, PartialEq)]
pub enum Cry {
    /// It sends in the others.
    Leading,
    Joining,
}
