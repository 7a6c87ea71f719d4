//! What a run must test before it can pass.

use std::collections::HashSet;
use std::fmt;

use crate::result::{CaseResult, Status};

/// Something that a run did not test, and that it cannot pass without.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Untested {
    /// No case passed.
    Everything,
    /// The run was asked for this type by name, and none of its cases was answered.
    Type(String),
    /// The implementation says that it reads saves, and skipped them all.
    Saves,
    /// The implementation answers this operation for valid input, and skipped all the invalid.
    Refusals(&'static str),
}

impl Untested {
    /// The operations whose invalid cases were all skipped. A case counts only if a valid one of
    /// its type and version passed, since otherwise the skip may be of the type or the version.
    pub(crate) fn refusals(results: &[CaseResult]) -> Vec<Self> {
        let mut untested = Vec::new();
        for operation in ["decode", "tables", "rows"] {
            let (invalid, valid): (Vec<&CaseResult>, Vec<&CaseResult>) = (results.iter())
                .filter(|result| result.request.operation.name() == operation)
                .partition(|result| result.request.is_invalid);
            let answered: HashSet<_> = (valid.iter())
                .filter(|result| result.status == Status::Passed)
                .map(|result| (&result.request.type_name, &result.request.context))
                .collect();
            let is_due = |result: &&CaseResult| {
                answered.contains(&(&result.request.type_name, &result.request.context))
            };
            if invalid.iter().any(is_due)
                && (invalid.iter()).all(|result| result.status == Status::Skipped)
            {
                untested.push(Self::Refusals(operation));
            }
        }
        untested
    }
}

impl fmt::Display for Untested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Everything => f.write_str("nothing passed"),
            Self::Type(name) => write!(f, "{name} was asked for, but no case of it was answered"),
            Self::Saves => f.write_str("the testee says that it reads saves, but skipped them all"),
            Self::Refusals(operation) => write!(
                f,
                "the testee refused no invalid input to `{operation}`: it skipped every case \
                 that it should answer with `error`"
            ),
        }
    }
}
