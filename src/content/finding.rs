//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

use super::name::printable;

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
}

impl Code {
    pub const WARNINGS: [Self; 5] =
        [Self::Unreachable, Self::Stranded, Self::DoesNotFit, Self::CannotLeave, Self::NoSuchPoint];

    fn severity(self) -> Severity {
        if Self::WARNINGS.contains(&self) { Severity::Warning } else { Severity::Error }
    }
}

#[derive(Clone, Debug, Serialize)]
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
        let excerpt = (line_end - line_start <= LONGEST_SHOWN).then(|| {
            let offset = |byte: usize| printable(&text[line_start..byte]).len();
            (printable(&text[line_start..line_end]), offset(start)..offset(end))
        });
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

/// Everything found wrong in one pass.
#[derive(Clone, Debug, Default)]
pub struct Faults(pub Vec<Finding>);

impl Faults {
    /// Past this many, more findings only bury the first.
    const MOST: usize = 100;

    /// Locating a finding reads the file, so it is put off until there is known to be room.
    pub fn add(&mut self, finding: impl FnOnce() -> Finding) {
        if !self.is_full() {
            self.0.push(finding());
        }
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    /// Keeps the faults of `result`, and hands on its value.
    pub fn gather<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|faults| self.0.extend(faults.into().0)).ok()
    }

    /// A line for each, short enough for the game's window.
    pub fn in_brief(&self) -> String {
        let line = |Finding { file, line, column, message, .. }: &Finding| {
            format!("{}:{line}:{column}: {message}\n", file.rsplit(['/', '\\']).next().unwrap_or(file))
        };
        self.0.iter().map(line).collect()
    }

    /// `value`, if nothing was found.
    pub fn or<T>(mut self, value: Option<T>) -> Result<T, Self> {
        self.0.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        value.filter(|_| self.0.is_empty()).ok_or(self)
    }
}

impl From<Finding> for Faults {
    fn from(finding: Finding) -> Self {
        Self(vec![finding])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let findings: Vec<String> = self.0.iter().map(Finding::to_string).collect();
        f.write_str(&findings.join("\n\n"))
    }
}

impl std::error::Error for Faults {}
