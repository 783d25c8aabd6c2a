//! Saying why a file is not TOML. The parser stops where it is lost, which may be far past the cause.

use std::ops::Range;

use super::finding::{Code, Finding};
use super::source::Source;

const CURLY_QUOTES: [char; 7] = ['‘', '’', '“', '”', '„', '´', '`'];
/// No-break, narrow, of no width, and as wide as an ideograph.
const ODD_SPACES: [char; 4] = ['\u{a0}', '\u{202f}', '\u{200b}', '\u{3000}'];
const LONG_QUOTES: [&str; 2] = ["'''", "\"\"\""];

pub fn explain(source: &Source, error: &toml::de::Error) -> Finding {
    let text = &source.text;
    if text.contains('\0') {
        let message = "this is not a text file; a level is TOML, and a pack is a folder or a `.zip`";
        return Finding::about(&source.file, Code::Syntax, message);
    }
    let stop = error.span().unwrap_or(0..0);
    let (span, message) = match pasting_fault(text, stop.start).or_else(|| quoting_fault(text, stop.start)) {
        Some((span, message)) => (span, message.to_owned()),
        None => (stop, parsers_own(text, error)),
    };
    source.finding(Code::Syntax, span, format!("this is not valid TOML: {message}"))
}

fn parsers_own(text: &str, error: &toml::de::Error) -> String {
    let mut message = error.message().to_owned();
    let stop = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line = text[..stop].rsplit('\n').next().unwrap_or_default();
    if message.contains("escape") || line.contains(r#""\""#) {
        message += r"; a `\` stands for itself only between single quotes, as in map = '''";
    }
    message
}

/// What comes along with text that is copied from a web page, in the line that the parser stopped in.
fn pasting_fault(text: &str, stop: usize) -> Option<(Range<usize>, &'static str)> {
    let start = text[..text.floor_char_boundary(stop)].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next()?;
    if line.trim_start().starts_with("```") {
        return Some((start..start + line.len(), "this line is a page's fence round the text; remove it"));
    }
    let before_any_text = line.split(['"', '\'', '#']).next()?;
    let (at, space) = before_any_text.match_indices(ODD_SPACES).next()?;
    Some((start + at..start + at + space.len(), "this is not a plain space; type one in its place"))
}

/// Follows the long strings, such as maps, as far as the line that the parser stopped in.
fn quoting_fault(text: &str, stop: usize) -> Option<(Range<usize>, &'static str)> {
    const NEVER_CLOSED: &str =
        "these quotes are never closed; put the same three on a line after the text's last";
    const CURLY: &str =
        "this is not a plain quote; type ' or \" in its place, in an editor that leaves quotes alone";
    let mut open: Option<Range<usize>> = None;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let is_the_stop = (start..start + line.len()).contains(&stop);
        let at = |offset: usize, length: usize| start + offset..start + offset + length;
        let first_curly =
            || line.match_indices(CURLY_QUOTES).next().map(|(offset, quote)| at(offset, quote.len()));
        if let Some(opening) = open.clone() {
            let quotes = &text[opening.clone()];
            let is_three_curly = line.trim().chars().map(|c| CURLY_QUOTES.contains(&c)).eq([true; 3]);
            let opens_another = line.split_once(quotes).is_some_and(|(before, _)| before.ends_with("= "));
            if is_three_curly {
                return Some((first_curly()?, CURLY));
            } else if opens_another {
                return Some((opening, NEVER_CLOSED));
            } else if line.contains(quotes) {
                open = None;
            }
        } else if !line.trim_start().starts_with('#') {
            if let Some(span) = first_curly()
                && (begins_a_value(&line[..span.start - start]) || (is_the_stop && is_a_stray_quote(line)))
            {
                return Some((span, CURLY));
            }
            let opened = LONG_QUOTES.into_iter().find(|quotes| line.matches(quotes).count() == 1);
            open = opened.and_then(|quotes| Some(at(line.find(quotes)?, quotes.len())));
        }
        if is_the_stop && start + line.len() < text.len() {
            return None;
        }
        start += line.len();
    }
    open.filter(|_| stop >= text.trim_end().len()).map(|opening| (opening, NEVER_CLOSED))
}

/// Whether what follows `before` is a key's value, and not part of a text.
fn begins_a_value(before: &str) -> bool {
    before.trim_end_matches([' ', '[']).ends_with('=') && !before.contains(['"', '\'', '#'])
}

/// Whether the line's curly quote seems to stand for a plain one.
fn is_a_stray_quote(line: &str) -> bool {
    let has_a_curly_value =
        line.split(['=', ',']).any(|value| value.trim_start_matches([' ', '[']).starts_with(CURLY_QUOTES));
    has_a_curly_value || line.matches('"').count() % 2 == 1
}
