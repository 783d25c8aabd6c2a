//! One row of a menu.

use super::choice::{Choice, Dial};
use crate::app::settings::InputAction;
use crate::assets::Bitmap;

pub struct Row {
    pub label: String,
    pub control: Control,
    pub aside: Aside,
    /// What the delete key does to it.
    pub erase: Option<Choice>,
}

pub enum Control {
    /// With a remark at the right.
    Button(Choice, String),
    /// With its value.
    Dial(Dial, String),
    /// With the names of its two buttons.
    Binding(InputAction, [String; 2]),
}

/// What is shown under the rows while one is selected.
pub enum Aside {
    Hint(String),
    Picture(Option<Bitmap>, [String; 4]),
    Table(Vec<[String; 4]>),
}

impl Row {
    pub fn new(label: impl Into<String>, control: Control) -> Self {
        Self { label: label.into(), control, aside: Aside::Hint(String::new()), erase: None }
    }

    pub fn button(label: impl Into<String>, choice: impl Into<Choice>) -> Self {
        Self::new(label, Control::Button(choice.into(), String::new()))
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { aside: Aside::Hint(hint.into()), ..self }
    }
}
