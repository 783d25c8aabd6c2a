//! The case of a name that follows "the".

/// "Old soldier" loses its capital. "EVA suit" and "Black Knight" have more than one, and keep them.
pub fn in_a_sentence(name: &str) -> String {
    if name.chars().skip(1).any(char::is_uppercase) { name.to_owned() } else { name.to_lowercase() }
}
