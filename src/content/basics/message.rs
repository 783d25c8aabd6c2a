//! Putting the words of a file into a message.

const LONGEST_QUOTED: usize = 60;

/// Whether a terminal would obey `c`, or let it reorder or break the line.
pub fn is_obeyed(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` without such characters.
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' => ' ',
        c if is_obeyed(c) => char::REPLACEMENT_CHARACTER,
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

/// Those of `known` that `word` may stand for: one that it is a slip for, or some in another folder.
fn suggestions<'a>(word: &str, known: &[&'a str]) -> Vec<&'a str> {
    const SHORTEST_PART: usize = 4;
    let last_word = |name: &'a str| name.rsplit('/').next().unwrap_or(name);
    let own = word.rsplit('/').next().unwrap_or(word).to_lowercase();
    let those = |test: &dyn Fn(&str) -> bool| -> Vec<&'a str> {
        known.iter().copied().filter(|&name| test(last_word(name))).collect()
    };
    let in_other_folders = those(&|last| last == own);
    if !in_other_folders.is_empty() {
        let folder_is_a_slip =
            likeliest(word, in_other_folders.iter().copied()).filter(|_| word.contains('/'));
        return folder_is_a_slip.map_or(in_other_folders, |name| vec![name]);
    }
    if let Some(name) = likeliest(word, known.iter().copied()) {
        return vec![name];
    }
    match likeliest(&own, known.iter().copied().map(last_word)) {
        Some(meant) => those(&|last| last == meant),
        None => those(&|last| own.len() >= SHORTEST_PART && last.contains(&own)),
    }
}

/// "unknown species `drnoe`; did you mean `drone`?"
pub fn unknown<'a>(kind: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    unknown_of_many(kind, word, known, |first| format!("there are `{first}` and more"))
}

/// `if_many` words the advice from the first few names, when there are too many to give.
pub fn unknown_of_many<'a>(
    kind: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
    if_many: impl FnOnce(String) -> String,
) -> String {
    const MOST_SUGGESTED: usize = 4;
    const MOST_LISTED: usize = 12;
    let word: String = word.chars().take(LONGEST_QUOTED).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let advice = match suggestions(&word, &known).as_slice() {
        [] if known.is_empty() => "remove it".to_owned(),
        [] if known.len() <= MOST_LISTED => format!("use one of `{}`", known.join("`, `")),
        [] => if_many(known[..MOST_LISTED].join("`, `")),
        [only] => format!("did you mean `{only}`?"),
        [first @ .., last] if first.len() < MOST_SUGGESTED => {
            format!("did you mean `{}` or `{last}`?", first.join("`, `"))
        }
        many => {
            let more = many.len() - MOST_SUGGESTED;
            format!("did you mean `{}` or one of {more} more?", many[..MOST_SUGGESTED].join("`, `"))
        }
    };
    format!("unknown {kind} `{word}`; {advice}")
}
