//! One type on its own, for the benchmark that plants faults in it. This is not part of the API.

use savegate_interpreter::Span;

use super::checker::Checker;
use crate::project::Project;
use crate::report::{Account, Finding, Location};
use crate::subject::Subject;

impl Project {
    /// The findings on one type, and its accounts unless it is not checked.
    #[doc(hidden)]
    pub fn check_alone(&self, name: &str) -> Option<(Vec<Finding>, Option<Vec<Account>>)> {
        let subject = self.subject_named(name)?;
        let mut checker = Checker::new(&self.program, &subject);
        checker.apply_rules(&[]);
        let drafts = checker.drafts.into_iter();
        let findings = drafts.map(|draft| draft.finish(name, subject.role));
        Some((
            findings.collect(),
            checker.unchecked.is_none().then_some(checker.accounts),
        ))
    }

    /// The calls and assignments that are run to save an ordinary instance of a type, and to load it.
    #[doc(hidden)]
    pub fn code_run_for(&self, name: &str) -> Option<[Vec<Location>; 2]> {
        let subject = self.subject_named(name)?;
        let trial = Checker::new(&self.program, &subject)
            .runner()?
            .first_trial();
        let load = trial.load.as_ref()?;
        let reads = load.reads.iter().map(|read| &read.site.span);
        let locate = |span: &Span| Location::of(&self.program, *span);
        Some([
            trial.save.trace.visited.iter().map(locate).collect(),
            load.trace.visited.iter().chain(reads).map(locate).collect(),
        ])
    }

    fn subject_named(&self, name: &str) -> Option<Subject> {
        let mut subjects = Subject::all(&self.program).into_iter();
        subjects.find(|subject| subject.definition(&self.program).full_name == name)
    }
}
