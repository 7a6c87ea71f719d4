//! What was tested, by type.

use std::fmt;

use savegate_conformance::{Report, Status, TypeResult};

use crate::style::{BAD, DOUBTFUL, FAINT, GOOD, counted, printable, styled};
use crate::table::Table;

/// With more tested types than this, a namespace's sound types share a row.
const MOST_LISTED: usize = 40;

pub(super) struct Types<'a>(pub(super) &'a Report);

/// How many of the type's cases have this status.
pub(super) fn count(report: &Report, result: &TypeResult, status: Status) -> usize {
    let cases = result.cases.iter().map(|index| &report.cases[*index]);
    cases.filter(|case| case.status == status).count()
}

/// The types of which any case was put and not skipped.
pub(super) fn tested(report: &Report) -> impl Iterator<Item = &TypeResult> {
    report.types.iter().filter(|result| {
        let untested = [Status::Skipped, Status::NotRun].map(|it| count(report, result, it));
        untested.iter().sum::<usize>() < result.cases.len()
    })
}

impl fmt::Display for Types<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let all: Vec<&TypeResult> = tested(report).collect();
        if all.is_empty() {
            return Ok(());
        }
        let (alone, together): (Vec<&TypeResult>, Vec<_>) = all.iter().partition(|result| {
            let faulty = [Status::Failed, Status::Known].map(|it| count(report, result, it));
            all.len() <= MOST_LISTED || faulty != [0, 0]
        });
        let mut table = Table::new(["Tested", "Eras", "Passed", "Failed", "Known", "Skipped"])
            .right_aligned(1..6);
        for group in together.chunk_by(|a, b| namespace(a) == namespace(b)) {
            let name = format!("{}: {}", namespace(group[0]), counted(group.len(), "type"));
            table.push(row(report, &name, group));
        }
        for result in alone {
            table.push(row(report, &result.type_name, &[result]));
        }
        writeln!(f, "{table}")
    }
}

fn namespace(result: &TypeResult) -> &str {
    (result.type_name.rsplit_once('.')).map_or("", |(namespace, _)| namespace)
}

fn row(report: &Report, name: &str, results: &[&TypeResult]) -> Vec<String> {
    let sum = |of: &dyn Fn(&TypeResult) -> usize| results.iter().map(|it| of(it)).sum::<usize>();
    let eras = format!("{}/{}", sum(&|it| it.eras_tested), sum(&|it| it.eras));
    let columns = [
        (Status::Passed, GOOD),
        (Status::Failed, BAD),
        (Status::Known, DOUBTFUL),
        (Status::Skipped, FAINT),
    ];
    let counts = columns.map(
        |(status, style)| match sum(&|it| count(report, it, status)) {
            0 => String::new(),
            count => styled(style, count),
        },
    );
    [printable(name), eras].into_iter().chain(counts).collect()
}
