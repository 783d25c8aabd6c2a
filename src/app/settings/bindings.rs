//! Which buttons do what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoEnumIterator, VariantNames};

use super::actions::InputAction;
use crate::content::{Code, Finding, Source, unknown};
use crate::platform::Button;

/// Up to two buttons.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct ButtonPair(Vec<Button>);

impl TryFrom<Vec<String>> for ButtonPair {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        if names.len() > 2 {
            return Err("an action takes at most two buttons".to_owned());
        }
        let button = |name: &String| {
            name.trim().parse().map_err(|_| unknown("button", name, Button::VARIANTS.iter().copied()))
        };
        names.iter().map(button).collect::<Result<_, _>>().map(Self)
    }
}

impl From<ButtonPair> for Vec<String> {
    fn from(pair: ButtonPair) -> Self {
        pair.0.iter().map(Button::to_string).collect()
    }
}

/// An action that is left out has its usual buttons, unless it is a latecomer and they are taken.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<InputAction, ButtonPair>);

impl Default for Bindings {
    fn default() -> Self {
        Self(
            InputAction::iter().map(|action| (action, ButtonPair(action.usual_buttons().to_vec()))).collect(),
        )
    }
}

impl Bindings {
    pub fn of(&self, action: InputAction) -> &[Button] {
        let usual = action.usual_buttons();
        let is_taken = |button: &Button| self.0.values().any(|pair| pair.0.contains(button));
        match self.0.get(&action) {
            Some(pair) => &pair.0,
            None if action.is_a_latecomer() && usual.iter().any(is_taken) => &[],
            None => usual,
        }
    }

    /// The pad's own layout holds for every button of it that the player has not bound.
    pub fn joins(&self, action: InputAction, button: Button) -> bool {
        let is_unbound = || InputAction::iter().all(|other| !self.of(other).contains(&button));
        self.of(action).contains(&button) || (action.pad_button() == Some(button) && is_unbound())
    }

    /// What a hint calls the button for an action.
    pub fn label(&self, action: InputAction) -> String {
        self.of(action).first().map_or(action.label(), |button| button.label())
    }

    /// Replaces or clears one of an action's two buttons. Any other action that had the button loses it.
    pub fn bind(&mut self, action: InputAction, place: usize, button: Option<Button>) {
        let mut own =
            [0, 1].map(|place| self.of(action).get(place).copied().filter(|&old| Some(old) != button));
        own[place] = button;
        for other in rivals(action) {
            let kept = self.of(other).iter().copied().filter(|&old| Some(old) != button).collect();
            self.0.insert(other, ButtonPair(kept));
        }
        self.0.insert(action, ButtonPair(own.into_iter().flatten().collect()));
    }

    /// Each of an action's buttons that also works another, which only editing the file can bring about.
    pub fn clashes(&self, action: InputAction) -> impl Iterator<Item = (Button, InputAction)> {
        self.of(action).iter().filter_map(move |&button| {
            // Escape pauses whatever the bindings are.
            if button == Button::Escape && action != InputAction::Pause {
                return Some((button, InputAction::Pause));
            }
            let other = rivals(action).find(|&other| other != action && self.of(other).contains(&button))?;
            Some((button, other))
        })
    }

    /// A finding in `source`, the file that these were read from, for each button that does two things.
    pub fn findings(&self, source: &Source) -> Vec<Finding> {
        let mut reported: Vec<Button> = Vec::new();
        let mut findings = Vec::new();
        // A changed action is the likelier slip, so it is the one pointed at.
        let mut written: Vec<InputAction> = self.0.keys().copied().collect();
        written.sort_by_key(|&action| self.of(action) == action.usual_buttons());
        for action in written {
            for (button, other) in self.clashes(action) {
                if !reported.contains(&button) {
                    reported.push(button);
                    let message = format!(
                        "`{button}` is bound to both `{action}` and `{other}`; change one under [keys], or in Options"
                    );
                    findings.push(source.keys().finding(
                        Code::BadValue,
                        &["keys", &action.to_string()],
                        message,
                    ));
                }
            }
        }
        findings
    }
}

/// The actions that cannot share a button with this one, and itself.
fn rivals(action: InputAction) -> impl Iterator<Item = InputAction> {
    InputAction::iter().filter(move |other| other.is_for_the_map() == action.is_for_the_map())
}
