//! A question or a message over a menu, which takes all input until it is answered.

use glam::IVec2;

use super::look;
use crate::app::bindings::InputAction;
use crate::app::choice::Choice;
use crate::app::controls::{Controls, Move};
use crate::assets::{Ramp, Ui};
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen};
use crate::store;

const LONGEST_NAME: usize = 24;
const WIDTH: i32 = 276;
const MOST_LINES: usize = 18;

#[derive(Clone)]
pub enum Prompt {
    Alert(String),
    Confirm(String, Choice),
    Binding(InputAction, usize),
    /// With a name to use if none is typed, since a pad cannot type.
    Naming {
        purpose: Purpose,
        typed: String,
        otherwise: String,
    },
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Save,
    Profile,
}

pub enum Answer {
    Pending,
    Dismissed,
    Given(Choice),
}

impl From<Prompt> for Choice {
    fn from(prompt: Prompt) -> Self {
        Self::Ask(Box::new(prompt))
    }
}

impl Prompt {
    pub fn naming(purpose: Purpose, otherwise: String) -> Self {
        Self::Naming { purpose, typed: String::new(), otherwise }
    }

    pub fn replacing(name: &str) -> Self {
        Self::Confirm(format!("Replace \"{name}\"?"), Choice::Save(store::Slot::Named(name.to_owned())))
    }

    pub fn update(&mut self, controls: &Controls) -> Answer {
        if let Self::Naming { typed, .. } = self {
            *typed = typed.chars().chain(controls.typed.chars()).take(LONGEST_NAME).collect();
        }
        let Some(button) = controls.press() else { return Answer::Pending };
        match (self, controls.menu_move()) {
            (Self::Alert(_), _) => Answer::Dismissed,
            (Self::Binding(action, place), _) if button != Button::Escape => {
                Answer::Given(Choice::Bind(*action, *place, Some(button)))
            }
            (_, Some(Move::Back)) => Answer::Dismissed,
            (Self::Confirm(_, choice), Some(Move::Accept | Move::Click)) => Answer::Given(choice.clone()),
            (Self::Naming { typed, .. }, Some(Move::Erase)) => {
                typed.pop();
                Answer::Pending
            }
            (Self::Naming { purpose, typed, otherwise }, Some(Move::Accept | Move::Click))
                if button != Button::Space =>
            {
                let name = if store::slug(typed).is_empty() { otherwise } else { typed }.trim().to_owned();
                Answer::Given(match purpose {
                    Purpose::Save => Choice::SaveAs(name),
                    Purpose::Profile => Choice::KeepProfile(name),
                })
            }
            _ => Answer::Pending,
        }
    }

    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas) {
        let (heading, text, keys) = match self {
            Self::Alert(text) => ("Trouble", text.clone(), "Press any key"),
            Self::Confirm(question, _) => {
                ("Are you sure?", question.clone(), "Enter or click: yes    Esc: no")
            }
            Self::Binding(action, _) => {
                ("Press a button", format!("for {}", action.label()), "Esc: leave it as it is")
            }
            Self::Naming { typed, otherwise, .. } if typed.is_empty() => {
                ("Type a name", format!("({otherwise})"), "Enter: save    Esc: cancel")
            }
            Self::Naming { typed, .. } => ("Type a name", format!("{typed}_"), "Enter: save    Esc: cancel"),
        };
        let lines: Vec<String> =
            text.lines().flat_map(|line| ui.font.wrap(line, WIDTH)).take(MOST_LINES).collect();
        let mut at =
            IVec2::new(canvas.width / 2, look::panel(heading, lines.len() as i32 * 10 + 26, ui, canvas) + 2);
        for line in &lines {
            canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Centre), at.x, at.y, line);
            at.y += 10;
        }
        canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Centre), at.x, at.y + 8, keys);
    }
}
