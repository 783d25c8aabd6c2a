//! A question or a message over a menu, which takes all input until it is answered.

use super::choice::{Choice, Field, NameFor};
use super::draw;
use crate::app::input::{Controls, MenuMove};
use crate::app::settings::InputAction;
use crate::assets::{Ramp, Ui};
use crate::platform::Button;
use crate::render::{Align, Canvas, Pen};
use crate::store;
use crate::world::Nickname;

const LONGEST_NAME: usize = 24;
const LONGEST_ADDRESS: usize = 100;
const WIDTH: i32 = 276;
const MOST_LINES: usize = 18;
const LINE_HEIGHT: i32 = 10;

pub enum Prompt {
    Alert(String),
    Confirm(String, Choice),
    Binding(InputAction, usize),
    Naming { purpose: NameFor, typed: String, otherwise: String },
    Filling(Field, String),
}

pub enum Answer {
    Pending,
    Dismissed,
    Given(Choice),
}

impl Prompt {
    pub fn update(&mut self, controls: &Controls) -> Answer {
        let longest = match self {
            Self::Filling(Field::Name, _) => Nickname::LONGEST,
            Self::Filling(Field::Address | Field::Port, _) => LONGEST_ADDRESS,
            _ => LONGEST_NAME,
        };
        if let Self::Naming { typed, .. } | Self::Filling(_, typed) = self {
            *typed = typed.chars().chain(controls.typed.chars()).take(longest).collect();
        }
        let Some(button) = controls.press() else { return Answer::Pending };
        match (self, controls.menu_move()) {
            (Self::Alert(_), _) => Answer::Dismissed,
            (Self::Binding(action, place), _) if button != Button::Escape => {
                Answer::Given(Choice::Bind(*action, *place, Some(button)))
            }
            (_, Some(MenuMove::Back)) => Answer::Dismissed,
            (Self::Confirm(_, choice), Some(MenuMove::Accept | MenuMove::Click)) => {
                Answer::Given(choice.clone())
            }
            (Self::Filling(field, typed), Some(MenuMove::Accept | MenuMove::Click))
                if button != Button::Space =>
            {
                Answer::Given(Choice::FillIn(*field, typed.trim().to_owned()))
            }
            (Self::Filling(_, typed), _) if button == Button::Delete => {
                typed.clear();
                Answer::Pending
            }
            (Self::Naming { typed, .. } | Self::Filling(_, typed), Some(MenuMove::Erase)) => {
                typed.pop();
                Answer::Pending
            }
            (Self::Naming { purpose, typed, otherwise }, Some(MenuMove::Accept | MenuMove::Click))
                if button != Button::Space =>
            {
                let name = if store::slug(typed).is_empty() { otherwise } else { typed };
                let name = name.trim().to_owned();
                Answer::Given(match purpose {
                    NameFor::Save => Choice::SaveAs(name),
                    NameFor::Profile => Choice::KeepProfile(name),
                })
            }
            _ => Answer::Pending,
        }
    }

    /// Its heading, its text, and the keys that answer it.
    pub fn wording(&self) -> (&'static str, String, &'static str) {
        match self {
            Self::Alert(text) => ("Trouble", text.clone(), "Press any key"),
            Self::Confirm(question, _) => {
                ("Are you sure?", question.clone(), "Enter or click: yes    Esc: no")
            }
            Self::Binding(action, _) => {
                ("Press a button", format!("for {}", action.label()), "Esc: leave it as it is")
            }
            Self::Naming { typed, otherwise, .. } => {
                let text = if typed.is_empty() { format!("({otherwise})") } else { format!("{typed}_") };
                ("Type a name", text, "Enter: save    Esc: cancel")
            }
            Self::Filling(field, typed) => {
                let heading = match field {
                    Field::Name => "Your name",
                    Field::Port => "Port",
                    Field::Address => "Host's address",
                    Field::Code => "Code",
                };
                (heading, format!("{typed}_"), "Enter: done    Delete: clear    Esc: cancel")
            }
        }
    }

    pub fn draw(&self, ui: &Ui, canvas: &mut Canvas) {
        let (heading, text, keys) = self.wording();
        let lines: Vec<String> =
            text.lines().flat_map(|line| ui.font.wrap(line, WIDTH)).take(MOST_LINES).collect();
        let line_height = LINE_HEIGHT + ui.font.leading();
        let middle = canvas.width / 2;
        let mut y = draw::panel(heading, lines.len() as i32 * line_height + 26, ui, canvas) + 2;
        for line in &lines {
            canvas.text(Pen::new(&ui.font, Ramp::Bone, Align::Centre), middle, y, line);
            y += line_height;
        }
        canvas.text(Pen::new(&ui.font, Ramp::Slate, Align::Centre), middle, y + 8, keys);
    }
}
