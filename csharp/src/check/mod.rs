//! From runs to findings.
//!
//! Each type is first examined on its own. [`resolve`] then weighs the types against one another,
//! so that a fault in a nested type is reported once, and not for every type that holds it.

mod accepted;
mod align;
mod declaration;
mod draft;
mod eras;
mod journey;
mod kinds;
mod layout;
mod older;
mod packing;
mod pairing;
mod resolve;
mod round_trip;
mod sizes;
mod snapshot;
mod unsaved;
mod values;
mod wording;

use rayon::prelude::*;
use savegate_interpreter::lower::Program;
use savegate_interpreter::model::DefId;

use crate::report::{Finding, Label, Location, Report, Severity, TypeReport, Verdict};
use crate::run::Runner;
use crate::subject::{Storage, Subject};
use crate::{Error, Project, Release};
use accepted::Acceptances;
use draft::Draft;

/// Runs every serializer of a project, on generated values and on what older releases save.
///
/// The only error is a list of accepted breaks that cannot be read.
pub fn check(project: &Project, releases: &[Release]) -> Result<Report, Error> {
    let acceptances = Acceptances::read(project.folder.as_deref())?;
    let program = &*project.program;
    let subjects = Subject::all(program);
    let pairing = pairing::Pairing::new(program, &subjects, releases);
    let examine = |(index, subject)| Case::examine(program, subject, pairing.forerunners(index));
    let mut cases: Vec<_> = subjects.par_iter().enumerate().map(examine).collect();
    resolve::resolve(&mut cases);
    let mut gone = Vec::new();
    for (heir, draft, saved) in pairing.orphans() {
        match heir {
            Some(heir) => cases[heir].drafts.push(draft),
            None => gone.push(pairing::under_old_name(draft, saved)),
        }
    }

    let mut report = Report {
        notes: project.notes(),
        ..Report::default()
    };
    report.notes.extend(releases.iter().flat_map(|release| {
        release
            .notes
            .iter()
            .map(|note| format!("{}: {note}", release.name))
    }));
    for case in cases {
        case.conclude(&acceptances, &mut report);
    }
    acceptances.sort(gone, &mut report);
    Ok(report)
}

/// What is known of one type.
struct Case<'p> {
    program: &'p Program,
    subject: &'p Subject,
    drafts: Vec<Draft>,
    /// Why a run could not be carried out.
    unchecked: Option<Label>,
    /// The other types whose `Deserialize` ran as a part of this one's.
    holds: Vec<DefId>,
    /// Whether it makes sense only together with its caller.
    needs_caller: bool,
}

impl<'p> Case<'p> {
    fn new(program: &'p Program, subject: &'p Subject) -> Self {
        Self {
            program,
            subject,
            drafts: Vec::new(),
            unchecked: None,
            holds: Vec::new(),
            needs_caller: false,
        }
    }

    fn examine(
        program: &'p Program,
        subject: &'p Subject,
        forerunners: &[pairing::Forerunner<'_>],
    ) -> Self {
        let mut case = Self::new(program, subject);
        let Some(runner) = case.runner() else {
            case.compare_kinds(forerunners);
            return case;
        };
        let trials = runner.explore();
        case.check_interfaces(&trials);
        case.compare_kinds(forerunners);
        if subject.storage == Storage::Tag {
            return case;
        }
        if case.check_round_trips(&runner, &trials) {
            case.check_values(&runner, &trials);
            case.check_packing(&trials);
            case.check_overflows(&trials);
            case.check_sizes(&trials);
            case.check_releases(&runner, forerunners);
            let eras = case.check_eras(&runner, &trials);
            case.check_unsaved(&trials, &eras);
        }
        case
    }

    fn runner(&mut self) -> Option<Runner<'p>> {
        self.check_declaration()
            .map(|methods| Runner::new(self.program, self.subject, methods))
    }

    fn id(&self) -> DefId {
        self.program.def_id(self.subject.id)
    }

    fn has_error(&self) -> bool {
        self.drafts
            .iter()
            .any(|draft| draft.severity == Severity::Error)
    }

    fn conclude(self, acceptances: &Acceptances, report: &mut Report) {
        let definition = self.subject.definition(self.program);
        let finish = |draft: Draft| draft.finish(&definition.full_name, self.subject.role);
        let findings: Vec<Finding> = self.drafts.into_iter().map(finish).collect();
        let known = report.findings.len();
        acceptances.sort(findings, report);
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
            reason,
        });
    }
}
