//! The crate's one error type.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

/// What went wrong, and where.
///
/// Each layer adds the part of the place that it knows, so the message names the type,
/// version, record, field and byte offset wherever they apply.
#[derive(Debug, Clone)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    kind: ErrorKind,
    cause: String,
    /// The type's name, and the version as text.
    subject: Option<(String, String)>,
    line: Option<u64>,
    record: Option<u64>,
    field: Option<String>,
    offset: Option<u64>,
    source_line: Option<SourceLine>,
    advice: Option<Arc<dyn Advice>>,
}

/// What a higher layer suggests doing about an error. `Display` gives the end of the message.
pub(crate) trait Advice:
    Any + fmt::Debug + fmt::Display + Send + Sync + RefUnwindSafe
{
}

/// The class of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes end inside a value.
    Truncated,
    /// The bytes cannot mean anything, as with a negative length.
    Malformed,
    /// The version does not store a field that holds more than its default.
    Loss,
    /// A value does not suit its field, or a field is missing or unknown.
    InvalidValue,
    /// Text is not well formed, as JSON or in a reader that decodes it.
    Syntax,
    /// Text names no version.
    UnknownVersion,
    /// A name matches no type.
    UnknownType,
    /// A short name matches more than one type.
    AmbiguousType,
    /// The codec cannot tell what the bytes or the values mean, which is no fault of theirs.
    Unsupported,
    /// A record passed a limit on the work or the memory that it may take, as an endless loop does.
    OverLimit,
    /// The underlying reader failed.
    Io,
}

impl Error {
    /// An error with no place yet.
    #[cold]
    pub fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            cause: cause.into(),
            subject: None,
            line: None,
            record: None,
            field: None,
            offset: None,
            source_line: None,
            advice: None,
        }))
    }

    #[cold]
    pub(crate) fn invalid_value(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidValue, cause)
    }

    /// Adds the byte offset.
    #[must_use]
    pub fn at_offset(mut self, offset: u64) -> Self {
        self.0.offset = Some(offset);
        self
    }

    /// Adds the line of the codec's source that failed.
    #[must_use]
    pub fn at_source(mut self, line: SourceLine) -> Self {
        self.0.source_line = Some(line);
        self
    }

    /// Adds the line of text, unless a more exact one is known.
    #[must_use]
    pub fn on_line(mut self, line: u64) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    /// Adds an enclosing field, or an index such as `[2]`, to the front of the field's path.
    #[must_use]
    pub fn in_field(mut self, name: &str) -> Self {
        self.0.field = Some(match self.0.field.take() {
            None => name.to_owned(),
            Some(inner) if inner.starts_with('[') => format!("{name}{inner}"),
            Some(inner) => format!("{name}.{inner}"),
        });
        self
    }

    pub(crate) fn in_item(self, index: usize) -> Self {
        self.in_field(&format!("[{index}]"))
    }

    pub(crate) fn in_record_of(mut self, type_name: &str, version: String, index: u64) -> Self {
        self.0.subject = Some((type_name.to_owned(), version));
        self.0.record = Some(index);
        self
    }

    pub(crate) fn with_advice(mut self, advice: impl Advice) -> Self {
        self.0.advice = Some(Arc::new(advice));
        self
    }

    pub(crate) fn advice<T: Advice>(&self) -> Option<&T> {
        (self.0.advice.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What went wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The full name of the type being decoded or encoded.
    pub fn type_name(&self) -> Option<&str> {
        self.0.subject.as_ref().map(|(name, _)| name.as_str())
    }

    /// The line of text input, counted from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The record's index, counted from 0.
    pub fn record(&self) -> Option<u64> {
        self.0.record
    }

    /// The field's path, such as `m_State` or `m_Position[2]`.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// Where the value at fault starts in the input.
    pub fn offset(&self) -> Option<u64> {
        self.0.offset
    }

    /// The line that failed, if the codec was read from source.
    pub fn source_line(&self) -> Option<&SourceLine> {
        self.0.source_line.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details {
            cause,
            subject,
            line,
            record,
            field,
            offset,
            source_line,
            advice,
            ..
        } = &*self.0;
        let place = [
            line.map(|line| format!("line {line}")),
            subject
                .as_ref()
                .map(|(name, version)| format!("{name} at {version}")),
            record.map(|record| format!("record {record}")),
            field.as_ref().map(|field| format!("field {field}")),
            offset.map(|offset| format!("byte {offset}")),
        ];
        let place: Vec<String> = place.into_iter().flatten().collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        f.write_str(cause)?;
        if let Some(line) = source_line {
            write!(f, " ({line})")?;
        }
        if let Some(advice) = advice {
            write!(f, "{advice}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::InvalidData => ErrorKind::Syntax,
            _ => ErrorKind::Io,
        };
        Self::new(kind, error.to_string())
    }
}

/// A line of a source file. `Display` gives `file:line`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SourceLine {
    file: String,
    line: usize,
}

impl SourceLine {
    /// The line of this number, counted from 1.
    pub fn new(file: impl Into<String>, line: usize) -> Self {
        Self {
            file: file.into(),
            line,
        }
    }

    /// The file's path.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line's number, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
