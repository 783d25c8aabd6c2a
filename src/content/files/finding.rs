//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use crate::content::basics::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// The kind of a finding. Scripts match on these spellings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Code {
    Unreadable,
    OverLimit,
    Syntax,
    NewerFormat,
    UnknownKey,
    MissingKey,
    BadValue,
    UnknownName,
    MissingArt,
    UndefinedGlyph,
    TabInMap,
    NoStart,
    TwoStarts,
    OpenFloor,
    GridMisfit,
    NoExit,
    Unfinishable,
    NoRoute,
    Unreachable,
    Stranded,
    DoesNotFit,
    CannotLeave,
    NoSuchPoint,
    NoEffect,
    NeverSent,
    SignalRing,
    DoorInTheOpen,
    UnclearSlant,
    Deadly,
    Undecided,
    Unused,
    Silent,
    CopiedGlyph,
    ReplacesAll,
    Invisible,
}

impl Code {
    pub const WARNINGS: [Self; 17] = [
        Self::Unreachable,
        Self::Stranded,
        Self::DoesNotFit,
        Self::CannotLeave,
        Self::NoSuchPoint,
        Self::NoEffect,
        Self::NeverSent,
        Self::SignalRing,
        Self::DoorInTheOpen,
        Self::UnclearSlant,
        Self::Deadly,
        Self::Undecided,
        Self::Unused,
        Self::Silent,
        Self::CopiedGlyph,
        Self::ReplacesAll,
        Self::Invisible,
    ];

    fn severity(self) -> Severity {
        if Self::WARNINGS.contains(&self) { Severity::Warning } else { Severity::Error }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Finding {
    pub severity: Severity,
    pub code: Code,
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// The author's line, and the bytes of it to underline.
    #[serde(skip)]
    excerpt: Option<(String, Range<usize>)>,
}

impl Finding {
    /// A finding about a file as a whole.
    pub fn about(file: &str, code: Code, message: impl fmt::Display) -> Self {
        Self {
            severity: code.severity(),
            code,
            file: printable(file),
            line: 1,
            column: 1,
            message: printable(&message.to_string()),
            excerpt: None,
        }
    }

    /// The same finding, pointing at `span` of the file's `text`.
    pub fn located(self, text: &str, span: Range<usize>) -> Self {
        const LONGEST_SHOWN: usize = 2000;
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = text.floor_char_boundary(span.end).clamp(start, line_end);
        let excerpt = if line_end - line_start <= LONGEST_SHOWN {
            let offset = |byte: usize| printable(&text[line_start..byte]).len();
            Some((printable(&text[line_start..line_end]), offset(start)..offset(end)))
        } else {
            None
        };
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
            excerpt,
            ..self
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let title = level.primary_title(&self.message).id(<&str>::from(self.code));
        let group: Group = match &self.excerpt {
            Some((line, span)) if !line.is_empty() => title.element(
                Snippet::source(line)
                    .line_start(self.line)
                    .path(&self.file)
                    .annotation(AnnotationKind::Primary.span(span.clone())),
            ),
            _ => title.element(Origin::path(&self.file).line(self.line).char_column(self.column)),
        };
        f.write_str(&Renderer::plain().render(&[group]))
    }
}
