//! A finding in the making, and the words that every finding of a rule shares.

use super::Case;
use crate::machine::Stop;
use crate::model::DefId;
use crate::report::{Finding, Label, Rule, Severity};
use crate::run::field_name;
use crate::source::Span;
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
            message: self.message,
            primary: self.labels.remove(0),
            related: self.labels,
            example: self.example,
        }
    }

    fn consequence(&self, role: Role) -> String {
        let (noun, spread) = match role {
            Role::System => ("system", "the system keeps the wrong values"),
            _ => (
                "component",
                "this record and the ones after it hold wrong values",
            ),
        };
        let when = match (self.rule, &self.release) {
            (Rule::StaleVersion, _) => {
                "An older save loads, but the next save made from it does not: "
            }
            (Rule::LayoutChanged | Rule::Throws, Some(_)) => "With an older save, ",
            _ => "",
        };
        let what = match self.rule {
            _ if self.is_noticed => format!(
                "the game logs \"Data size mismatch when deserializing {noun}\", and {spread}"
            ),
            Rule::NothingSerialized => {
                format!("saving fails with \"Nothing serialized for {noun}\"")
            }
            Rule::StrideMismatch => {
                "saving fails with \"Serialization stride mismatch\"".to_owned()
            }
            Rule::Throws => {
                "the game logs the exception, and the data is not saved or not loaded".to_owned()
            }
            Rule::MissingInterface => "nothing is saved, and nothing is logged".to_owned(),
            Rule::WrongInterface if role == Role::System => {
                "the game logs an error, and a city without this data inherits the last city's"
                    .to_owned()
            }
            Rule::WrongInterface => {
                "every member is zero after a load, and nothing is logged".to_owned()
            }
            Rule::FieldNotSaved | Rule::ValueLost => {
                "the value is lost on every load, and nothing is logged".to_owned()
            }
            Rule::EntityAsNumber => {
                "after a load it refers to another entity or to none, and nothing is logged"
                    .to_owned()
            }
            Rule::TypeNotFound => {
                "the game logs \"Not serializable type\" and drops what older saves hold".to_owned()
            }
            Rule::KindChanged => "what older saves hold is dropped or scrambled".to_owned(),
            _ => "wrong values are loaded, and nothing is logged".to_owned(),
        };
        let sentence = format!("{when}{what}.");
        sentence[..1].to_uppercase() + &sentence[1..]
    }
}

fn usual_fix(rule: Rule) -> &'static str {
    match rule {
        Rule::WrittenNotRead => {
            "Read it at the same place, into `out _` if it is no longer needed."
        }
        Rule::ReadNotWritten => {
            "Write it at the same place, under a new version if a release has shipped without it."
        }
        Rule::ConditionalWrite => {
            "Always write it, or write a bool first and test that in the reader."
        }
        Rule::VersionMismatch => {
            "Write the version whose layout the writer has, or correct the reader's test."
        }
        Rule::TypeMismatch => {
            "Use one type on both sides. `Write` goes by the type of its expression."
        }
        Rule::OrderMismatch => {
            "Read in the writer's order, which is the one that players' saves hold."
        }
        Rule::MissingLength => {
            "Write the count first, and size the collection from it when reading."
        }
        Rule::ValueLost => "Read into the member, or assign it what was read.",
        Rule::NarrowingCast => "Save it in a type that holds every value, under a new version.",
        Rule::EntityAsNumber => "Use `Write(Entity)` and `Read(out Entity)`.",
        Rule::StaleVersion => "Write the newest version as a constant.",
        Rule::Throws => {
            "Give the member a value first. A struct is all zero before `Deserialize`, with no constructor run."
        }
        Rule::NothingSerialized => {
            "Declare a tag as `IEmptySerializable`, or write at least a version."
        }
        Rule::StrideMismatch => {
            "Return the record's size from `GetStride`, or declare plain `ISerializable`."
        }
        Rule::MissingInterface => {
            "Declare `ISerializable` on a component, and `IDefaultSerializable` on a system."
        }
        Rule::WrongInterface => "Declare `ISerializable`, and not `IEmptySerializable`.",
        Rule::FieldNotSaved => {
            "Save it under a new version, or assign it in `Deserialize` to say that it starts afresh."
        }
        Rule::LayoutChanged => {
            "Keep reading the older layout for its version, and give the new layout a version of its own."
        }
        Rule::TypeNotFound => {
            "Add `[FormerlySerializedAs]` to the type that took its place, or accept the break."
        }
        Rule::KindChanged => {
            "Keep the old type, add a new one, and move the data across after loading."
        }
    }
}

impl Case<'_> {
    pub(super) fn label(&self, span: Span, text: impl Into<String>) -> Label {
        let span = if span.is_in_library() {
            self.subject.definition(self.program).span()
        } else {
            span
        };
        Label {
            location: self.program.locate(span),
            text: text.into(),
        }
    }

    /// A label on the type's name.
    pub(super) fn at_name(&self, text: impl Into<String>) -> Label {
        self.label(self.subject.definition(self.program).span(), text)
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
