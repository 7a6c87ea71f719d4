//! What is known of one type, to which each rule adds.

use savegate_interpreter::{DefId, Program, Span, Stop};

use super::accepted::Acceptances;
use super::draft::Draft;
use super::history::Replay;
use crate::report::{Account, Label, Location, Report, Rule, Severity, TypeReport, Verdict};
use crate::run::field_name;
use crate::subject::Subject;

pub(super) struct Checker<'p> {
    pub program: &'p Program,
    pub subject: &'p Subject,
    pub drafts: Vec<Draft>,
    pub accounts: Vec<Account>,
    /// The members that an ordinary instance saves.
    pub saved_members: Vec<String>,
    /// One for each older type that it was given, if it got as far as loading them.
    pub replays: Vec<Replay>,
    /// Why a run could not be carried out.
    pub unchecked: Option<Label>,
    /// The other types whose `Deserialize` ran as a part of this one's.
    pub holds: Vec<DefId>,
    /// Whether it makes sense only together with its caller.
    pub needs_caller: bool,
}

impl<'p> Checker<'p> {
    pub(super) fn new(program: &'p Program, subject: &'p Subject) -> Self {
        Self {
            program,
            subject,
            drafts: Vec::new(),
            accounts: Vec::new(),
            saved_members: Vec::new(),
            replays: Vec::new(),
            unchecked: None,
            holds: Vec::new(),
            needs_caller: false,
        }
    }

    pub(super) fn id(&self) -> DefId {
        self.program.def_id(self.subject.id)
    }

    pub(super) fn has(&self, rule: Rule) -> bool {
        self.drafts.iter().any(|draft| draft.rule == rule)
    }

    /// Whether the code as it is today has a finding about the member that a path starts in.
    pub(super) fn has_finding_on(&self, path: &str) -> bool {
        self.drafts.iter().any(|draft| {
            draft.release.is_none() && draft.field.as_deref() == Some(field_name(path))
        })
    }

    pub(super) fn has_error(&self) -> bool {
        self.drafts.iter().any(Draft::is_error)
    }

    /// Where a span lies, or if that is in the library, the type's name.
    pub(super) fn locate(&self, mut span: Span) -> Location {
        if span.is_in_library() {
            span = self.subject.span(self.program);
        }
        Location::of(self.program, span)
    }

    pub(super) fn label(&self, span: Span, text: impl Into<String>) -> Label {
        self.locate(span).labelled(text)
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
        if stop.is_collection_changed() {
            let message = format!(
                "{doing} changes a collection during its own `foreach`, which throws {exception}"
            );
            return Draft { message, ..draft }.fix("Go through a copy, such as `ToList()` gives.");
        }
        match exception {
            "NullReferenceException" => draft,
            _ => draft.fix("Make the code accept what the writer writes."),
        }
    }

    /// `index` is its subject's place among all.
    pub(super) fn conclude(self, index: usize, acceptances: &Acceptances, report: &mut Report) {
        let definition = self.subject.definition(self.program);
        let finish = |draft: Draft| draft.finish(&definition.full_name, self.subject.role);
        let findings: Vec<_> = self.drafts.into_iter().map(finish).collect();
        let known = report.findings.len();
        acceptances.sort(Some(index), findings, report);
        let (verdict, reason) = match self.unchecked {
            _ if report.findings[known..]
                .iter()
                .any(|found| found.severity == Severity::Error) =>
            {
                (Verdict::Faulty, None)
            }
            Some(reason) => (Verdict::NotChecked, Some(reason)),
            None => (Verdict::Ok, None),
        };
        let location = Location::of(self.program, self.subject.span(self.program));
        report.types.push(TypeReport {
            name: definition.full_name.clone(),
            location,
            verdict,
            accepted: (reason.as_ref())
                .and_then(|_| acceptances.excuse(index, &definition.full_name)),
            reason,
            members: self.accounts,
        });
    }
}
