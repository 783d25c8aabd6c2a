//! Putting the words of a file into a message.

const LONGEST_QUOTED: usize = 60;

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

/// The one of `known` that `word` is most like, if it is near enough to be a slip.
pub fn likeliest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.chars().take(LONGEST_QUOTED).collect::<String>().to_lowercase();
    let typos = |name: &str| strsim::osa_distance(name, &word);
    let is_near = |name: &&str| typos(name) <= 1 + name.len().min(word.len()) / 3;
    known.into_iter().min_by_key(|name| typos(name)).filter(is_near)
}

/// "unknown species `drnoe`; did you mean `drone`?"
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 12;
    let word: String = word.chars().take(LONGEST_QUOTED).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let advice = match likeliest(&word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None if known.len() <= MOST_LISTED => format!("use one of `{}`", known.join("`, `")),
        None => format!("there are `{}` and more", known[..MOST_LISTED].join("`, `")),
    };
    format!("unknown {kind} `{word}`; {advice}")
}
