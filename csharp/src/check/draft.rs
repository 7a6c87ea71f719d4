//! A finding in the making.

use savegate_interpreter::machine::Stop;
use savegate_interpreter::model::DefId;
use savegate_interpreter::source::Span;

use super::Case;
use super::wording::usual_fix;
use crate::report::{Finding, Label, Location, Rule, Severity};
use crate::run::field_name;
use crate::subject::Role;

#[derive(Debug, Clone)]
pub(super) struct Draft {
    pub rule: Rule,
    pub severity: Severity,
    pub field: Option<String>,
    pub release: Option<String>,
    pub message: String,
    /// The first is the code to change.
    pub labels: Vec<Label>,
    pub example: Option<String>,
    /// Whether the reader and the writer disagree on the record's size, which the game notices.
    pub is_noticed: bool,
    /// For each read and write involved, the innermost type whose method it lies in.
    pub serializers: Vec<DefId>,
    pub fix: Option<String>,
}

impl Draft {
    pub(super) fn new(rule: Rule, message: impl Into<String>, primary: Label) -> Self {
        Self {
            rule,
            severity: Severity::Error,
            field: None,
            release: None,
            message: message.into(),
            labels: vec![primary],
            example: None,
            is_noticed: false,
            serializers: Vec::new(),
            fix: None,
        }
    }

    pub(super) fn about(self, path: Option<&str>) -> Self {
        Self {
            field: path.map(|path| field_name(path).to_owned()),
            ..self
        }
    }

    pub(super) fn error_if(self, is_error: bool) -> Self {
        Self {
            severity: if is_error {
                self.severity
            } else {
                Severity::Warning
            },
            ..self
        }
    }

    pub(super) fn also(mut self, label: impl IntoIterator<Item = Label>) -> Self {
        self.labels.extend(label);
        self
    }

    pub(super) fn in_release(self, name: &str) -> Self {
        Self {
            release: Some(name.to_owned()),
            ..self
        }
    }

    pub(super) fn example(self, example: String) -> Self {
        Self {
            example: Some(example),
            ..self
        }
    }

    pub(super) fn fix(self, fix: impl Into<String>) -> Self {
        Self {
            fix: Some(fix.into()),
            ..self
        }
    }

    pub(super) fn finish(mut self, type_name: &str, role: Role) -> Finding {
        Finding {
            rule: self.rule,
            severity: self.severity,
            type_name: type_name.to_owned(),
            consequence: self.consequence(role),
            fix: self.fix.unwrap_or_else(|| usual_fix(self.rule).to_owned()),
            field: self.field,
            release: self.release,
            other_releases: Vec::new(),
            message: self.message,
            primary: self.labels.remove(0),
            related: self.labels,
            example: self.example,
        }
    }
}

impl Case<'_> {
    pub(super) fn label(&self, span: Span, text: impl Into<String>) -> Label {
        let span = if span.is_in_library() {
            self.subject.span(self.program)
        } else {
            span
        };
        Label {
            location: Location::of(self.program, span),
            text: text.into(),
        }
    }

    /// A label on the type's name.
    pub(super) fn at_name(&self, text: impl Into<String>) -> Label {
        self.label(self.subject.span(self.program), text)
    }

    /// Notes why the type is not checked, unless there is a reason already.
    pub(super) fn give_up(&mut self, span: Span, reason: impl Into<String>) {
        if self.unchecked.is_none() {
            self.unchecked = Some(self.label(span, reason));
        }
    }

    pub(super) fn give_up_at(&mut self, stop: &Stop) {
        self.give_up(stop.span, stop.describe(self.program));
    }

    pub(super) fn thrown(&self, stop: &Stop, doing: &str) -> Draft {
        let exception = stop.certain_exception().unwrap_or("an exception");
        let draft = Draft::new(
            Rule::Throws,
            format!("{doing} throws {exception}"),
            self.label(stop.span, "throws here"),
        );
        match exception {
            "NullReferenceException" => draft,
            _ => draft.fix("Make the code accept what the writer writes."),
        }
    }
}
