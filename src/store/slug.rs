//! Turning what a user typed into the name of a file.

/// `name` as it can stand in the name of a file.
pub fn slug(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words: Vec<&str> =
        plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    format!("{:.40}", words.join("-"))
}
