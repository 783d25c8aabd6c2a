//! Putting typed text in its place among keys that came by another way.

use crate::platform::input::{Button, Input};

/// `heard` has the text, in order among its own report of the keys. Only the text is taken from it.
pub fn weave(heard: &[Input], keys: Vec<Input>) -> Vec<Input> {
    let is_text = |input: &&Input| matches!(input, Input::Typed(_));
    let mut runs = heard.split(is_an_edit).map(|run| run.iter().filter(is_text));
    let mut woven: Vec<Input> = runs.next().into_iter().flatten().copied().collect();
    for key in keys {
        woven.push(key);
        if is_an_edit(&key) {
            woven.extend(runs.next().into_iter().flatten());
        }
    }
    woven.extend(runs.flatten());
    woven
}

/// Whether it matters which side of this a letter is on. These keys are the same in every layout.
fn is_an_edit(input: &Input) -> bool {
    use Button::{Backspace, Delete, Enter, Escape, NumPadEnter};
    matches!(input, Input::Down(Enter | NumPadEnter | Escape | Backspace | Delete))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Button::{A, Backspace, CapsLock, Enter, Q};
    use Input::{Down, Typed};

    #[test]
    fn a_letter_keeps_its_side_of_each_edit_whatever_the_layout() {
        let heard = [Down(Enter), Down(A), Typed('a'), Down(Backspace), Down(Q), Typed('q'), Down(Enter)];
        assert_eq!(
            weave(&heard, vec![Down(Enter), Down(Q), Down(Backspace), Down(A), Down(Enter)]),
            [Down(Enter), Typed('a'), Down(Q), Down(Backspace), Typed('q'), Down(A), Down(Enter)]
        );
    }

    #[test]
    fn no_letter_is_lost_after_a_key_that_has_been_remapped() {
        let heard = [Down(Backspace), Down(A), Typed('a')];
        assert_eq!(weave(&heard, vec![Down(CapsLock), Down(A)]), [Down(CapsLock), Down(A), Typed('a')]);
    }
}
