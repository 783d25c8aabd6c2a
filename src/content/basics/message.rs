//! Putting the words of a file into a message.

/// `text` without the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let sets_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = |c: char| match c {
        '\t' => ' ',
        c if c.is_control() || sets_direction(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// "unknown species `drnoe`; did you mean `drone`?"
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_QUOTED: usize = 60;
    const MOST_LISTED: usize = 12;
    let word: String = word.chars().take(LONGEST_QUOTED).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let typos = |name: &str| strsim::osa_distance(name, &word.to_lowercase());
    let nearest = known.iter().copied().min_by_key(|name| typos(name));
    let advice = match nearest {
        None => "remove it".to_owned(),
        Some(name) if typos(name) <= 1 + name.len() / 3 => format!("did you mean `{name}`?"),
        Some(_) if known.len() <= MOST_LISTED => format!("use one of `{}`", known.join("`, `")),
        Some(_) => format!("there are `{}` and more", known[..MOST_LISTED].join("`, `")),
    };
    format!("unknown {kind} `{word}`; {advice}")
}
