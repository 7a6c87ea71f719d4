//! A finding in the making.

use savegate_interpreter::{DefId, Site};

use crate::report::{Finding, Label, Rule, Severity};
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
    pub mend: Vec<Label>,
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
            mend: Vec::new(),
        }
    }

    pub(super) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn about(mut self, path: Option<&str>) -> Self {
        self.field = path.map(|path| field_name(path).to_owned());
        self
    }

    pub(super) fn error_if(mut self, is_error: bool) -> Self {
        if !is_error {
            self.severity = Severity::Warning;
        }
        self
    }

    pub(super) fn also(mut self, label: impl IntoIterator<Item = Label>) -> Self {
        self.labels.extend(label);
        self
    }

    /// Notes the reads and writes that are involved.
    pub(super) fn involving(mut self, sites: impl IntoIterator<Item = Site>) -> Self {
        let serializers = sites.into_iter().filter_map(|site| site.serializer);
        self.serializers.extend(serializers);
        self
    }

    pub(super) fn in_release(mut self, name: &str) -> Self {
        self.release = Some(name.to_owned());
        self
    }

    pub(super) fn example(mut self, example: String) -> Self {
        self.example = Some(example);
        self
    }

    pub(super) fn fix(mut self, fix: impl Into<String>) -> Self {
        self.fix = Some(fix.into());
        self
    }

    pub(super) fn finish(mut self, type_name: &str, role: Role) -> Finding {
        Finding {
            rule: self.rule,
            severity: self.severity,
            type_name: type_name.to_owned(),
            consequence: self.consequence(role),
            fix: self.fix.unwrap_or_else(|| self.rule.usual_fix().to_owned()),
            field: self.field,
            release: self.release,
            other_releases: Vec::new(),
            message: self.message,
            primary: self.labels.remove(0),
            related: self.labels,
            example: self.example,
            mend: self.mend,
        }
    }
}
